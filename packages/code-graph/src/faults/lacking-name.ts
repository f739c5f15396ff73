// A name that leads to nothing, where all that it could lead to is known.
import { dirOf, extensionOf, joinPath } from "@project-map/core-model";
import { type CallTerm, isTest, type NameTerm } from "@project-map/source-facts";
import { type Declared, holderOf, isDeclared, isName, parentOf, type Site } from "../files/code-file.js";
import { importsAs } from "../files/fact-index.js";
import { findWord } from "../files/find-word.js";
import { Answers } from "../remember.js";
import { takersOf } from "../resolver/expected.js";
import { isConstant } from "../resolver/names/constants.js";
import { selfAround } from "../resolver/names/self.js";
import { lineageOf } from "../resolver/types.js";
import type { Declarative, Resolver, Values } from "../resolver/values.js";
import { belongsBelow, closureOf, soleTypeOf } from "./closed-types.js";
import type { Finding } from "./finding.js";
import { sitesNamed } from "./holders.js";
import { lacksExport } from "./lacking-export.js";
import { hasComputedKey, isRewritten, membersOf, methodsLike, textOf, wordsBefore } from "./marks.js";

/** One file may make the same mistake thousands of times. */
const findings = new Answers<Finding | undefined>();

export async function isUntied(resolver: Resolver, site: Site<NameTerm>): Promise<boolean> {
  return site.term.binding === undefined && (await resolver.resolve(site)).choices.length === 0;
}

/** Whether an interface may be one more part of the type, or of one of its ancestors. */
async function augments(resolver: Resolver, { file, term }: Declared, type: Declarative): Promise<boolean> {
  const isNamesake = (await lineageOf(resolver, type)).some(({ site }) => site.term.name === term.name);
  return isNamesake && file.rules.checks?.augmentation?.test(textOf(resolver, file)) === true;
}

/** Whether some code may give the object that member: a type below its own, an extension or an assignment. */
async function mayBeAdded(
  resolver: Resolver,
  site: Site<NameTerm>,
  type: Declarative,
  isStrict: boolean,
): Promise<boolean> {
  const { file, term } = site;

  const declared: Site[] = [];
  for (const each of await resolver.scopes.declaredNear(file.path, term.name))
    declared.push(await resolver.files.siteOf(each));
  const sites = await sitesNamed(resolver, file.path, term.name);
  if (isStrict && !sites) return true;
  const isLoose =
    file.rules.checks?.members?.(file.path, textOf(resolver, file)) === "unheard" || file.rules.hasBareCalls;
  for (const other of [...declared, ...(sites ?? [])]) {
    if (!isDeclared(other)) {
      const isWrite = other.term.kind === "name" && other.term.role === "write" && other.term.receiver !== undefined;
      if (isWrite && isLoose && (isStrict || other.file === file)) return true;
      continue;
    }
    const isMember = other.term.isMember === true || other.term.owner !== undefined;
    const { form, name } = holderOf(other)?.term ?? {};
    // A trait may be implemented for every type, and a variable may have the type of an anonymous class.
    const isExtension =
      (file.rules.hasExtensionFunctions && other.term.owner !== undefined) ||
      (file.rules.implementsInBlocks && form === "interface") ||
      (form === "class" && name === undefined && other.file === file) ||
      (form === "interface" && (await augments(resolver, holderOf(other) as Declared, type)));
    // Whatever a mixin's `self` is may come from any class that it is mixed with.
    const isAny =
      isLoose &&
      (isStrict ? holderOf(other)?.term.form !== "object" || !file.rules.hasAssignedMethods : type.as === "self");
    if (isExtension || (isMember && (isAny || (await belongsBelow(resolver, other, type))))) return true;
  }
  return false;
}

/** Whether the type has the name in a way that this use cannot reach, or in a string, from which code may make a member. */
async function isNamedWithin(resolver: Resolver, type: Declarative, name: string): Promise<boolean> {
  for (const { site } of await lineageOf(resolver, type)) {
    const { file, id, term } = site;
    if (file.declarationsOf(name).get(id) || (file.rules.checks?.ignoresCase && methodsLike(site, name).length > 0))
      return true;
    // What the body of a class imports is a member of it.
    if (
      file.rules.hasClassScope &&
      file.named(name).some((each) => isName(each) && each.term.inside === id && each.term.role === "import")
    )
      return true;
    const text = textOf(resolver, file).slice(0, term.end);
    const isQuoted = (at: number): boolean =>
      at >= term.start && /(?:["']|(?<![:\w]):|@(?:method|property)\b.*)$/.test(text.slice(Math.max(0, at - 80), at));
    if (file.rules.checks?.openingNames && !file.rules.accessors && findWord(text, name).some(isQuoted)) return true;
  }
  return false;
}

/** A literal that a top-level variable is given, and that spells out all its keys. */
function isTable(resolver: Resolver, site: Declared): boolean {
  const { term } = site;
  const parent = parentOf(site);
  const isTop = isDeclared(parent) && parent.term.inside === undefined && parent.term.type === undefined;
  return isTop && !term.bases?.length && Boolean(term.members?.length) && !hasComputedKey(resolver, site);
}

/** For a type whose members are all known: whether a use that has never been tied to one is wrong all the same. */
async function isSurelyLacking(resolver: Resolver, site: Site<NameTerm>, type: Declarative): Promise<boolean> {
  const { file, term } = site;
  const { checks, keepsMethodsApart, hasAssignedMethods } = file.rules;
  const judge = ({ file: other }: Site) => checks?.members?.(other.path, textOf(resolver, other));
  const { form } = type.site.term;
  if (type.site.file.rules !== file.rules || !judge(site) || !judge(type.site)) return false;
  if (form === "object") return hasAssignedMethods === true && isTable(resolver, type.site);
  if (form !== "class" && (form !== "interface" || checks?.hasLooseInterfaces)) return false;
  if ((keepsMethodsApart && term.role !== "call") || (checks?.mixesAnyClass && type.as === "self")) return false;
  if (checks?.marksAddMembers && (await lineageOf(resolver, type)).some((each) => isRewritten(each.site))) return false;
  const isLoose = judge(site) === "unheard" || (judge(site) === "fields" && term.role === "call");
  return !isLoose || !(await mayBeAdded(resolver, site, type, true));
}

/** Its `self` has whatever the classes have that it is mixed with. */
function isMixin(resolver: Resolver, site: Declared): boolean {
  return site.term.form === "module" || /\btrait\b|Mixin/.test(wordsBefore(resolver, site) + site.term.name);
}

/** It is neither a class itself, nor an enum's constant, nor something to call. */
async function isPlainObject(resolver: Resolver, type: Declarative): Promise<boolean> {
  const isSpecial = ({ site }: Declarative): boolean =>
    site.file.isLibrary ||
    /\benum\b/.test(wordsBefore(resolver, site)) ||
    membersOf(site).some(
      ({ term }) => term.form === "case" || term.name === "new" || term.name === site.file.rules.callOperator,
    );
  return (
    type.kind === "instance" &&
    (await closureOf(resolver, type)) === "closed" &&
    !isMixin(resolver, type.site) &&
    !(await lineageOf(resolver, type)).some(isSpecial)
  );
}

async function lackInType(resolver: Resolver, site: Site<NameTerm>, type: Declarative): Promise<Finding | undefined> {
  const { file, term } = site;
  const { name, role } = term;
  const { checks, typing } = file.rules;
  // What is imported by name may be an extension.
  if (file.rules.hasExtensionFunctions && importsAs(file.facts.imports, name).length > 0) return undefined;
  const isGiven = type.site.file.rules.checks?.givenMembers?.test(name) || checks?.givenMembers?.test(name);
  if (
    type.as === "super" ||
    (isGiven && !(checks?.notGivenToObjects?.test(name) && (await isPlainObject(resolver, type))))
  )
    return undefined;
  const isCase = type.kind === "instance" && membersOf(type.site).some((each) => each.term.form === "case");
  if (isCase && checks?.hasPlainEnums) return undefined;
  const members = checks?.members?.(file.path, textOf(resolver, file));
  const takesAny = checks?.declaresByAssignment || (typing === "duck" && !members);
  if (role === "write" && takesAny) return undefined;
  const own = await closureOf(resolver, type);
  const closure = own === "closed" && type.as === "self" && isMixin(resolver, type.site) ? "foreign" : own;
  if (closure === "open" || (await isNamedWithin(resolver, type, name))) return undefined;
  if (await mayBeAdded(resolver, site, type, false)) return undefined;
  const isSure = !isGiven && closure === "closed" && (await isSurelyLacking(resolver, site, type));
  const { path } = type.site.file;
  const parent = parentOf(type.site);
  const owner = type.site.term.name ?? (isDeclared(parent) ? parent.term.name : undefined);
  return {
    key: `${owner}.${name}`,
    isSure: isSure && owner !== undefined,
    mayBeExtension: file.rules.hasExtensionFunctions === true && (role === "call" || !file.rules.hasGenericOverloads),
    mayInherit: closure === "foreign",
    message: `Uses ${name}, which ${owner} in ${path} does not have.`,
    missingFrom: path,
    type,
  };
}

async function lackOfMember(resolver: Resolver, site: Site<NameTerm>, values: Values): Promise<Finding | undefined> {
  const { file, term } = site;
  const type = soleTypeOf(values);
  const key = type && [file.path, term.name, term.role, type.kind, type.as].join("\0");
  return key && type ? findings.get(type.site, key, () => lackInType(resolver, site, type)) : undefined;
}

/** The one file of a package that could declare a name for the file at `from`, if it has only one. */
function soleFileIn({ codebase }: Resolver, dir: string, from: string): string | undefined {
  const [path, other] = codebase.tree
    .filesIn(dir)
    .map((name) => joinPath(dir, name))
    .filter((each) => extensionOf(each) === extensionOf(from) && !isTest(each));
  return other === undefined ? path : undefined;
}

async function lackInModule(
  resolver: Resolver,
  { file, term }: Site<NameTerm>,
  values: Values,
): Promise<Finding | undefined> {
  const [module, other] = values;
  if (module?.kind !== "module" || module.target.kind === "package" || other || term.role === "write") return undefined;
  const { target } = module;
  if (!(await lacksExport(resolver, target, term.name, file))) return undefined;
  const isFile = target.kind === "file";
  return {
    key: `.${term.name}`,
    // Another module may assign to it, and a script may test for it.
    isSure:
      file.rules.checks?.members?.(file.path, textOf(resolver, file)) !== undefined &&
      !(await isAssigned(resolver, file.path, term.name)),
    message: `Uses ${term.name}, which ${target.path}${isFile ? "" : "/"} does not have.`,
    missingFrom: isFile ? target.path : soleFileIn(resolver, target.path, file.path),
  };
}

async function isAssigned(resolver: Resolver, path: string, name: string): Promise<boolean> {
  const sites = await sitesNamed(resolver, path, name);
  return !sites || sites.some(({ term }) => term.kind === "name" && term.role === "write");
}

async function lackInScope(resolver: Resolver, site: Site<NameTerm>): Promise<Finding | undefined> {
  const { file, term } = site;
  const { name } = term;
  const { imports } = file.facts;
  if (file.rules.checks?.isPredeclared?.(name) || importsAs(imports, name).length > 0) return undefined;
  const isPackage =
    file.rules.typing === "structural" &&
    !imports.some(({ specifier, bindings }) => specifier === "C" || bindings?.some(({ as }) => !as));
  // The name of an imported package need not be the last step of its path.
  const isQualifier = parentOf(site)?.term.kind === "name" && /^\p{Ll}/u.test(name);
  // The argument of `new` is read as a type, and may be a variable.
  const mayBeLocal = term.role === "type" && file.declarationsOf(name).size > 0;
  const isSure =
    isPackage &&
    !mayBeLocal &&
    !isQualifier &&
    term.role !== "label" &&
    (await lacksExport(resolver, { kind: "directory", path: dirOf(file.path) }, name, file));
  return {
    key: name,
    isSure,
    mayInherit: file.rules.checks?.hasManyGlobals === true,
    message: `Uses ${name}, which its package does not declare.`,
    missingFrom: isSure ? soleFileIn(resolver, dirOf(file.path), file.path) : undefined,
  };
}

/** Whether it is a member of a lambda's parameter without a written type, of which only a bound may have been worked out. */
function isInferred({ file, term }: Site<NameTerm>): boolean {
  const receiver = term.receiver === undefined ? undefined : file.site(term.receiver).term;
  const held =
    receiver?.kind === "name" && receiver.binding !== undefined ? file.declared(receiver.binding) : undefined;
  return held?.term.form === "parameter" && held.term.type === undefined;
}

/** For a name that the resolver ties to nothing. `wasMember` says that a bare name was one of its type's. */
export async function findLack(
  resolver: Resolver,
  site: Site<NameTerm>,
  wasMember = false,
): Promise<Finding | undefined> {
  const { file, term } = site;
  if (term.role === "import" || term.role === "label" || term.role === "macro") return undefined;
  if (term.role === "key") {
    const call = parentOf(site) as Site<CallTerm> | undefined;
    return call?.term.kind === "call" ? lackOfMember(resolver, site, (await takersOf(resolver, call)).made) : undefined;
  }
  if (term.receiver === undefined) {
    const isMember = wasMember && file.rules.hasImplicitSelf && !(file.rules.hasNestedConstants && isConstant(term));
    if (!isMember) return lackInScope(resolver, site);
    const own = await selfAround(resolver, site);
    const found = await lackOfMember(
      resolver,
      site,
      own.map((value) => (value.kind === "instance" ? { ...value, as: "self" } : value)),
    );
    return found && { ...found, isSure: false };
  }
  const values = await resolver.valueOf(file.site(term.receiver));
  const found = (await lackInModule(resolver, site, values)) ?? (await lackOfMember(resolver, site, values));
  return found && file.rules.checks?.goesByWrittenType && isInferred(site) ? { ...found, isSure: false } : found;
}
