// Methods that are marked as overrides, where no base has such a method.
import type { Declared } from "../files/code-file.js";
import { lineageOf } from "../resolver/types.js";
import type { Declarative, Resolver } from "../resolver/values.js";
import { closureOf } from "./closed-types.js";
import { annotationsOf, isRewritten, mayHide, membersOf, wordsBefore } from "./marks.js";
import { canStandFor, namesakesIn } from "./unimplemented.js";

export interface Stray {
  readonly method: Declared;
  /** The nearest first. */
  readonly ancestors: readonly Declared[];
  /** An ancestor's method of that name, which has other parameters. */
  readonly rival?: Declared | undefined;
}

function claimsToOverride(resolver: Resolver, site: Declared): boolean {
  const mark = site.term.form === "function" ? site.file.rules.checks?.overrideMark : undefined;
  if (!mark) return false;
  return "annotation" in mark
    ? annotationsOf(site).includes(mark.annotation)
    : new RegExp(String.raw`\b${mark.modifier}\s[\w\s<>,.?[\]]*$`).test(wordsBefore(resolver, site));
}

export async function findStrays(resolver: Resolver, site: Declared): Promise<Stray[]> {
  const { file, term } = site;
  // The accessor of a record's component may have the mark too.
  const marked = membersOf(site).filter(
    (each) =>
      claimsToOverride(resolver, each) &&
      !file.rules.checks?.givenMembers?.test(each.term.name ?? "") &&
      file
        .declarationsOf(each.term.name ?? "")
        .get(site.id)
        ?.every((other) => other.term.form === "function"),
  );
  const type: Declarative = { kind: "instance", site, env: resolver.root };
  if (term.form === "object" || marked.length === 0 || (await closureOf(resolver, type)) !== "closed") return [];
  const ancestors = (await lineageOf(resolver, type)).slice(1).map((each) => each.site);
  // Another language may call the method otherwise, or count its parameters otherwise.
  const isPlain = (each: Declared): boolean => each.file.rules === file.rules && !isRewritten(each);
  const own = ancestors.filter((each) => !each.file.isLibrary);
  if (own.length === 0 || !own.every(isPlain)) return [];
  return marked.flatMap((method) => {
    const namesakes = ancestors.flatMap((each) => namesakesIn(each, method));
    const isHidden = own.some((each) => mayHide(resolver, each.file, method.term.name as string));
    return isHidden || namesakes.some((each) => canStandFor(method, each))
      ? []
      : { method, ancestors: own, rival: namesakes[0] };
  });
}
