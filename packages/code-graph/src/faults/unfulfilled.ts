// In Go a type implements an interface without saying so. It must still do so where code gives it as one.
import { type Declared, holderOf, identityOf, isDeclared, isName, parentOf, type Site } from "../files/code-file.js";
import { memberOfType } from "../resolver/members/members.js";
import { fulfils } from "../resolver/relations.js";
import { ownersOf } from "../resolver/types.js";
import { type Declarative, isBound, type Resolver } from "../resolver/values.js";
import type { Change } from "./change.js";
import { closureOf } from "./closed-types.js";
import { holdersOf } from "./holders.js";
import { membersOf } from "./marks.js";
import { canStandFor, type Gap } from "./unimplemented.js";

const MAX_TYPES = 40;
const MAX_FILES = 30;

/** Whether a value that starts at this name, such as `&Store{}` or `NewStore()`, is given where the interface is expected. */
async function isGivenAs(resolver: Resolver, name: Site, wanted: Declared): Promise<boolean> {
  let value = name;
  for (
    let parent = parentOf(value);
    parent?.term.kind === "instance" || (parent?.term.kind === "call" && parent.term.callee === value.id);
    parent = parentOf(value)
  )
    value = parent;
  const parent = parentOf(value);
  const isTyped = isDeclared(parent) && parent.term.form === "variable" && parent.term.type !== undefined;
  const expected =
    value.term.kind !== "call" ? [] : isTyped ? await resolver.valueOf(parent) : await resolver.expectedOf(value);
  return (
    expected.length === 1 && expected[0]?.kind === "instance" && identityOf(expected[0].site) === identityOf(wanted)
  );
}

async function isUsedAs(resolver: Resolver, type: Declared, wanted: Declared): Promise<boolean> {
  const names = new Map([[type.term.name as string, type]]);
  for (const [name, meant] of names) {
    const holders = await holdersOf(resolver.codebase, type.file.path, name);
    for (const path of holders.slice(0, MAX_FILES)) {
      for (const site of (await resolver.files.open(path)).named(name).filter(isName)) {
        const [tied] = (await resolver.resolve(site)).choices.flat().filter(isBound);
        if (!tied || identityOf(tied.site) !== identityOf(meant)) continue;
        if (await isGivenAs(resolver, site, wanted)) return true;
        // A function that returns the type makes its values too.
        const maker = holderOf(site);
        const isResult = meant === type && maker?.term.type !== undefined && maker.term.type === parentOf(site)?.id;
        if (isResult && maker.term.name) names.set(maker.term.name, maker);
      }
    }
  }
  return false;
}

async function gapsOf(resolver: Resolver, type: Declarative, wanted: Declared): Promise<Gap[]> {
  const gaps: Gap[] = [];
  for (const required of membersOf(wanted)) {
    const [given] = (
      await memberOfType(resolver, type, { name: required.term.name ?? "", role: "call", from: type.site.file })
    ).filter(isBound);
    if (!given || !canStandFor(given.site, required)) gaps.push({ required, rival: given?.site });
  }
  return gaps;
}

/** The types that had all the methods of these interfaces, lack one now, and are still given as one. */
export async function findUnfulfilled(
  { now, earlier }: Change,
  interfaces: readonly Declared[],
  unchecked: Set<string>,
): Promise<Map<Declared, Gap[]>> {
  const found = new Map<Declared, Gap[]>();
  const typeNamed = async (resolver: Resolver, { file, term }: Declared): Promise<Declared | undefined> =>
    (await resolver.files.open(file.path))
      .declarationsOf(term.name ?? "")
      .get(undefined)
      ?.find((each) => each.term.form === term.form);
  for (const wanted of interfaces) {
    const old = await typeNamed(earlier.resolver, wanted);
    const [sample] = old ? membersOf(old).sort((a, b) => (b.term.name?.length ?? 0) - (a.term.name?.length ?? 0)) : [];
    const namesakes = sample ? await earlier.scopes.declaredNear(wanted.file.path, sample.term.name ?? "") : [];
    for (const { path } of namesakes.slice(MAX_TYPES)) unchecked.add(path);
    for (const namesake of namesakes.slice(0, MAX_TYPES)) {
      const method = await earlier.resolver.files.siteOf(namesake);
      const [owner] = (await fulfils(earlier.resolver, method, sample as Declared))
        ? await ownersOf(earlier.resolver, method)
        : [];
      const site = owner?.site.term.form === "class" ? await typeNamed(now.resolver, owner.site) : undefined;
      if (!site || now.codebase.isGenerated(site.file.path)) continue;
      const type: Declarative = { kind: "instance", site, env: now.resolver.root };
      const gaps = (await closureOf(now.resolver, type)) === "closed" ? await gapsOf(now.resolver, type, wanted) : [];
      if (gaps.length > 0 && (await isUsedAs(now.resolver, site, wanted))) found.set(site, gaps);
    }
  }
  return found;
}
