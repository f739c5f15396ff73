// What a config module exports, as far as its syntax tree spells it out. Nothing is run.
import type { Node, ObjectExpression, Statement } from "@babel/types";
import { tableAt } from "../../../manifests/manifest.js";

/** A value that only running the config would tell. */
export const UNKNOWN = Symbol("unknown");

/** A condition on environment variables alone. */
interface EnvironmentTest {
  readonly variables: readonly string[];
  /** Its result while none of them is set. */
  readonly holdsUnset: boolean;
}

/** The two branches of a condition. */
export class Either {
  constructor(
    readonly branches: readonly [whenTrue: unknown, whenFalse: unknown],
    readonly test: EnvironmentTest | undefined,
  ) {}
}

/** Evaluating a constant at each use could otherwise take exponential time. */
const MAX_STEPS = 20_000;
const OWN_FOLDER = /^(__dirname|import\.meta\.dirname)$/;
/** The runners' own lists, which leave out only dependencies and build output. */
const DEFAULT_EXCLUDE = /^(configDefaults\.exclude|defaultExclude|defaults\.testPathIgnorePatterns)$/;

function dottedNameOf(node: Node): string {
  if (node.type === "MemberExpression") return `${dottedNameOf(node.object)}.${dottedNameOf(node.property)}`;
  return node.type === "Identifier" ? node.name : node.type === "MetaProperty" ? "import.meta" : "";
}

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** As Vite's `mergeConfig` does it. */
function merge(base: unknown, over: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(over)) return [...base, ...over];
  if (!isTable(base) || !isTable(over)) return over ?? base;
  return Object.fromEntries(Object.keys({ ...base, ...over }).map((key) => [key, merge(base[key], over[key])]));
}

class Evaluator {
  readonly #constants = new Map<string, Node>();
  #steps = 0;

  declare(statements: readonly Statement[]): void {
    for (const outer of statements) {
      const statement = outer.type === "ExportNamedDeclaration" ? outer.declaration : outer;
      if (statement?.type === "FunctionDeclaration" && statement.id) this.#constants.set(statement.id.name, statement);
      for (const { id, init } of statement?.type === "VariableDeclaration" ? statement.declarations : [])
        if (id.type === "Identifier" && init) this.#constants.set(id.name, init);
    }
  }

  #object({ properties }: ObjectExpression, depth: number): unknown {
    const entries = properties.flatMap((property): [string, unknown][] => {
      if (property.type === "SpreadElement") {
        const spread = this.value(property.argument, depth);
        return isTable(spread) ? Object.entries(spread) : [];
      }
      if (property.type !== "ObjectProperty" || property.computed) return [];
      const key = property.key.type === "StringLiteral" ? property.key.value : dottedNameOf(property.key);
      return [[key, this.value(property.value, depth)]];
    });
    return Object.fromEntries(entries);
  }

  /** A wrapper such as `defineConfig` is taken to return the settings that it is given. */
  #call(callee: Node, given: readonly Node[], depth: number): unknown {
    const name = dottedNameOf(callee);
    const values = given.map((argument) => this.value(argument, depth));
    if (name === "URL" || name.endsWith("fileURLToPath")) return values[0];
    if (/^(path\.)?dirname$/.test(name) || name === "process.cwd") return ".";
    if (/^(path\.)?(resolve|join)$/.test(name))
      return values.every((value) => typeof value === "string") ? values.join("/") : UNKNOWN;
    const own = this.#constants.get(name);
    const parts = [...(own && /Function/.test(own.type) ? [this.value(own, depth)] : []), ...values];
    const settings = parts.filter((part) => isTable(part) || (name.startsWith("define") && Array.isArray(part)));
    return settings.length > 0 ? settings.reduce(merge) : UNKNOWN;
  }

  #test(node: Node | undefined, depth: number): EnvironmentTest | undefined {
    if (!node || depth > 50 || ++this.#steps > MAX_STEPS) return undefined;
    const read = (part: Node | undefined): EnvironmentTest | undefined => this.#test(part, depth + 1);
    const [, variable] = /^process\.env\.(\w+)$/.exec(dottedNameOf(node)) ?? [];
    // An agent's shell may well have `CI` set.
    if (variable) return variable === "CI" ? undefined : { variables: [variable], holdsUnset: false };
    if (node.type === "Identifier") return read(this.#constants.get(node.name));
    if (node.type === "UnaryExpression" && node.operator === "!") {
      const inner = read(node.argument);
      return inner && { ...inner, holdsUnset: !inner.holdsUnset };
    }
    if (node.type !== "LogicalExpression") return undefined;
    const [left, right] = [read(node.left), read(node.right)];
    if (!left || !right) return undefined;
    const holdsUnset =
      node.operator === "&&" ? left.holdsUnset && right.holdsUnset : left.holdsUnset || right.holdsUnset;
    return { variables: [...new Set([...left.variables, ...right.variables])], holdsUnset };
  }

  #returned(body: Node, depth: number): unknown {
    if (body.type !== "BlockStatement") return this.value(body, depth);
    this.declare(body.body);
    return this.value(body.body.findLast((statement) => statement.type === "ReturnStatement")?.argument, depth);
  }

  value(node: Node | null | undefined, above = 0): unknown {
    const depth = above + 1;
    if (!node || depth > 50 || ++this.#steps > MAX_STEPS) return UNKNOWN;
    const name = dottedNameOf(node);
    if (OWN_FOLDER.test(name)) return ".";
    if (DEFAULT_EXCLUDE.test(name)) return [];
    switch (node.type) {
      case "StringLiteral":
      case "BooleanLiteral":
        return node.value;
      case "RegExpLiteral":
        return { regex: node.pattern };
      case "TemplateLiteral": {
        const values = node.expressions.map((expression) => this.value(expression, depth));
        if (values.some((value) => typeof value !== "string")) return UNKNOWN;
        return node.quasis.map(({ value }, at) => `${value.cooked}${values[at] ?? ""}`).join("");
      }
      case "Identifier":
        return this.value(this.#constants.get(name), depth);
      case "MemberExpression":
        return tableAt(this.value(node.object, depth))[dottedNameOf(node.property)] ?? UNKNOWN;
      case "ArrayExpression":
        return node.elements.flatMap((element) =>
          element?.type === "SpreadElement" ? this.value(element.argument, depth) : [this.value(element, depth)],
        );
      case "ObjectExpression":
        return this.#object(node, depth);
      case "ConditionalExpression":
        return new Either(
          [this.value(node.consequent, depth), this.value(node.alternate, depth)],
          this.#test(node.test, depth),
        );
      case "CallExpression":
      case "NewExpression":
        return this.#call(node.callee, node.arguments, depth);
      case "ArrowFunctionExpression":
      case "FunctionExpression":
      case "FunctionDeclaration":
        return this.#returned(node.body, depth);
      case "TSAsExpression":
      case "TSSatisfiesExpression":
        return this.value(node.expression, depth);
      case "AwaitExpression":
        return this.value(node.argument, depth);
      default:
        return UNKNOWN;
    }
  }
}

export function readExportedValue(statements: readonly Statement[]): unknown {
  const evaluator = new Evaluator();
  evaluator.declare(statements);
  const exported = statements.flatMap((statement): Node[] => {
    if (statement.type === "ExportDefaultDeclaration") return [statement.declaration];
    const { expression } = statement.type === "ExpressionStatement" ? statement : {};
    const isExport = expression?.type === "AssignmentExpression" && dottedNameOf(expression.left) === "module.exports";
    return isExport ? [expression.right] : [];
  });
  return evaluator.value(exported.at(-1));
}
