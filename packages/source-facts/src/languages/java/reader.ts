import { nameOf } from "@project-map/core-model";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { childOf, type Node } from "../../tree-sitter/nodes.js";
import query from "./declarations.scm?raw";
import { finishJvm, importJvm, resolveJvm } from "./jvm.js";
import { javaAnnotations } from "./routes/annotations.js";
import { samePackage } from "./same-package.js";

function finish(root: Node, out: Collector): void {
  const clause = childOf(root, "package_declaration");
  if (clause && nameOf(out.file.path) === "package-info.java") out.doc = out.docAbove(clause);
  finishJvm(root, childOf(clause, "scoped_identifier", "identifier")?.text, out, javaAnnotations);
}

export const java = defineReader({
  grammar: "java",
  syntax: "slash",
  recovery: { members: true },
  declarations: {
    query,
    isPublic: ({ modifiers, memberOf }) =>
      memberOf === "type" ? !modifiers.includes("private") : modifiers.includes("public"),
    captures: { directive: ({ text }, out) => importJvm(text.replace(/^import\s+(static\s)?|[\s;]/g, ""), out) },
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolveJvm,
  implied: samePackage,
});
