// Imports and exports, of ES modules and of CommonJS. An import declares nothing, since the facts have its bindings.
import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { nameIn } from "../syntax/script.js";
import { readClass } from "./classes.js";
import { readFunction } from "./functions.js";
import { endOf, type Named, spanOf, startOf, type Walk } from "./walk.js";

/** The module that a string names. */
export function readSpecifier({ terms }: Walk, node: t.Node): TermId {
  terms.text(startOf(node), endOf(node));
  return terms.add({ kind: "module", at: startOf(node), end: endOf(node) });
}

/** The module of `require("x")` or `import("x")`. Undefined, with nothing read, for any other node. */
export function readModule(walk: Walk, node: t.Node): TermId | undefined {
  if (node.type !== "CallExpression") return undefined;
  const { callee } = node;
  const [first] = node.arguments;
  const isLoad = callee.type === "Import" || (callee.type === "Identifier" && callee.name === "require");
  const isFixed = first?.type === "StringLiteral" || (first?.type === "TemplateLiteral" && first.quasis.length === 1);
  return isLoad && isFixed ? readSpecifier(walk, first) : undefined;
}

/** The default export that `() => import("x")` loads. Undefined, with nothing read, for any other node. */
export function readLazyDefault(walk: Walk, node: t.Node): TermId | undefined {
  if (node.type !== "ArrowFunctionExpression") return undefined;
  const [only] = node.body.type === "BlockStatement" ? node.body.body : [];
  const result = (only?.type === "ReturnStatement" && only.argument) || node.body;
  const call = result.type === "AwaitExpression" ? result.argument : result;
  const module = readModule(walk, call);
  return module === undefined ? undefined : walk.terms.name("default", startOf(call), "value", module);
}

export function isExportsObject(node: t.Node): boolean {
  if (node.type === "Identifier") return node.name === "exports";
  return node.type === "MemberExpression" && node.object.type === "Identifier" && nameIn(node) === "module.exports";
}

export function readImport(walk: Walk, node: t.ImportDeclaration | t.ExportNamedDeclaration, source: t.Node): void {
  const module = readSpecifier(walk, source);
  for (const specifier of node.specifiers) {
    const own = "exported" in specifier ? specifier.exported : specifier.local;
    const taken =
      specifier.type === "ImportSpecifier"
        ? specifier.imported
        : specifier.type === "ExportSpecifier" && specifier.local;
    const [theirs, ours] = [taken ? walk.nameOf(taken) : undefined, walk.nameOf(own)];
    if (ours && node.type === "ImportDeclaration") walk.top.imported.add(ours.name);
    if (theirs) walk.name(theirs, "import", module);
    if (ours && ours.at !== theirs?.at) walk.name(ours, "import");
  }
}

export function readExport(walk: Walk, node: t.ExportNamedDeclaration): void {
  if (node.declaration) walk.statement(node.declaration);
  else if (node.source) readImport(walk, node, node.source);
  for (const specifier of node.source ? [] : node.specifiers) {
    if (specifier.type !== "ExportSpecifier") continue;
    const isType = node.exportKind === "type" || specifier.exportKind === "type";
    walk.name({ name: specifier.local.name, at: startOf(specifier.local) }, isType ? "type" : "value");
  }
}

function declareValue(walk: Walk, named: Named, statement: t.Node, value: t.Node): void {
  const values = [walk.expression(value)];
  // A name is exported as it is, and the facts say under what other name.
  if (value.type !== "Identifier") walk.terms.declare({ form: "variable", ...named, ...spanOf(statement) }, { values });
}

export function readDefault(walk: Walk, statement: t.Node, value: t.Node): void {
  const named = { name: "default", at: startOf(statement) };
  if (statement.type !== "ExportDefaultDeclaration")
    walk.terms.declare({ form: "variable", name: "__module", at: named.at, start: named.at, end: named.at });
  if (value.type === "ClassDeclaration") readClass(walk, value, named);
  else if (value.type === "FunctionDeclaration" || value.type === "TSDeclareFunction")
    readFunction(walk, value, value.id ? {} : { ...named, start: named.at });
  else if (value.type === "TSInterfaceDeclaration") walk.statement(value);
  else declareValue(walk, named, statement, value);
}

/** Reads an assignment that the facts count as a declaration, such as `exports.total = …`. False for any other. */
export function readDefinition(walk: Walk, statement: t.ExpressionStatement): boolean {
  const node = statement.expression;
  if (node.type !== "AssignmentExpression") return false;
  const { left, right } = node;
  if (left.type !== "MemberExpression" || left.computed || node.operator !== "=") return false;
  const named = walk.nameOf(left.property);
  if (isExportsObject(left)) readDefault(walk, node, right);
  else if (named && isExportsObject(left.object)) {
    // Compilers first set every export to `void 0`.
    if (right.type === "UnaryExpression" || right.type === "AssignmentExpression") return false;
    if (right.type === "FunctionExpression") readFunction(walk, right, { ...named, start: startOf(node) });
    else declareValue(walk, named, node, right);
  } else if (named && (right.type === "FunctionExpression" || right.type === "ArrowFunctionExpression")) {
    const { object } = left;
    const isShared = object.type === "MemberExpression" && nameIn(object.property) === "prototype";
    const holder = isShared ? object.object : object;
    if (holder.type !== "Identifier") return false;
    if (!isShared && !(walk.top.statements.has(statement) && walk.top.names.has(holder.name))) return false;
    const type = walk.expression(holder);
    const owner = walk.terms.add({ kind: "instance", type });
    // The object's type may declare the method.
    if (!isShared) walk.name(named, "write", type);
    readFunction(walk, right, { ...named, start: named.at, owner });
  } else return false;
  return true;
}
