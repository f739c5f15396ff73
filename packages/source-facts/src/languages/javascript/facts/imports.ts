import type * as t from "@babel/types";
import type { ImportBinding, ImportFact } from "@project-map/core-model";
import { nameIn, type Script } from "../syntax/script.js";
import { matchInCode, type Path, walkTo } from "../syntax/walk.js";
import { bind, bindCall, bindSpecifier } from "./bindings.js";
import type { Found } from "./symbols.js";

/** The text of every node that imports something has one of these words. */
const KEYWORD = /import|require|from/g;
/** Finds specifiers in the statements that did not parse. */
const SPECIFIER = /(?<![\w$.])(?:from\s*|import\s*\(?|require\()["']([^"'\n]+)["']/g;
const REFERENCE = /^\/\/\/ <reference path=["']([^"'\n]+)["']/gm;
const LOCAL_SCRIPT = /^\..+\.[cm]?[jt]s$/;

/** For each module, one fact for the names that the file imports, and another for those that it re-exports. */
export function findImports(script: Script, symbols: readonly Found[]): ImportFact[] {
  const used = groupBindings(listUses(script));
  const passedOn = groupBindings(symbols.flatMap(({ reexports }) => reexports ?? []));
  return [...used].flatMap(([specifier, bindings]): ImportFact[] => {
    const reexported = passedOn.get(specifier);
    if (!reexported) return [bindings.length > 0 ? { specifier, bindings } : { specifier }];
    const reexport: ImportFact = { specifier, bindings: reexported, reexport: true };
    return bindings.length > 0 ? [{ specifier, bindings }, reexport] : [reexport];
  });
}

function groupBindings(imports: readonly ImportFact[]): Map<string, ImportBinding[]> {
  const groups = new Map<string, Map<string, ImportBinding>>();
  for (const { specifier, bindings = [] } of imports) {
    const group = groups.get(specifier) ?? new Map<string, ImportBinding>();
    for (const binding of bindings) group.set(`${binding.name} ${binding.as}`, binding);
    groups.set(specifier, group);
  }
  return new Map([...groups].map(([specifier, group]) => [specifier, [...group.values()]]));
}

function listUses(script: Script): ImportFact[] {
  const uses: (ImportFact & { readonly at: number })[] = [];
  for (const { index, 1: path = "" } of script.text.matchAll(REFERENCE)) {
    uses.push({ specifier: path[0] === "." ? path : `./${path}`, at: index });
  }
  walkTo(script, [...script.text.matchAll(KEYWORD)], (path) => {
    const use = readUse(path);
    if (use) uses.push({ ...use, at: path.node.start ?? 0 });
  });
  for (const { index, 1: specifier = "" } of script.problem ? matchInCode(script, SPECIFIER) : []) {
    uses.push({ specifier, at: index });
  }
  return uses.sort((a, b) => a.at - b.at);
}

function readUse(path: Path): ImportFact | undefined {
  const { node } = path;
  switch (node.type) {
    case "ImportDeclaration":
      return use(node.source, node.specifiers.map(bindSpecifier));
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      return use(node.source);
    case "TSImportEqualsDeclaration": {
      const { moduleReference: source, id } = node;
      return source.type === "TSExternalModuleReference" ? use(source.expression, [bind("*", id.name)]) : undefined;
    }
    case "TSImportType": {
      let first = node.qualifier;
      while (first?.type === "TSQualifiedName") first = first.left;
      return use(node.argument, first ? [bind(first.name)] : []);
    }
    case "CallExpression": {
      const { callee } = node;
      if (callee.type === "Import") return use(node.arguments[0], bindCall(path, true));
      if (callee.type === "Identifier") {
        return callee.name === "require" ? use(node.arguments[0], bindCall(path, false)) : undefined;
      }
      const isResolve = callee.type === "MemberExpression" && nameIn(callee.property) === "resolve";
      return isResolve && nameIn(callee.object) === "require" ? use(node.arguments[0]) : undefined;
    }
    case "ImportExpression":
      return use(node.source, bindCall(path, true));
    case "NewExpression": {
      const [first, base] = node.arguments;
      const isBeside = base?.type === "MemberExpression" && base.object.type === "MetaProperty";
      const worker = isBeside && nameIn(node.callee) === "URL" ? use(first) : undefined;
      return LOCAL_SCRIPT.test(worker?.specifier ?? "") ? worker : undefined;
    }
    default:
      return undefined;
  }
}

function use(source: t.Node | null | undefined, bindings: ImportBinding[] = []): ImportFact | undefined {
  const isPlainTemplate = source?.type === "TemplateLiteral" && source.expressions.length === 0;
  const specifier = isPlainTemplate ? source.quasis[0]?.value.raw : source?.type === "StringLiteral" && source.value;
  return specifier ? { specifier, bindings } : undefined;
}
