import { type ImportFact, type ImportTarget, type Label, nameOf, type SourceTree } from "@project-map/core-model";
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures } from "../../manifests/manifest.js";
import { fileTarget, nearest, packageTarget } from "../../resolution/targets.js";
import { scanTerms } from "../../schemas/scan-terms.js";
import { type Block, findBlocks, mask, SchemaText, withFields } from "../../schemas/schema-text.js";
import { anyOf, DOUBLE_QUOTED, SINGLE_QUOTED, SLASH_COMMENT } from "../../text/literals.js";
import { headerDoc } from "../../tree-sitter/comments.js";

const NOT_CODE = anyOf(SLASH_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED);
const RPC = /\brpc\s+(\w+)\s*\(([^()]*)\)\s*returns\s*\(([^()]*)\)/g;
const FIELD = /\b(\w+)\s*=\s*-?\d/g;
/** An owner is named with all the messages around it. */
const MAX_NESTING = 64;

function extract({ path, text }: SourceFile): Extracted {
  const code = mask(text, NOT_CODE);
  const out = new SchemaText(text, "//");
  const blocks = findBlocks(code, /;/);
  const ends = new Map(blocks.map(({ from, to }) => [from, to]));
  for (const { head, body, parent } of blocks) if (parent && /^oneof\b/.test(head)) parent.body += body;
  const names = new Map<Block | undefined, string>();
  const labels: Label[] = [];
  const shallow = blocks.filter(({ depth }) => depth < MAX_NESTING);
  for (const block of shallow) {
    const [, keyword, name] = /^(message|enum|service)\s+(\w+)$/.exec(block.head) ?? [];
    if (!name) continue;
    const owner = names.get(block.parent);
    names.set(block, owner ? `${owner}.${name}` : name);
    const fields = captures(block.body.replace(/\[[^[\]]*\]|\boption\b[^;]*/g, ""), FIELD);
    const signature = withFields(`${keyword} ${name}`, keyword === "message" ? fields : []);
    out.declare(block.from, block.to, { name, kind: "class", owner, signature });
    if (keyword === "enum") labels.push(...fields.map((field) => ({ kind: "key", text: field }) as const));
    if (keyword !== "service" || block.parent) continue;
    for (const { 0: whole, 1: rpc = "", 2: request, 3: response, index } of code
      .slice(block.from, block.to)
      .matchAll(RPC)) {
      const from = block.from + index;
      const method = {
        name: rpc,
        kind: "method",
        owner: name,
        signature: `${rpc}(${request?.trim()}): ${response?.trim()}`,
      } as const;
      out.declare(from, ends.get(from) ?? from + whole.length, method);
    }
  }
  const imports = [...text.matchAll(/^[ \t]*import\s+(?:(public)\s+|weak\s+)?"([^"\n]+)"/gm)]
    .filter(({ index, 0: whole }) => code.slice(index, index + whole.length).includes("import"))
    .map(([, passed, specifier = ""]) => ({
      specifier,
      bindings: [{ name: "*" }],
      ...(passed && { reexport: true as const }),
    }));
  return {
    doc:
      headerDoc(text, nameOf(path), "//") ?? out.symbols.find(({ signature }) => signature.startsWith("service "))?.doc,
    symbols: out.symbols,
    imports,
    labels,
    ...(shallow.length < blocks.length && { problem: "nested too deeply; only a part was read" }),
    provides: [`proto:${nameOf(path)}`],
  };
}

/** The compiler's include path is not known, so any file whose path ends the same way will do. */
function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const files = tree
    .providersOf(`proto:${nameOf(specifier)}`)
    .filter((path) => path !== from && `/${path}`.endsWith(`/${specifier}`));
  if (files.length > 0 || specifier.startsWith("google/protobuf/")) return fileTarget(nearest(files, from));
  return packageTarget(specifier.split("/").slice(0, -1).slice(0, 2).join("/"));
}

export const protobuf: Reader = { extract, readTerms: ({ text }) => scanTerms(text, NOT_CODE), resolve };
