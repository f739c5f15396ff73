import type * as t from "@babel/types";
import { dirOf, nameOf, ROOT } from "@project-map/core-model";
import { keyOf, nameIn, type Script, unwrap } from "../syntax/script.js";
import { bind, bindPattern, bindSpecifier, findRequired, type Origin } from "./bindings.js";
import { type Declared, declare, listBindings, type Place, readDeclaration, readValue } from "./declarations.js";

/** What the statements of a file or a namespace declare and export. */
export interface Scope {
  readonly script: Script;
  readonly declared: Declared[];
  /** Declarations that are exported where they stand. */
  readonly exported: Set<Declared>;
  /** Exports of a local name. `passedOn` is set where the name is only an argument of the exported call. */
  readonly aliases: { local: string; name: string; place: Place; isDefault?: true; passedOn?: Declared }[];
  /** Where each imported name comes from. */
  readonly imported: Map<string, Origin>;
}

const EXPORTS = /^(?:module\.)?exports$/;
const EXPORTS_MEMBER = /^(?:module\.)?exports\.([^.]+)$/;
const MEMBER = /^([^.]+)(?:\.prototype)?\.([^.]+)$/;

export function readScope(script: Script, statements: readonly t.Node[]): Scope {
  const scope: Scope = { script, declared: [], exported: new Set(), aliases: [], imported: new Map() };
  for (const statement of statements) readStatement(scope, statement);
  return scope;
}

/** What importers would call an unnamed default export: `userCard` for `user-card.ts` and `user-card/index.ts`. */
export function nameAfterFile(path: string): string {
  const stem = nameOf(path).replace(/(\.d)?\.\w+$/, "");
  const base = stem === "index" && dirOf(path) !== ROOT ? nameOf(dirOf(path)) : stem;
  const words = base.match(/[\p{L}\p{N}]+/gu) ?? ["default"];
  return words.map((word, i) => (i === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1))).join("");
}

/** `as` is what importers ask for, where that is `default` and not the symbol's name. */
export function declareReexport(script: Script, place: Place, name: string, origin: Origin, as = name): Declared {
  const { specifier } = origin;
  const reexports = { specifier, bindings: [bind(origin.name, as)] };
  return declare(script, place, { name, kind: "reexport", signature: `${name} from ${specifier}`, reexports });
}

function add(scope: Scope, declared: readonly Declared[], exported: boolean): void {
  for (const one of declared) {
    scope.declared.push(one);
    if (exported) scope.exported.add(one);
  }
}

function readStatement(scope: Scope, node: t.Node, place: Place = node): void {
  const { script } = scope;
  const exported = place !== node;
  switch (node.type) {
    case "ImportDeclaration":
      for (const { name, as = name } of node.specifiers.map(bindSpecifier)) {
        scope.imported.set(as, { specifier: node.source.value, name });
      }
      break;
    case "ExportAllDeclaration":
      add(scope, [declareReexport(script, node, "*", { specifier: node.source.value, name: "*" })], true);
      break;
    case "ExportNamedDeclaration":
      if (node.declaration) readStatement(scope, node.declaration, node);
      for (const specifier of node.specifiers) readSpecifier(scope, specifier, node.source?.value);
      break;
    case "ExportDefaultDeclaration":
      readDefault(scope, node.declaration, node);
      break;
    case "TSExportAssignment":
      readModuleExports(scope, node.expression, node);
      break;
    case "TSModuleDeclaration": {
      const name = nameIn(node.id) ?? "";
      const signature = `${node.id.type === "StringLiteral" ? "module" : "namespace"} ${name}`;
      add(scope, [declare(script, place, { name, kind: "module", signature, node })], exported);
      break;
    }
    case "ExpressionStatement":
      readExpression(scope, node.expression, node);
      break;
    case "IfStatement":
      for (const branch of [node.consequent, node.alternate]) {
        for (const inner of branch?.type === "BlockStatement" ? branch.body : [branch]) {
          if (inner?.type === "ExpressionStatement" && assignsExports(inner.expression)) readStatement(scope, inner);
        }
      }
      break;
    default:
      add(scope, readDeclaration(script, node, place), exported);
      if (node.type === "VariableDeclaration") for (const one of node.declarations) readBinding(scope, one, exported);
  }
}

function readSpecifier(scope: Scope, node: t.ExportNamedDeclaration["specifiers"][number], source?: string): void {
  const local = "local" in node ? nameIn(node.local) : undefined;
  const as = nameIn(node.exported);
  const name = [as, local].find((one) => one && one !== "default") ?? nameAfterFile(scope.script.path);
  if (source) {
    const origin = { specifier: source, name: local ?? (node.type === "ExportDefaultSpecifier" ? "default" : "*") };
    add(scope, [declareReexport(scope.script, node, name, origin, as)], true);
  } else if (local) scope.aliases.push({ local, name, place: node, isDefault: as === "default" || undefined });
}

/** `const a = require("a")` is an import, and `const app = module.exports = {}` an export. */
function readBinding(scope: Scope, node: t.VariableDeclarator, exported: boolean): void {
  if (!node.init) return;
  const origin = findRequired(node.init);
  const taken = new Map(
    bindPattern(origin?.name === "*" ? node.id : undefined).map(({ name, as }) => [as ?? name, name]),
  );
  const isModule = assignsExports(node.init) || EXPORTS.test(nameIn(node.init) ?? "");
  for (const name of listBindings(node.id)) {
    if (origin) scope.imported.set(name, { ...origin, name: taken.get(name) ?? origin.name });
    if (isModule) scope.aliases.push({ local: name, name, place: node, isDefault: true });
    else if (exported && origin) scope.aliases.push({ local: name, name, place: node });
  }
}

function assignsExports(node: t.Node): boolean {
  return node.type === "AssignmentExpression" && /^(module\.)?exports\b/.test(nameIn(node.left) ?? "");
}

function readDefault(scope: Scope, value: t.Node, place: Place): void {
  const { script, aliases } = scope;
  const node = unwrap(value);
  const name = nameIn("id" in node ? node.id : undefined) ?? nameAfterFile(script.path);
  const wrapped = node.type === "CallExpression" ? nameIn(node.arguments[0]) : undefined;
  const origin = findRequired(node);
  if (node.type === "Identifier") aliases.push({ local: node.name, name: node.name, place, isDefault: true });
  else if (origin) add(scope, [declareReexport(script, place, name, origin, "default")], true);
  else {
    const [type] = node.type === "TSInterfaceDeclaration" ? readDeclaration(script, node, place) : [];
    const declared: Declared = { ...(type ?? readValue(script, name, node, place)), default: true };
    if (wrapped) aliases.push({ local: wrapped, name: wrapped, place, isDefault: true, passedOn: declared });
    else add(scope, [declared], true);
  }
}

function readModuleExports(scope: Scope, value: t.Node, place: Place): void {
  const node = unwrap(value);
  const origin = findRequired(node);
  if (origin) {
    add(scope, [declareReexport(scope.script, place, "*", origin, origin.name === "*" ? "*" : "default")], true);
  } else if (node.type === "AssignmentExpression") readModuleExports(scope, node.right, place);
  else if (node.type !== "ObjectExpression") readDefault(scope, node, place);
  else {
    for (const property of node.properties) {
      const name = keyOf(property);
      if (name) exportValue(scope, name, "value" in property ? property.value : property, property);
      else if (property.type === "SpreadElement" && findRequired(property.argument) !== undefined) {
        readModuleExports(scope, property.argument, property);
      }
    }
  }
}

function exportValue(scope: Scope, name: string, value: t.Node, place: Place): void {
  const origin = findRequired(value);
  if (value.type === "Identifier") scope.aliases.push({ local: value.name, name, place });
  else if (origin) add(scope, [declareReexport(scope.script, place, name, origin)], true);
  else add(scope, [readValue(scope.script, name, value, place)], true);
}

function readExpression(scope: Scope, node: t.Node, place: Place): void {
  if (node.type === "UnaryExpression") readExpression(scope, node.argument, place);
  else if (node.type === "CallExpression") readCall(scope, node, place);
  if (node.type !== "AssignmentExpression") return;
  const target = nameIn(node.left) ?? "";
  let value: t.Node = node.right;
  while (value.type === "AssignmentExpression") value = value.right;
  const name = EXPORTS_MEMBER.exec(target)?.[1];
  const [, owner, member] = MEMBER.exec(target) ?? [];
  if (EXPORTS.test(target)) readModuleExports(scope, value, place);
  else if (name === "default") readDefault(scope, value, place);
  // Compilers first set every export to `void 0`.
  else if (name && name !== "__esModule" && value.type !== "UnaryExpression") exportValue(scope, name, value, place);
  else if (owner && member && !name) {
    const method = readValue(scope.script, member, value, place);
    const kind = method.kind === "function" ? "method" : method.kind;
    if (kind !== "constant") add(scope, [{ ...method, kind, owner }], false);
  }
  if (node.right.type === "AssignmentExpression") readExpression(scope, node.right, place);
}

function readCall(scope: Scope, node: t.CallExpression, place: Place): void {
  const [first, second] = node.arguments;
  if (second && EXPORTS.test(nameIn(first) ?? "")) {
    const callee = nameIn(node.callee);
    const name = callee === "Object.defineProperty" && second.type === "StringLiteral" ? second.value : undefined;
    if (callee === "Object.assign") readModuleExports(scope, second, place);
    if (name && name !== "__esModule") scope.aliases.push({ local: name, name, place });
  }
  // A module in a wrapper that runs at once; UMD hands its real body in as an argument.
  const wrapper = node.callee.type === "MemberExpression" ? node.callee.object : node.callee;
  if (wrapper.type !== "FunctionExpression" && wrapper.type !== "ArrowFunctionExpression") return;
  const { body } = node.arguments.find((argument) => argument.type === "FunctionExpression") ?? wrapper;
  if (body.type === "BlockStatement" && !wrapper.async) for (const inner of body.body) readStatement(scope, inner);
}
