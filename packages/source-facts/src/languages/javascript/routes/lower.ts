import type * as t from "@babel/types";
import { type Code, dottedName, type FunctionCode, NOTHING, named, SPREAD, text } from "../../../routes/code.js";
import { MAX_DEPTH } from "../../../routes/lower-tree.js";
import { keyOf, nameIn, type Script, textOf, unwrap } from "../syntax/script.js";

const BRANCHES = /^(IfStatement|ConditionalExpression|SwitchStatement|CatchClause)$/;

function childrenOf(node: t.Node): t.Node[] {
  return Object.values(node)
    .flat()
    .filter((value): value is t.Node => typeof (value as t.Node | undefined)?.type === "string");
}

function targetOf(node: t.Node): string | undefined {
  if (node.type !== "MemberExpression") return nameIn(node);
  const name = node.object.type === "ThisExpression" ? `this.${nameIn(node.property)}` : nameIn(node);
  return name?.replace(/^module\.exports$/, "default").replace(/^(module\.)?exports\./, "");
}

/** Converts the statements of a script, or other nodes of it. */
export function lowerScript(script: Script, nodes: readonly t.Node[] = script.statements): Code[] {
  let depth = 0;
  const all = (nodes: readonly (t.Node | null | undefined)[]): Code[] => nodes.map(lower);

  function lowerFunction(node: t.Function, name?: string): FunctionCode {
    const parameters = node.params.map((written) => {
      const whole = written.type === "TSParameterProperty" ? written.parameter : written;
      const one = whole.type === "AssignmentPattern" ? whole.left : whole;
      return {
        name: nameIn(one) ?? "",
        type: "typeAnnotation" in one ? textOf(script, one.typeAnnotation) : undefined,
        default: whole.type === "AssignmentPattern" ? lower(whole.right) : undefined,
      };
    });
    const { body } = node;
    const items: Code[] = body.type === "BlockStatement" ? all(body.body) : [{ kind: "return", value: lower(body) }];
    return { kind: "function", name, parameters, items };
  }

  function lowerCall(node: t.CallExpression | t.NewExpression | t.OptionalCallExpression): Code {
    const [first] = node.arguments;
    const isImport = node.callee.type === "Import" || nameIn(node.callee) === "require";
    if (isImport && first?.type === "StringLiteral") return named(`<${first.value}>`);
    const [callee, args] = [lower(node.callee), all(node.arguments)];
    const [callback] = args;
    if (callee.kind === "member" && callee.name === "forEach" && first && "params" in first) {
      return lowerLoop(first.params[0], callee.object, callback && "items" in callback ? callback.items : []);
    }
    const line = script.lineAt(("property" in node.callee ? node.callee.property : node).start ?? 0);
    return { kind: "call", callee, args, makes: node.type === "NewExpression" ? dottedName(callee) : undefined, line };
  }

  function lowerProperty(node: t.ObjectExpression["properties"][number]): [string, Code] {
    if (node.type === "SpreadElement") return [`${SPREAD}${node.start}`, lower(node.argument)];
    return [keyOf(node) ?? "", lower("value" in node ? node.value : node)];
  }

  function lowerLoop(pattern: t.Node | undefined, list: Code, body: readonly Code[]): Code {
    return { kind: "each", name: "(item)", list, items: [...bind(pattern, named("(item)")), ...body] };
  }

  function bind(pattern: t.Node | undefined, value: Code): Code[] {
    if (pattern?.type === "Identifier") return [{ kind: "assign", name: pattern.name, value, declares: true }];
    if (pattern?.type !== "ObjectPattern") return [value];
    const whole: Code = { kind: "assign", name: "(whole)", value, declares: true };
    const fields = pattern.properties.flatMap((one) =>
      "value" in one ? bind(one.value, { kind: "member", object: named("(whole)"), name: keyOf(one) ?? "" }) : [],
    );
    return [whole, ...fields];
  }

  function lowerNode(node: t.Node): Code {
    switch (node.type) {
      case "StringLiteral":
        return text(node.value);
      case "Identifier":
        return named(node.name);
      case "ThisExpression":
        return named("this");
      case "TemplateLiteral":
        return {
          kind: "join",
          items: node.quasis.flatMap(({ value, tail }, at) => [
            text(value.raw),
            ...(tail ? [] : [lower(node.expressions[at])]),
          ]),
        };
      case "BinaryExpression":
        return { kind: node.operator === "+" ? "join" : "other", items: all([node.left, node.right]) };
      case "MemberExpression":
        return node.computed
          ? NOTHING
          : { kind: "member", object: lower(node.object), name: nameIn(node.property) ?? "" };
      case "ArrayExpression":
        return { kind: "list", items: all(node.elements) };
      case "ObjectExpression":
        return {
          kind: "table",
          fields: new Map(node.properties.map(lowerProperty)),
        };
      case "BooleanLiteral":
        return named(String(node.value));
      case "LogicalExpression": {
        // An empty prefix that a setting may replace is the default deployment.
        const isEmpty = node.operator !== "&&" && node.right.type === "StringLiteral" && node.right.value === "";
        const isSetting = /^(process|import\.meta)\.env\b/.test(textOf(script, node.left) ?? "");
        return isEmpty && isSetting ? text("") : { kind: "branch", items: all([node.left, node.right]) };
      }
      case "AwaitExpression":
        return lower(node.argument);
      case "CallExpression":
      case "OptionalCallExpression":
      case "NewExpression":
        return lowerCall(node);
      case "FunctionDeclaration":
      case "FunctionExpression":
        return lowerFunction(node, node.id?.name);
      case "ArrowFunctionExpression":
      case "ObjectMethod":
        return lowerFunction(node);
      case "ClassMethod":
        return lowerFunction(node, keyOf(node));
      case "ClassProperty":
        return { kind: "assign", name: `this.${keyOf(node)}`, value: lower(node.value) };
      case "ClassDeclaration":
        return { kind: "class", name: node.id?.name ?? "default", self: "this", items: all(node.body.body) };
      case "VariableDeclarator":
        return { kind: "other", items: bind(node.id, lower(node.init)) };
      case "AssignmentExpression":
        return {
          kind: "assign",
          name: targetOf(node.left) ?? "",
          value: node.operator === "=" ? lower(node.right) : NOTHING,
        };
      case "ExportDefaultDeclaration": {
        const value = lower(node.declaration);
        if (value.kind !== "class") return { kind: "assign", name: "default", value };
        return { kind: "other", items: [value, { kind: "assign", name: "default", value: named(value.name) }] };
      }
      case "ExportNamedDeclaration":
        return node.source ? NOTHING : { kind: "other", items: all([node.declaration, ...node.specifiers]) };
      case "ExportSpecifier":
        return { kind: "assign", name: nameIn(node.exported) ?? "", value: lower(node.local) };
      case "ReturnStatement":
        return { kind: "return", value: lower(node.argument) };
      case "ForOfStatement": {
        const pattern = node.left.type === "VariableDeclaration" ? node.left.declarations[0]?.id : node.left;
        return lowerLoop(pattern, lower(node.right), [lower(node.body)]);
      }
      case "BlockStatement":
        return { kind: "block", items: all(node.body) };
      default:
        if (/^(TS|JSX|Import)/.test(node.type)) return NOTHING;
        return { kind: BRANCHES.test(node.type) ? "branch" : "other", items: all(childrenOf(node)) };
    }
  }

  function lower(node: t.Node | null | undefined): Code {
    if (!node || depth > MAX_DEPTH) return NOTHING;
    depth++;
    const code = lowerNode(unwrap(node));
    depth--;
    return code;
  }

  return all(nodes);
}
