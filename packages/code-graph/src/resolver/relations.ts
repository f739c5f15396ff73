// How two declarations stand to each other: one overrides the other, or is another name for it.
import type { NameTerm } from "@project-map/source-facts";
import { type Declared, holderOf, identityOf, type Site } from "../files/code-file.js";
import { hasSameParameters } from "./calls/overloads.js";
import { parametersOf } from "./calls/signatures.js";
import { memberOf, memberOfType } from "./members/members.js";
import { isConstant } from "./names/constants.js";
import { lineageOf, ownersOf } from "./types.js";
import { type Declarative, isBound, type Resolution, type Resolver } from "./values.js";

/** The members that a member overrides or implements by what its type, or its place, says that it is. */
export async function overriddenBy(resolver: Resolver, site: Declared): Promise<Declared[]> {
  const { file, term } = site;
  const holder = holderOf(site);
  const wanted = { name: term.name ?? "", role: term.form === "function" ? "call" : "value", from: file } as const;
  // What Go embeds is hidden, not overridden. A constructor overrides nothing.
  if (file.rules.typing === "structural" || file.rules.constructors?.includes(wanted.name)) return [];
  if (term.isPrivate === true || term.hides) return [];
  const found = new Set<Declared>();
  const addFrom = async (types: readonly Declarative[]): Promise<void> => {
    for (const type of types) {
      const members = (await memberOfType(resolver, term.isStatic ? { ...type, kind: "type" } : type, wanted)).filter(
        isBound,
      );
      // A body outside its class does not say whether the method is virtual, so its prototype decides.
      const inside = members.filter((each) => each.site.term.isMember);
      if (inside.length > 0 && inside.every((each) => each.site.term.isSealed)) continue;
      for (const each of members) if (each.site.term.isPrivate !== true) found.add(each.site);
    }
  };
  if (term.isMember && holder?.term.form === "object") {
    const { choices } = await memberOf(resolver, await resolver.expectedOf(holder), wanted);
    for (const { site: field } of choices.flat().filter(isBound)) {
      found.add(field);
      if (holderOf(field)?.term.form !== "object")
        for (const base of await overriddenBy(resolver, field)) found.add(base);
    }
  } else {
    const types =
      file.rules.implementsInBlocks && holder?.term.form === "extension" ? [] : await ownersOf(resolver, site);
    // The block that holds it may name the trait or protocol.
    if (holder?.term.form === "extension") types.push({ kind: "instance", site: holder, env: resolver.root });
    for (const type of types) await addFrom((await lineageOf(resolver, type)).slice(1));
  }
  const identity = identityOf(site);
  const isAlike = (other: Declared): boolean => !file.rules.hasOverloads || hasSameParameters(site, other);
  return [...found].filter((other) => identityOf(other) !== identity && isAlike(other));
}

/** What a written type is for certain: a kind that the language has built in, or a type of the repository. */
async function sortOfType(resolver: Resolver, { file, term }: Declared): Promise<string | undefined> {
  const written = term.type === undefined ? undefined : file.site(term.type);
  if (!written || /^(list|map)$/.test(written.term.kind)) return written?.term.kind;
  const name = written.term.kind === "instance" ? file.site(written.term.type).term : undefined;
  if (name?.kind === "name" && file.rules.distinctTypes?.test(name.name)) return name.name;
  const [value, other] = await resolver.valueOf(written);
  return value?.kind === "instance" && !other && !value.site.file.isLibrary && value.site.term.name !== undefined
    ? identityOf(value.site)
    : undefined;
}

/** False only where the parameters or the results are known to differ. */
async function hasLikeSignature(resolver: Resolver, a: Declared, b: Declared): Promise<boolean> {
  const [own, others] = [
    [a, ...parametersOf(a)],
    [b, ...parametersOf(b)],
  ];
  if (own.length !== others.length) return false;
  for (const [at, each] of own.entries()) {
    const [one, other] = [await sortOfType(resolver, each), await sortOfType(resolver, others[at] as Declared)];
    if (one !== undefined && other !== undefined && one !== other) return false;
  }
  return true;
}

/** Whether a member's type has all the members of the interface that declares `required`, and so may stand for it. */
export async function fulfils(resolver: Resolver, member: Declared, required: Declared): Promise<boolean> {
  const { file } = member;
  const holder = holderOf(required);
  if (!file.rules.typing || holder?.term.form !== "interface" || file.rules !== required.file.rules) return false;
  if (file.rules.typing === "structural" && !(await hasLikeSignature(resolver, member, required))) return false;
  const [type] = await ownersOf(resolver, member);
  if (!type || type.site === holder) return false;
  if (file.rules.typing === "duck" && (member.term.form !== "function" || type.site.term.form !== "class"))
    return false;
  for (const { site } of await lineageOf(resolver, { kind: "instance", site: holder, env: resolver.root })) {
    for (const { term } of (site.term.members ?? []).map((id) => site.file.declared(id))) {
      if (term.isOptional) continue;
      if ((await memberOfType(resolver, type, { name: term.name ?? "", role: "call", from: file })).length === 0)
        return false;
    }
  }
  return true;
}

export interface Alias {
  readonly resolution: Resolution;
  /** It takes a name out of a module, and is an import in all but its syntax. */
  readonly isImport: boolean;
}

/** What a variable or a key stands for, if it is given one name and nothing else: `const thumbnail = scaleImage`. */
export async function aliasOf(resolver: Resolver, { file, term }: Declared): Promise<Alias | undefined> {
  if (term.standsFor !== undefined)
    return { resolution: await resolver.resolve(file.site(term.standsFor) as Site<NameTerm>), isImport: false };
  const isVariable = term.form === "variable" || term.form === "field";
  const value = isVariable && term.values?.length === 1 ? file.site(term.values[0] as number) : undefined;
  const inner = value?.term.kind === "unwrap" ? file.site(value.term.of) : value;
  if (inner?.term.kind === "module") {
    const modules = (await resolver.valueOf(inner)).flatMap((each) =>
      each.kind === "module" ? { module: each.target } : [],
    );
    return {
      resolution: modules.length > 0 ? { choices: [modules] } : { choices: [], open: "top-level" },
      isImport: true,
    };
  }
  if (inner?.term.kind !== "name" || (file.rules.hasBareCalls && !isConstant(inner.term))) return undefined;
  if (term.isImport) return { resolution: await resolver.resolve(inner as Site<NameTerm>), isImport: true };
  const { receiver } = inner.term;
  const holder = receiver !== undefined && term.form === "variable" ? file.site(receiver) : undefined;
  // Under a new name, only what is taken straight from `require` or `import()` is an import.
  const isLoaded = holder?.term.kind === "module" || holder?.term.kind === "unwrap";
  const mayBeImport = holder && file.rules.hasModuleValues && (isLoaded || term.name === inner.term.name);
  const isImport = mayBeImport === true && (await resolver.valueOf(holder)).some(({ kind }) => kind === "module");
  return { resolution: await resolver.resolve(inner as Site<NameTerm>), isImport };
}
