import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { readAnnotation } from "./annotations.js";
import { readClass, readEnum, readInterface } from "./classes.js";
import { compare, eitherOf, readCondition } from "./conditions.js";
import { readFunction, readReturn } from "./functions.js";
import { readDefault, readDefinition, readExport, readImport, readSpecifier } from "./modules.js";
import type { Finding } from "./narrowing.js";
import { assignTo, declarePattern, readVariables } from "./patterns.js";
import { readAlias, readEntity } from "./types.js";
import { endOf, spanOf, startOf, type Walk } from "./walk.js";

/** Whether the code after the statement is never reached through it. */
function leaves(node: t.Node | undefined): boolean {
  if (node?.type === "BlockStatement") return leaves(node.body.at(-1));
  return /^(?:Return|Throw|Break|Continue)Statement$/.test(node?.type ?? "");
}

function readIf(walk: Walk, first: t.IfStatement): void {
  const { narrowing } = walk;
  const after: Finding[] = [];
  narrowing.within([], () => {
    let node: t.Node | null | undefined = first;
    for (let haveAllLeft = true; node?.type === "IfStatement"; node = node.alternate) {
      const { consequent, test }: t.IfStatement = node;
      const { ifTrue, ifFalse } = readCondition(walk, test);
      narrowing.within(ifTrue, () => readStatement(walk, consequent));
      narrowing.assume(ifFalse);
      haveAllLeft &&= leaves(consequent);
      if (haveAllLeft) after.push(...ifFalse);
    }
    if (node) readStatement(walk, node);
  });
  narrowing.assume(after);
}

function readSwitch(walk: Walk, node: t.SwitchStatement): void {
  const subject = walk.expression(node.discriminant);
  walk.terms.block(endOf(node.discriminant), endOf(node));
  let fallen: readonly Finding[] | undefined;
  for (const { test, consequent } of node.cases) {
    const own = test ? compare(walk, subject, walk.expression(test)).ifTrue : [];
    const findings = fallen ? eitherOf(walk, fallen, own) : own;
    walk.narrowing.within(findings, () => walk.statements(consequent));
    fallen = leaves(consequent.at(-1)) ? undefined : findings;
  }
}

function readLoop(walk: Walk, node: t.ForInStatement | t.ForOfStatement): void {
  const { terms } = walk;
  const of = walk.expression(node.right);
  let value: TermId = node.type === "ForInStatement" ? terms.plain : terms.add({ kind: "element", of });
  if ("await" in node && node.await) value = terms.add({ kind: "unwrap", of: value });
  terms.block(startOf(node), endOf(node));
  if (node.left.type === "VariableDeclaration") readVariables(walk, node.left, value);
  else assignTo(walk, node.left, value, endOf(node.left));
  walk.statements([node.body]);
}

function readNamespace(walk: Walk, node: t.TSModuleDeclaration): void {
  const { id, body } = node;
  // What `declare module "x"` and `declare global` hold stands alone.
  if (id.type === "StringLiteral") walk.terms.text(startOf(id), endOf(id));
  else if (id.name !== "global")
    walk.terms.declare({ form: "module", name: id.name, at: startOf(id), ...spanOf(node) });
  if (id.type === "Identifier" && id.name === "global") walk.globals.push(spanOf(node));
  if (body) walk.statements(body.type === "TSModuleBlock" ? body.body : [body]);
}

function readExpressionStatement(walk: Walk, node: t.Expression): void {
  const isAssertion =
    node.type === "CallExpression" &&
    node.callee.type === "Identifier" &&
    /^(assert|invariant)$/.test(node.callee.name);
  const [first, ...others] = isAssertion ? node.arguments : [];
  if (!isAssertion || !first) {
    walk.expression(node);
    return;
  }
  const callee = walk.expression(node.callee);
  const { value, ifTrue } = readCondition(walk, first);
  const given = [value, ...others.map((other) => walk.expression(other))];
  walk.terms.add({ kind: "call", at: startOf(node), end: endOf(node), callee, arguments: given });
  walk.narrowing.assume(ifTrue);
}

export function readStatement(walk: Walk, node: t.Node): void {
  const { terms } = walk;
  switch (node.type) {
    case "ExpressionStatement":
      if (!readDefinition(walk, node)) readExpressionStatement(walk, node.expression);
      break;
    case "VariableDeclaration":
      readVariables(walk, node);
      break;
    case "ReturnStatement":
      if (node.argument) readReturn(walk, node.argument);
      break;
    case "BlockStatement":
      terms.block(startOf(node), endOf(node));
      walk.statements(node.body);
      break;
    case "IfStatement":
      readIf(walk, node);
      break;
    case "SwitchStatement":
      readSwitch(walk, node);
      break;
    case "ForInStatement":
    case "ForOfStatement":
      readLoop(walk, node);
      break;
    case "ForStatement":
      terms.block(startOf(node), endOf(node));
      walk.statements([node.init, node.test, node.update, node.body]);
      break;
    case "WhileStatement":
      walk.narrowing.within(readCondition(walk, node.test).ifTrue, () => readStatement(walk, node.body));
      break;
    case "DoWhileStatement":
      walk.statements([node.body, node.test]);
      break;
    case "WithStatement":
      walk.statements([node.object, node.body]);
      break;
    case "TryStatement":
      walk.statements([node.block, node.handler, node.finalizer]);
      break;
    case "CatchClause":
      terms.block(startOf(node), endOf(node));
      if (node.param) declarePattern(walk, node.param, readAnnotation(walk, node.param).type ?? terms.unknown);
      readStatement(walk, node.body);
      break;
    case "LabeledStatement":
    case "BreakStatement":
    case "ContinueStatement":
      // A label is no name of anything, and no text that might hold one.
      if (node.label) terms.comment(startOf(node.label), endOf(node.label));
      if ("body" in node) readStatement(walk, node.body);
      break;
    case "FunctionDeclaration":
    case "TSDeclareFunction":
      readFunction(walk, node);
      break;
    case "ClassDeclaration":
      readClass(walk, node);
      break;
    case "TSInterfaceDeclaration":
    case "InterfaceDeclaration":
      readInterface(walk, node);
      break;
    case "TSTypeAliasDeclaration":
    case "TypeAlias":
      readAlias(walk, node);
      break;
    case "TSEnumDeclaration":
      readEnum(walk, node);
      break;
    case "TSModuleDeclaration":
      readNamespace(walk, node);
      break;
    case "ImportDeclaration":
      readImport(walk, node, node.source);
      break;
    case "ExportAllDeclaration":
      readSpecifier(walk, node.source);
      break;
    case "ExportNamedDeclaration":
      readExport(walk, node);
      break;
    case "ExportDefaultDeclaration":
      readDefault(walk, node, node.declaration);
      break;
    case "TSExportAssignment":
      readDefault(walk, node, node.expression);
      break;
    case "TSImportEqualsDeclaration": {
      const { id, moduleReference: source } = node;
      const isModule = source.type === "TSExternalModuleReference";
      declarePattern(walk, id, isModule ? readSpecifier(walk, source.expression) : readEntity(walk, source, "value"));
      break;
    }
    default:
      if (/^(?:Declare|Opaque|Enum)/.test(node.type)) walk.type(node);
      else walk.expression(node);
  }
}
