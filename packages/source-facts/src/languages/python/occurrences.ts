import type { Node } from "../../tree-sitter/nodes.js";
import { EXPRESSIONS } from "../../tree-sitter/term-expressions.js";
import { childrenOf } from "../../tree-sitter/term-items.js";
import type { TermRules } from "../../tree-sitter/term-reader.js";
import type { ReadItem, Terms } from "../../tree-sitter/term-rules.js";
import {
  readAssignment,
  readCaught,
  readComprehension,
  readDictionary,
  readEntered,
  readLoop,
  readMatch,
  readYield,
} from "./bodies/bindings.js";
import { readDefinition, stateAt } from "./bodies/definitions.js";
import { readGuard, readTest } from "./bodies/narrowing.js";
import { lastNameOf, readBrackets, readEither, readIdentifier, readString } from "./bodies/types.js";
import query from "./occurrences.scm?raw";

const OWN_CLASS = /^(cls|type\(self\)|self\.__class__)$/;

const readMember: ReadItem = ({ node }, terms) => {
  const [receiver, ...rest] = childrenOf(node);
  const name = rest.findLast(({ type }) => type === "identifier");
  return name && terms.name(name, "value", terms.value(receiver));
};

/** `super()`, `type(self)` and `cast(Cart, value)` are written as calls. */
const readCall: ReadItem = (item, terms) => {
  const { out } = terms;
  const [callee, given] = [item.node.childForFieldName("function"), item.node.childForFieldName("arguments")];
  if (callee) item.add("callee", callee);
  if (given) item.add(given.type === "argument_list" ? "arguments" : "argument", given);
  const name = lastNameOf(callee, terms);
  if (name === "super" && callee?.type === "identifier") return out.add({ kind: "super", at: callee.startIndex });
  if (name === "type" && item.list("argument").map(terms.text).join() === "self")
    return out.add({ kind: "self", at: item.node.startIndex, isType: true });
  // No name of the class stands here by which its constructor's uses could be found.
  if (callee && callee.endIndex - callee.startIndex < 20 && OWN_CLASS.test(terms.text(callee)))
    out.name(
      "__init__",
      callee.endIndex,
      "call",
      out.add({ kind: "instance", type: out.add({ kind: "self", at: callee.startIndex }) }),
    );
  const isCast = name === "cast" && callee && /^((t|typing)\.)?cast$/.test(terms.text(callee));
  const [type, value] = isCast ? item.list("argument") : [];
  if (type && value) return out.add({ kind: "cast", type: terms.type(type), of: terms.value(value) });
  return EXPRESSIONS.call?.(item, terms, false);
};

/** What a function imports is its own variable, whatever the rest of the file means by the name. */
function declareImported(statement: Node, module: Node, terms: Terms): void {
  const { out } = terms;
  for (const each of statement.childrenForFieldName("name")) {
    const word = (each.childForFieldName("name") ?? each).firstNamedChild;
    if (!word) continue;
    // A module term lies within quotes.
    const from = out.add({ kind: "module", at: module.startIndex - 1, end: module.endIndex + 1 });
    const bound = each.childForFieldName("alias") ?? word;
    const declared = { name: terms.text(bound), at: bound.startIndex, start: bound.startIndex, end: bound.endIndex };
    const id = out.declare(
      { form: "variable", ...declared, reach: "function" },
      { isImport: true, values: [terms.name(word, "import", from)] },
    );
    if (bound !== word) terms.claim(bound, id);
  }
}

/** `import shop.cart as cart` in a function. A path without an alias is left to the facts, which can spell it out. */
function declareModule(imported: Node, terms: Terms): void {
  const { out } = terms;
  const [path, alias] = [imported.childForFieldName("name"), imported.childForFieldName("alias")];
  if (!path || !alias) return;
  const module = out.add({ kind: "module", at: path.startIndex - 1, end: path.endIndex + 1 });
  const declared = { name: terms.text(alias), at: alias.startIndex, start: alias.startIndex, end: alias.endIndex };
  terms.claim(alias, out.declare({ form: "variable", ...declared, reach: "function" }, { values: [module] }));
}

/** The words of a module's path name files, and no declaration. */
const readImport: ReadItem = ({ node }, terms) => {
  const paths = node.type === "import_statement" ? childrenOf(node) : node.childrenForFieldName("module_name");
  for (const each of paths) {
    const path = each.childForFieldName("name") ?? each;
    terms.out.text(path.startIndex, path.endIndex);
    for (const word of path.descendantsOfType("identifier")) terms.claim(word);
  }
  const [module] = node.type === "import_from_statement" ? paths : [];
  if (stateAt(node.startIndex, terms).open.at(-1)?.isClass !== false) return undefined;
  if (module) declareImported(node, module, terms);
  else for (const each of paths) declareModule(each, terms);
  return undefined;
};

export const occurrences: TermRules = {
  query,
  normalForm: "NFKC",
  declares: "function",
  captures: {
    test: readTest,
    guard: readGuard,
    definition: readDefinition,
    assignment: readAssignment,
    entered: readEntered,
    caught: readCaught,
    loop: readLoop,
    yield: readYield,
    match: readMatch,
    comprehension: readComprehension,
    import: readImport,
    member: readMember,
    call: readCall,
    index: readBrackets,
    map: readDictionary,
    either: readEither,
    string: readString,
    identifier: readIdentifier,
  },
};
