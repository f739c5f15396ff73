// Reads the aliases in the config of a bundler, of Babel or of Jest. It is a program, so only paths that are spelled out are understood.
import type { Node, ObjectProperty } from "@babel/types";
import { nameOf } from "@project-map/core-model";
import type { Extracted } from "../../../language.js";
import type { Table } from "../../../manifests/manifest.js";
import { aliasFacts, readJestAliases } from "../manifests/jest.js";
import { keyOf, nameIn, type Script, unwrap } from "../syntax/script.js";
import { walkTo } from "../syntax/walk.js";

const ALIAS = /\balias\b/g;
const JEST_KEY = /\b(?:moduleNameMapper|modulePaths|moduleDirectories|rootDir)\b/g;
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

/** Jest's settings as its JSON form would have them. Of several projects, the first that has a setting counts. */
function readJestSettings(script: Script): Table {
  const toData = (written: Node | null, depth: number): unknown => {
    if (!written || depth < 0) return undefined;
    const node = definitionOf(written, script);
    if (node.type === "ArrayExpression") return node.elements.map((element) => toData(element, depth - 1));
    if (node.type !== "ObjectExpression") return evaluate(written, script);
    return Object.fromEntries([...propertiesOf(node)].map(([key, value]) => [key, toData(value, depth - 1)]));
  };
  const keys = [...script.text.matchAll(JEST_KEY)];
  const names = new Set<string | undefined>(keys.map(([name]) => name));
  const found: ObjectProperty[] = [];
  walkTo(script, keys, ({ node }) => {
    if (node.type === "ObjectProperty" && names.has(keyOf(node))) found.push(node);
  });
  found.sort((a, b) => (b.start ?? 0) - (a.start ?? 0));
  return Object.fromEntries(found.map((node) => [keyOf(node), toData(node.value, 2)]));
}

/** The aliases become the patterns that a tsconfig's `paths` would hold. */
export function readBundlerConfig(script: Script): Extracted {
  const tables: Node[] = [];
  walkTo(script, [...script.text.matchAll(ALIAS)], ({ node }) => {
    if (node.type === "ObjectProperty" && keyOf(node) === "alias") tables.push(definitionOf(node.value, script));
  });
  const jest = nameOf(script.path).startsWith("jest") ? readJestAliases(readJestSettings(script)) : undefined;
  const paths = new Map<string, readonly string[]>(Object.entries(jest ?? {}));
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
  const facts = aliasFacts(paths.size > 0 ? Object.fromEntries(paths) : undefined);
  return { ...facts, provides: [...provides, ...(facts.provides ?? [])] };
}
