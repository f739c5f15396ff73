// The members that a type must have because of what it implements, and lacks.
import { once } from "@project-map/core-model";
import type { NameTerm } from "@project-map/source-facts";
import { shortOwnerOf } from "../declarations.js";
import {
  type CodeFile,
  type Declared,
  holderOf,
  isBodiless,
  isDeclared,
  isName,
  parentOf,
  type Site,
} from "../files/code-file.js";
import { parametersOf } from "../resolver/calls/signatures.js";
import { lineageOf } from "../resolver/types.js";
import { type Declarative, isBound, isDeclarative, type Resolver } from "../resolver/values.js";
import { closureOf, foreignBasesOf, nameOfBase, soleTypeOf } from "./closed-types.js";
import {
  annotationsOf,
  hasComputedKey,
  hasNoBody,
  isUnsound,
  membersOf,
  methodsLike,
  textOf,
  wordsAfter,
  wordsBefore,
} from "./marks.js";

export interface Gap {
  readonly required: Declared;
  /** The type has a method of that name, with other parameters. */
  readonly rival?: Declared | undefined;
}

/** What a type says that it derives from. An object literal says so by its variable's type, unless another is spread into it. */
export function basesOf(site: Declared): Site[] {
  const { file, term } = site;
  const parent =
    term.form === "object" && file.rules.checks?.requiresFields && !term.bases?.length ? parentOf(site) : undefined;
  const written = isDeclared(parent) && parent.term.form === "variable" ? parent.term.type : undefined;
  return (term.form === "object" ? [written ?? []].flat() : (term.bases ?? [])).map((id) => file.site(id));
}

/** A member that whatever implements its type must give a body. */
export function isRequired(resolver: Resolver, site: Declared): boolean {
  const { file, term } = site;
  const holder = holderOf(site);
  if (
    !holder ||
    !term.isMember ||
    term.isOptional ||
    term.isStatic ||
    term.name === undefined ||
    /^__(index|call)$|^new$/.test(term.name)
  )
    return false;
  const { checks } = file.rules;
  if (checks?.requiredMark) return annotationsOf(site).includes(checks.requiredMark);
  const words = wordsBefore(resolver, site);
  if (
    /\b(static|optional|external|extern|native|partial|declare|factory)\b/.test(words) ||
    term.name === holder.term.name
  )
    return false;
  const isInterface = holder.term.form === "interface";
  if (term.form !== "function") return term.form === "field" && isInterface && checks?.requiresFields === true;
  return (
    hasNoBody(resolver, site) && (isInterface || checks?.isAbstractWithoutBody === true || /\babstract\b/.test(words))
  );
}

/** By the number of parameters alone, where the language asks for the same. */
export function canStandFor(given: Declared, required: Declared): boolean {
  const { rules } = given.file;
  if (
    given.term.form !== "function" ||
    required.term.form !== "function" ||
    isBodiless(given) ||
    rules !== required.file.rules
  )
    return true;
  const [own, wanted] = [parametersOf(given), parametersOf(required)];
  if (rules.hasOverloads || rules.typing === "structural" || rules.implementsInBlocks)
    return own.length === wanted.length;
  return !rules.checks?.refusesFewerParameters || own.length >= wanted.length || own.some(({ term }) => term.isRest);
}

/** What a type itself declares under a member's name. A field counts too, for the accessors that are made of it. */
export function namesakesIn(type: Declared, { file, term: { name = "" } }: Declared): Declared[] {
  if (file.rules.checks?.ignoresCase) return methodsLike(type, name);
  const names = [name, ...(file.rules.accessors?.meantBy(name, "call") ?? [])];
  return names.flatMap((each) => type.file.declarationsOf(each).get(type.id) ?? []);
}

/** Whether a base from outside is only an interface, and so brings no body. */
function isForeignInterface(resolver: Resolver, type: Declared, base: Site): boolean {
  const [head, name] = [wordsAfter(resolver, type), nameOfBase(base)];
  if (type.term.form === "interface" || type.file.rules.implementsInBlocks) return true;
  if (type.file.rules.hasGenericOverloads) return /^I[A-Z]/.test(name);
  if (type.file.rules.hasLambdaReceivers) return !new RegExp(String.raw`\b${name}\s*(<.*>)?\s*\(`).test(head);
  return name !== "" && /\bimplements\b.*/s.exec(head)?.[0].includes(name) === true;
}

async function isAllKnown(resolver: Resolver, lineage: readonly Declarative[]): Promise<boolean> {
  for (const { site } of lineage) {
    if (site.file.isLibrary && site.term.form !== "interface") return false;
    if (site.file.isLibrary) continue;
    // Kotlin can hand an interface over to another object.
    if (site.file.rules.hasLambdaReceivers && /\sby\s/.test(wordsAfter(resolver, site))) return false;
    for (const base of await foreignBasesOf(resolver, site))
      if (!isForeignInterface(resolver, site, base)) return false;
  }
  return true;
}

/** The members of the name that have a body, in the type or in what it derives from. They may be declared outside it. */
async function bodiesOf(resolver: Resolver, lineage: readonly Declarative[], required: Declared): Promise<Declared[]> {
  const { file, term } = required;
  const name = term.name as string;
  const owners = new Set(lineage.map(({ site }) => site.term.name));
  const found = lineage.flatMap(({ site }) => namesakesIn(site, required));
  for (const other of file.rules.extensionKeyword ? await resolver.scopes.declaredNear(file.path, name) : [])
    if (owners.has(shortOwnerOf(other.symbol))) found.push(await resolver.files.siteOf(other));
  return found.filter(
    (each) => !isRequired(resolver, each) && !(each.term.isOptional && holderOf(each)?.term.form === "interface"),
  );
}

const macrosIn = once((file: CodeFile) =>
  file
    .all()
    .filter(isName)
    .filter(({ term }) => term.role === "macro"),
);

/** A block of Rust must have each method of its one trait. */
async function lineageOfBlock(resolver: Resolver, site: Declared): Promise<Declarative[]> {
  const [base] = site.term.bases ?? [];
  const [trait] = base === undefined ? [] : (await resolver.valueOf(site.file.site(base))).filter(isDeclarative);
  const hasMacro =
    macrosIn(site.file).some(({ term }) => term.inside === site.id) ||
    membersOf(site).some((each) => annotationsOf(each).includes("cfg"));
  return trait && !hasMacro && !isUnsound(trait.site.file)
    ? [{ kind: "instance", site, env: resolver.root }, trait]
    : [];
}

async function lineageOfObject(resolver: Resolver, site: Declared): Promise<readonly Declarative[]> {
  const [base] = basesOf(site);
  const type = base && soleTypeOf(await resolver.valueOf(base));
  const text = textOf(resolver, site.file);
  // A cast or a computed key may supply anything.
  const isPlain = !hasComputedKey(resolver, site) && !/^\s*as\b/.test(text.slice(site.term.end, site.term.end + 8));
  if (!type || !isPlain || type.site.term.form !== "interface" || type.site.term.name !== nameOfBase(base)) return [];
  return [{ kind: "instance", site, env: resolver.root }, ...(await lineageOf(resolver, type))];
}

/** A base such as `Partial<Options>` or `Omit<Options, "id">` may ask for less than the type that it is made from. */
async function hasComputedBase(resolver: Resolver, lineage: readonly Declarative[]): Promise<boolean> {
  for (const { file, term } of lineage.flatMap(({ site }) => basesOf(site))) {
    if (term.kind !== "instance") return true;
    const { choices } = isName(file.site(term.type))
      ? await resolver.resolve(file.site(term.type) as Site<NameTerm>)
      : { choices: [] };
    if (choices.flat().some((each) => isBound(each) && each.site.term.form === "alias")) return true;
  }
  return false;
}

export async function findGaps(resolver: Resolver, site: Declared): Promise<Gap[]> {
  const { file, term } = site;
  const { checks, implementsInBlocks } = file.rules;
  const isBlock = implementsInBlocks === true && term.form === "extension";
  const marks = `${wordsBefore(resolver, site)}${checks?.isAbstractByLack ? term.name : ""}`;
  if (
    !checks?.abstractMark ||
    checks.abstractMark.test(marks) ||
    !(isBlock || term.form === "object" || (term.form === "class" && !implementsInBlocks))
  )
    return [];
  if (checks.requiresFields && (!checks.members?.(file.path, textOf(resolver, file)) || file.path.endsWith(".d.ts")))
    return [];
  const type: Declarative = { kind: "instance", site, env: resolver.root };
  const lineage = await (isBlock
    ? lineageOfBlock(resolver, site)
    : term.form === "object"
      ? lineageOfObject(resolver, site)
      : lineageOf(resolver, type));
  // An interface of the class's own name adds to the class, and asks nothing of it.
  if (lineage.slice(1).some((each) => each.site.term.name === term.name && each.site.file === file)) return [];
  if (term.form === "class" && ((await closureOf(resolver, type)) === "open" || !(await isAllKnown(resolver, lineage))))
    return [];
  if (checks.requiresFields && (await hasComputedBase(resolver, lineage))) return [];
  const gaps = new Map<string | undefined, Gap>();
  for (const required of lineage.slice(1).flatMap((each) => (each.site.file.isLibrary ? [] : membersOf(each.site)))) {
    const name = required.term.name ?? "";
    if (!isRequired(resolver, required) || checks.givenMembers?.test(name) || annotationsOf(required).includes("cfg"))
      continue;
    const bodies = await bodiesOf(resolver, lineage, required);
    if (!bodies.some((each) => canStandFor(each, required)))
      gaps.set(name, { required, rival: bodies.find((each) => holderOf(each) === site) });
  }
  return [...gaps.values()];
}
