import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import { ownerKeyOf } from "../../resolution/own-names.js";
import { directoryTargets, packageTarget, prefixesOf, visibleTo } from "../../resolution/targets.js";
import { anyOf, CHARACTER, DOUBLE_QUOTED, SLASH_COMMENT, TRIPLE_QUOTED } from "../../text/literals.js";
import { type Collector, EVERY_NAME } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";
import { blank, flattenConditionals } from "../../tree-sitter/preprocessor.js";
import type { Candidate } from "../../tree-sitter/read-by-query.js";
import query from "./declarations.scm?raw";
import { csharpAttributes } from "./routes/attributes.js";
import { controllers, conventions } from "./routes/controllers.js";
import { lowerCsharp } from "./routes/lower.js";
import { minimalApis } from "./routes/minimal-apis.js";
import { sameNamespace } from "./same-namespace.js";
import { USED_GLOBALLY } from "./visibility.js";

const EXTENSION = /^[ \t]*extension ?(?:<[^()\n]+>)? ?\([^{};]{1,400}\{/m;
/** The `?` in `cart?.Total = 1`, which is new in C# 14. */
const CONDITIONAL_TARGET = /\?(?=\.[\w.?]{1,200} (?:[-+*/|&]|\?\?)?= )/g;
const VERBATIM = /@\$?"[^"]*(?:""[^"]*)*"/;
const LITERAL = anyOf(SLASH_COMMENT, TRIPLE_QUOTED, VERBATIM, DOUBLE_QUOTED, CHARACTER);
const FLAG = /\b(?:Option(?:<[^()]{0,200}>)?|CommandOption)\(\s*"(?:-\w\|)?(--[\w-]+)/g;

function isPublic({ modifiers, memberOf }: Candidate): boolean {
  if (!memberOf) return !modifiers.includes("file");
  return memberOf === "type" ? !modifiers.includes("private") : modifiers.includes("public");
}

function readUsing(node: Node, out: Collector): void {
  const specifier = node.lastNamedChild?.text.replace(/^global::|<.*/gs, "") ?? "";
  const as = fieldText(node, "name");
  if (node.firstChild?.type === "global" && !as) out.provide(`${USED_GLOBALLY}:dotnet:${specifier}`);
  out.import(specifier, { bindings: as ? [{ name: specifier.replace(/^.*\./, ""), as }] : EVERY_NAME });
}

function libraryOf(namespace: string): string {
  return namespace.split(".", namespace.startsWith("Microsoft.") ? 2 : 1).join(".");
}

function readNamespace(node: Node, out: Collector): void {
  const names: string[] = [];
  for (let inner: Node | null = node; inner; inner = inner.parent) {
    if (inner.type.endsWith("namespace_declaration")) names.unshift(fieldText(inner, "name"));
  }
  const namespace = names.join(".");
  out.provide(`dotnet:${namespace}`);
  // Projects put their extension methods into Microsoft's namespaces.
  if (!namespace.startsWith("Microsoft.")) out.provide(ownerKeyOf("dotnet", libraryOf(namespace)));
}

/** Top-level statements make a program, but a syntax error leaves what looks like them. */
function readStatement(node: Node, out: Collector): void {
  out.entry ||= !node.tree.rootNode.hasError;
}

/** The grammar is older than C# 14. Without its head and braces, an `extension` block's members are those of its class. */
function openExtensions(text: string): string {
  let depth = 0;
  const tokens = new RegExp(`${EXTENSION.source}|${LITERAL.source}|[{}]`, "gm");
  return !EXTENSION.test(text)
    ? text
    : text.replace(tokens, (token) => {
        if (depth === 0 && EXTENSION.test(token) && token.endsWith("{")) {
          depth = 1;
          return blank(token);
        }
        if (depth === 0 || token.length > 1) return token;
        depth += token === "{" ? 1 : -1;
        return depth === 0 ? "" : token;
      });
}

function finish(root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.headerDoc();
  out.readRoutes(root, [controllers, conventions, minimalApis], lowerCsharp, csharpAttributes);
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", flag);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (/^System(\.|$)/.test(specifier)) return [];
  // `using static` and aliases name a type, one level below its namespace.
  for (const name of prefixesOf(specifier, ".").slice(0, 2)) {
    const files = tree.providersOf(`dotnet:${name}`);
    if (files.length > 0) return directoryTargets(visibleTo(from, files));
  }
  // A missing namespace below the project's own is generated at build time.
  const library = libraryOf(specifier);
  return tree.providersOf(ownerKeyOf("dotnet", library)).length > 0 ? [] : packageTarget(library);
}

export const csharp = defineReader({
  grammar: "c-sharp",
  syntax: "slash",
  prepare: (text) => openExtensions(flattenConditionals(text)).replace(CONDITIONAL_TARGET, " "),
  recovery: { members: true },
  declarations: {
    query,
    isPublic,
    // The arguments of a base constructor are values.
    tidy: (head) => head.replace(/(?=\()(?<=^(?:class|record|struct) .*\)\s*:[^(]*)\(.*\)/s, ""),
    captures: { directive: readUsing, namespace: readNamespace, statement: readStatement },
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve,
  implied: sameNamespace,
});
