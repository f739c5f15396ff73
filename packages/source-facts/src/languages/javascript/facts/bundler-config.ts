// Reads the aliases in a bundler's config. It is a program, so only paths that are spelled out are understood.
import type { Node } from "@babel/types";
import { nameOf } from "@project-map/core-model";
import type { Extracted } from "../../../language.js";
import { keyOf, nameIn, type Script, unwrap } from "../syntax/script.js";
import { walkTo } from "../syntax/walk.js";

const ALIAS = /\balias\b/g;
/** How many variables are followed to find a value. The limit also ends circular definitions. */
const MAX_STEPS = 6;

function definitionOf(written: Node, script: Script): Node {
  const node = unwrap(written);
  if (node.type !== "Identifier") return node;
  const variables = script.statements.flatMap((each) => (each.type === "VariableDeclaration" ? each.declarations : []));
  return unwrap(variables.find(({ id }) => nameIn(id) === node.name)?.init ?? node);
}

function isOwnDirectory(node: Node, script: Script): boolean {
  return /^(_*dirname|import\.meta\.dirname|process\.cwd\(\))$/.test(script.text.slice(node.start ?? 0, node.end ?? 0));
}

/** The path that an expression evaluates to, with `.` for the config's own directory. */
function evaluate(written: Node | undefined, script: Script, steps = MAX_STEPS): string | undefined {
  if (!written || steps === 0) return undefined;
  if (isOwnDirectory(written, script)) return ".";
  const node = definitionOf(written, script);
  const join = (parts: readonly Node[], separator: string): string | undefined => {
    const texts = parts.map((part) => evaluate(part, script, steps - 1));
    return texts.length === 0 || texts.includes(undefined) ? undefined : texts.join(separator);
  };
  switch (node.type) {
    case "StringLiteral":
      return node.value;
    case "TemplateElement":
      return node.value.raw;
    case "TemplateLiteral":
      return join(
        [...node.quasis, ...node.expressions].sort((a, b) => (a.start ?? 0) - (b.start ?? 0)),
        "",
      );
    case "BinaryExpression":
      return node.operator === "+" ? join([node.left, node.right], "") : undefined;
    case "MemberExpression":
      return isOwnDirectory(node, script)
        ? "."
        : nameIn(node.property) === "pathname"
          ? join([node.object], "")
          : undefined;
    case "NewExpression":
    case "CallExpression": {
      if (isOwnDirectory(node, script)) return ".";
      const callee = nameIn(node.callee) ?? "";
      // `require.resolve` gives the path of a package, not one relative to the config.
      if (!/(resolve|join|URL|path)\w*$|^r$/i.test(callee) || callee === "require.resolve") return undefined;
      const path = join(callee === "URL" ? node.arguments.slice(0, 1) : node.arguments, "/");
      return path === undefined ? undefined : `./${path}`;
    }
    default:
      return undefined;
  }
}

function propertiesOf(node: Node | null): Map<string | undefined, Node> {
  const properties = node?.type === "ObjectExpression" ? node.properties : [];
  return new Map(properties.flatMap((each) => (each.type === "ObjectProperty" ? [[keyOf(each), each.value]] : [])));
}

/** The literal prefix of a pattern such as `/^@ui\/(.*)/`. Undefined for any more complex pattern. */
function prefixOf(find: Node | undefined): string | undefined {
  const pattern = find?.type === "RegExpLiteral" ? find.pattern : "";
  const [, prefix, end] = /^\^((?:[\w@~#-]|\\[/.$])+)(\$|\(\.[*+]\)\$?)?$/.exec(pattern) ?? [];
  return prefix && prefix.replaceAll("\\", "") + (end === "$" ? end : "");
}

/** `{ name: path }`, or `[{ find: name, replacement: path }]`. */
function entriesOf(table: Node, script: Script): [string | undefined, Node | undefined][] {
  if (table.type !== "ArrayExpression") return [...propertiesOf(table)];
  return table.elements
    .map(propertiesOf)
    .map((entry) => [prefixOf(entry.get("find")) ?? evaluate(entry.get("find"), script), entry.get("replacement")]);
}

/** The aliases become the patterns that a tsconfig's `paths` would hold. */
export function readBundlerConfig(script: Script): Extracted {
  const tables: Node[] = [];
  walkTo(script, [...script.text.matchAll(ALIAS)], ({ node }) => {
    if (node.type === "ObjectProperty" && keyOf(node) === "alias") tables.push(definitionOf(node.value, script));
  });
  const paths = new Map<string, string[]>();
  for (const [name, value] of tables.flatMap((table) => entriesOf(table, script))) {
    const target = evaluate(value, script);
    // A target that starts with neither `.` nor `/` is a package, except in SvelteKit, where it is a relative path.
    if (!name || !target || !(/^[./]/.test(target) || nameOf(script.path).startsWith("svelte"))) continue;
    const key = name.replace(/(?<=.)(\$|\/\*?)$/, "");
    const path = `./${target.replace(/\/(\*|\$1)?$/, "")}`;
    paths.set(key, [path]);
    // To webpack, a closing `$` asks for the exact name.
    if (!/.\$$/.test(name)) paths.set(`${key}/*`, [`${path}/*`]);
  }
  const provides = script.text.includes("unplugin-vue-components") ? ["bundler:components"] : [];
  if (paths.size === 0) return { provides };
  return {
    provides: [...provides, "bundler:aliases"],
    manifest: { ecosystem: "bundler", resolution: Object.fromEntries(paths) },
  };
}
