import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { finishJvm, importJvm, resolveJvm } from "../java/jvm.js";
import { samePackage } from "../java/same-package.js";
import query from "./declarations.scm?raw";
import { kotlinAnnotations } from "./routes/annotations.js";

const ARGUMENTS = String.raw`\s*(?:vararg \w+\s*:\s*String|\w+\s*:\s*Array<(?:out )?String\??>\??),?\s*`;
const MAIN = new RegExp(String.raw`^main\((?:${ARGUMENTS})?\)(?:: Unit)?$`);
const STATIC_MAIN = new RegExp(String.raw`@JvmStatic\s+(?:\w+ )*fun main\(${ARGUMENTS}\)`, "g");
const PARAMETER_MODIFIERS = /\b(private|internal|protected|public|override|actual|open) |\bconstructor(?=\()/g;

function readImport({ text }: Node, out: Collector): void {
  const [, specifier = "", as] = /^import\s+([\w.]+\*?)(?:\s+as\s+(\w+))?/.exec(text.replaceAll("`", "")) ?? [];
  importJvm(specifier, out, as);
}

function finish(root: Node, out: Collector): void {
  out.entry =
    out.symbols.some(
      ({ signature, kind }) => kind === "function" && MAIN.test(signature.replace(/^(suspend |fun )+/, "")),
    ) || [...out.matches(root, STATIC_MAIN)].length > 0;
  finishJvm(root, [...out.matches(root, /^package\s+([\w.]+)/gm)][0]?.[1], out, kotlinAnnotations);
}

/** A string with more than one dollar before it, in which a single dollar is plain text. */
const MULTI_DOLLAR = /(?<![$"\w])\$\$+("""[\s\S]*?"""+|"(?:\\.|[^"\\\n])*")/g;
const CONTEXT_PARAMETERS =
  /^([ \t]*)context\((?:[^()\n]|\([^()\n]*\))*\)[ \t]*(?=\n\s*(?:@|(?:\w+ )*(?:fun|va[lr]) )|(?:\w+ )*(?:fun|va[lr]) )/gm;
/** The `if` in `is Cat if hungry ->`. */
const WHEN_GUARD = /(?= if )(?<=^[ \t]*(?:!?is [\w.<>*?]+|else)) if [^\n{]*?(?= ->)/gm;
/** Several marks before a constructor that has its own line are taken for an expression. After a modifier they are not. */
const ABOVE_CONSTRUCTOR =
  /(?=\r?\n(?:[ \t]*@\w.*\r?\n){1,8}[ \t]*(?:\w+ )?constructor\()(?<=\bclass \w+(?:<[^\n{}]{1,200}>)?)/g;
/** The look-ahead settles on the first keyword and the first brace after it, so that no others are tried. */
const ONE_LINE_CLASS = /^(?=(.*?\b(?:class|interface|object)\b))\1[^{]*\{.*\b(?:fun|val|var)\b./;

/** The grammar is older than Kotlin 2.2, and wants a separator before the brace that closes a one-line class. */
function prepare(text: string): string {
  return text
    .replace(MULTI_DOLLAR, (_, string: string) => string.replaceAll("$", "_"))
    .replace(CONTEXT_PARAMETERS, "$1")
    .replace(WHEN_GUARD, "")
    .replace(ABOVE_CONSTRUCTOR, " public")
    .replace(/^(.*[^\s;]) \}$/gm, (line, start: string) => (ONE_LINE_CLASS.test(start) ? `${start};}` : line));
}

export const kotlin = defineReader({
  grammar: "kotlin",
  syntax: "slash",
  prepare,
  // `@A(b)` above `actual class C` is taken for an expression with an infix call.
  recovery: { always: true, members: true },
  declarations: {
    query,
    isPublic: ({ modifiers }) => !modifiers.includes("private") && !modifiers.includes("protected"),
    tidy: (head) => head.replace(PARAMETER_MODIFIERS, "").replace(/(?=\s)(?<=\bclass \w+)\s+(?=\()/, ""),
    captures: { directive: readImport },
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve: resolveJvm,
  implied: samePackage,
});
