import { type Label, nameOf } from "@project-map/core-model";
import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures } from "../../manifests/manifest.js";
import { scanTerms } from "../../schemas/scan-terms.js";
import { findBlocks, mask, SchemaText, withFields } from "../../schemas/schema-text.js";
import { anyOf, DOUBLE_QUOTED, SLASH_COMMENT } from "../../text/literals.js";
import { headerDoc } from "../../tree-sitter/comments.js";

const NOT_CODE = anyOf(SLASH_COMMENT, DOUBLE_QUOTED);

function extract({ path, text }: SourceFile): Extracted {
  const out = new SchemaText(text, "//");
  const labels = captures(text, /\benv\("(\w+)"\)/g).map((name): Label => ({ kind: "env", text: name }));
  for (const { head, from, to, body, parent } of findBlocks(mask(text, NOT_CODE), /\n/)) {
    const [, keyword, name] = /^(model|view|type|enum)\s+(\w+)$/.exec(head) ?? [];
    if (!name || parent) continue;
    const fields = captures(body, /^[ \t]*(\w+)/gm);
    out.declare(from, to, { name, kind: "class", signature: withFields(`${keyword} ${name}`, fields) });
    // The table's own name is what SQL and migrations call the model.
    labels.push(
      ...captures(text.slice(from, to), /@@map\((?:name: *)?"(\w+)"/g).map(
        (table): Label => ({ kind: "key", text: table }),
      ),
    );
  }
  const doc = headerDoc(text, nameOf(path), "//");
  // `prisma init` opens every schema with the same comment.
  return { doc: doc?.startsWith("This is your Prisma schema") ? undefined : doc, symbols: out.symbols, labels };
}

export const prisma: Reader = { extract, readTerms: ({ text }) => scanTerms(text, NOT_CODE), resolve: () => [] };
