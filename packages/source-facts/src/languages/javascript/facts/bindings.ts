import type * as t from "@babel/types";
import type { ImportBinding } from "@project-map/core-model";
import { keyOf, nameIn, unwrap } from "../syntax/script.js";
import type { Path } from "../syntax/walk.js";

/** Where an imported name comes from. `name` is `*` for the whole module. */
export interface Origin {
  readonly specifier: string;
  readonly name: string;
}

export function bind(name: string, as: string = name): ImportBinding {
  return as === name ? { name } : { name, as };
}

export function bindSpecifier(node: t.ImportDeclaration["specifiers"][number]): ImportBinding {
  if (node.type === "ImportSpecifier") return bind(nameIn(node.imported) ?? "", node.local.name);
  return bind(node.type === "ImportDefaultSpecifier" ? "default" : "*", node.local.name);
}

/** The bindings made by a pattern that receives a module: `m`, `{ a, b: c }` or `{ ...rest }`. */
export function bindPattern(pattern: t.Node | undefined): ImportBinding[] {
  if (pattern?.type === "Identifier") return [bind("*", pattern.name)];
  if (pattern?.type !== "ObjectPattern") return [];
  return pattern.properties.flatMap((property) => {
    if (property.type === "RestElement") return bindPattern(property.argument);
    const name = keyOf(property);
    const local = property.value.type === "AssignmentPattern" ? property.value.left : property.value;
    return name ? [bind(name, nameIn(local))] : [];
  });
}

/** The bindings made from the result of a `require()` or an `import()`. */
export function bindCall(call: Path, isPromise: boolean): ImportBinding[] {
  let { node, parent } = call;
  let pending = isPromise;
  while (parent && (parent.node.type === "AwaitExpression" || unwrap(parent.node) !== parent.node)) {
    if (parent.node.type === "AwaitExpression") pending = false;
    ({ node, parent } = parent);
  }
  const user = parent?.node;
  const outer = parent?.parent?.node;
  if (user?.type === "VariableDeclarator") return pending ? [] : bindPattern(user.id);
  if (user?.type !== "MemberExpression" || user.object !== node || user.computed) return [];
  const name = nameIn(user.property) ?? "";
  if (!pending) return [bind(name, outer?.type === "VariableDeclarator" ? nameIn(outer.id) : name)];
  const callback = name === "then" && outer?.type === "CallExpression" ? outer.arguments[0] : undefined;
  return callback && "params" in callback ? bindPattern(callback.params[0]) : [];
}

/** Where `require("x")`, `require("x").y` or `require("x")(y)` comes from. */
export function findRequired(value: t.Node): Origin | undefined {
  const node = unwrap(value);
  if (node.type === "MemberExpression") {
    const origin = findRequired(node.object);
    return origin?.name === "*" ? { ...origin, name: nameIn(node.property) ?? "*" } : origin;
  }
  if (node.type !== "CallExpression") return undefined;
  if (node.callee.type === "CallExpression") return findRequired(node.callee);
  const [first] = node.arguments;
  const isRequire = nameIn(node.callee) === "require" && first?.type === "StringLiteral";
  return isRequire ? { specifier: first.value, name: "*" } : undefined;
}
