import type * as t from "@babel/types";
import type { SymbolFact } from "@project-map/core-model";
import type { Script } from "../syntax/script.js";
import { type Declared, declare, salvageDeclaration } from "./declarations.js";
import { readMembers } from "./members.js";
import { declareReexport, readScope, type Scope } from "./module-scope.js";

export type Found = Declared & Pick<SymbolFact, "exported">;

/** Every symbol in source order. Each overload is one, and all of them are exported if any is. */
export function findSymbols(script: Script): Found[] {
  const { statements, broken } = script;
  const scope = readScope(script, statements);
  for (const salvaged of broken.flatMap((span) => salvageDeclaration(script, span) ?? [])) {
    scope.declared.push(salvaged);
    if (salvaged.exported) scope.exported.add(salvaged);
  }
  const found = listScope(scope, script.dialect === "dts" && exportsAll(statements));
  const identify = ({ owner, kind, name, signature }: Found): string =>
    `${owner} ${kind} ${kind === "reexport" ? signature : name}`;
  const exported = new Set(found.filter((one) => one.exported && !one.owner).map(identify));
  const unique = new Map(found.map((one) => [`${identify(one)} ${one.line} ${one.signature}`, one]));
  return [...unique.values()]
    .map((one) => (one.exported || !exported.has(identify(one)) ? one : { ...one, exported: true }))
    .sort((a, b) => a.line - b.line);
}

/** Ambient declarations are all visible, unless an export list or assignment chooses among them. */
function exportsAll(statements: readonly t.Node[]): boolean {
  return !statements.some(
    (node) =>
      node.type === "TSExportAssignment" ||
      (node.type === "ExportNamedDeclaration" && !node.declaration) ||
      (node.type === "ExportDefaultDeclaration" && node.declaration.type === "Identifier"),
  );
}

function listScope(scope: Scope, ambient: boolean): Found[] {
  const locals = new Map<string, Declared[]>();
  for (const one of scope.declared) {
    if (!one.owner && one.kind !== "reexport")
      locals.set(one.name, [...(locals.get(one.name)?.slice(0, 8) ?? []), one]);
  }
  const names = new Map<Declared, Set<string>>();
  for (const one of ambient ? scope.declared : scope.exported) names.set(one, new Set([one.name]));
  const found: Found[] = [];
  const defaults = new Set<Declared>();
  for (const { local, name, place, isDefault, passedOn } of scope.aliases) {
    const targets = locals.get(local);
    if (isDefault) for (const target of targets ?? []) defaults.add(target);
    for (const target of targets ?? []) names.set(target, (names.get(target) ?? new Set<string>()).add(name));
    if (targets) continue;
    const origin = scope.imported.get(local);
    const unknown = origin
      ? declareReexport(scope.script, place, name, origin, isDefault && "default")
      : declare(scope.script, place, { name, kind: "constant", signature: `const ${name}`, default: isDefault });
    found.push({ ...(passedOn ?? unknown), exported: true });
  }
  for (const one of scope.declared) {
    const owner = one.owner ? locals.get(one.owner)?.[0] : one;
    if (!owner) continue;
    const exportedAs = names.get(owner);
    const exported = exportedAs !== undefined;
    const [name = owner.name, ...otherNames] = exportedAs ?? [];
    if (one.owner) found.push({ ...one, owner: name, exported: exported && !one.name.startsWith("_") });
    else {
      for (const each of isGlobalBlock(one) ? [] : [name, ...otherNames]) {
        found.push({ ...rename(one, each), exported, default: one.default ?? (defaults.has(one) || undefined) });
      }
      for (const member of readMembers(scope.script, one)) {
        found.push({ ...member, owner: name, exported: exported && member.isPublic });
      }
      for (const member of listNamespace(scope.script, { ...one, name, exported }, ambient)) found.push(member);
    }
  }
  return found;
}

function rename(one: Declared, name: string): Declared {
  if (name === one.name) return one;
  const at = one.kind === "function" ? 0 : one.signature.indexOf(" ") + 1;
  return { ...one, name, signature: one.signature.slice(0, at) + name + one.signature.slice(at + one.name.length) };
}

function isGlobalBlock({ node, name }: Declared): boolean {
  return node?.type === "TSModuleDeclaration" && node.id.type === "Identifier" && name === "global";
}

/** A namespace owns its members. Those of `declare module "x"` and `declare global` stand alone. */
function listNamespace(script: Script, namespace: Found, ambient: boolean): Found[] {
  const { node } = namespace;
  if (node?.type !== "TSModuleDeclaration") return [];
  let { body } = node;
  while (body?.type === "TSModuleDeclaration") body = body.body;
  const statements = body?.body ?? [];
  const isAmbient = ambient || node.declare === true || script.dialect === "dts";
  const members = listScope(readScope(script, statements), isAmbient && exportsAll(statements));
  const standsAlone = node.id.type === "StringLiteral" || isGlobalBlock(namespace);
  return members.map((member) => ({
    ...member,
    owner: member.owner ?? (standsAlone ? undefined : namespace.name),
    exported: member.exported && (standsAlone || namespace.exported),
    // A default export or re-export inside the block belongs to the block, not to the file.
    default: undefined,
    reexports: undefined,
  }));
}
