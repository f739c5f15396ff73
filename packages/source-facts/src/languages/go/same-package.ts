import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { codeOf, findFreeNames } from "../../tree-sitter/free-names.js";
import { wordSet } from "../../tree-sitter/nodes.js";
import { visibility } from "./visibility.js";

const NOT_CODE = "comment interpreted_string_literal raw_string_literal rune_literal package_clause";
const RESERVED = wordSet(`
  break case chan const continue default defer else fallthrough for func go goto if import interface map range return
  select struct switch type var any bool byte comparable error float32 float64 int int8 int16 int32 int64 rune string uint
  uint8 uint16 uint32 uint64 uintptr true false iota nil append cap clear close copy delete len make max min new panic recover
  init main
`);
/** Not a member, a label or the key of a field. */
const NAME = /(?<!\w|[^.]\.\s{0,40})[A-Za-z]\w+\b(?!:)/g;
const LIST = String.raw`\w+(?:, \w+){0,15}`;
/** Variables, and the parameters and fields that stand before their type. A name that is local anywhere counts nowhere. */
const LOCAL = new RegExp(
  String.raw`\b(${LIST}) *:=|\b(?:var|const|type) (${LIST})|(?<=[(,\t] ?)(?!(?:return|case|go|defer|if|for|switch|chan)\b)(${LIST}) +(?:\w|\*\S|\[|\.\.\.|<-chan)|^\t+(\w+) += `,
  "gm",
);

/** The files of a directory are one package, and see each other's names. */
export const samePackage: ImpliedRules = {
  find: (root, out) => [
    { names: findFreeNames(codeOf(root, out, NOT_CODE), NAME, out, LOCAL).filter((name) => !RESERVED.has(name)) },
  ],
  resolve: ({ names }, file) =>
    visibility
      .sees(file)
      .flatMap((dir) => names.flatMap((name) => file.tree.declarersIn(dir, name)))
      .filter((path) => path.endsWith(".go")),
};
