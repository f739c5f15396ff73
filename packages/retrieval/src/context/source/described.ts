// What may be shown for the part of a request that only describes, and what lies one step from the code.
import { namesFile } from "../named/find-named.js";
import type { RelatedPlace } from "../types.js";
import { type Candidate, findSuspects, listCandidates } from "./choose-ranked.js";
import { type Found, namesAnything } from "./found.js";
import { findLeads, findRelated, findSites, type Site } from "./related.js";

export interface Described {
  /** It is one name that nothing has. Any source would be a guess, so a few files are pointed to. */
  readonly isMisnamed: boolean;
  readonly related: readonly RelatedPlace[];
  /** The handlers of the URLs that the code requests. They are shown even if there are no words. */
  readonly handlers: readonly Site[];
  readonly sites: readonly Site[];
  readonly candidates: readonly Candidate[];
}

const FEW_NAMED = 2;

export const isHandler = ({ relation }: RelatedPlace): boolean => relation === "handler";

export async function findDescribed(found: Found): Promise<Described> {
  const { search, named, plan, leading, others, gaps } = found;
  const { ranking, request } = search;
  const isMisnamed =
    !namesAnything(found) && gaps.unknown !== undefined && !/\s|^[A-Za-z][a-z]*$/.test(request.title.text.trim());
  const isSearch = !isMisnamed && (!namesAnything(found) || (plan.words.length > 0 && !plan.isAnswered));
  // A test that only declares one of the names is left out: the words are seldom about it.
  const likely = leading.filter(({ path, standing }) => standing !== "test" || namesFile(named, path));
  const suspects = isSearch ? await findSuspects(search, likely, others) : [];
  const definitions = named.symbols.flatMap(({ definitions: [first] }) => first ?? []);
  const near = plan.hasCallers ? [] : await findRelated(search, definitions, suspects);
  // Whoever names many things knows their way, and is told only of helpers in the same files and of what no search finds.
  const isTelling = ({ relation, path }: RelatedPlace): boolean =>
    !relation.startsWith("call") || definitions.some(({ file }) => file.path === path);
  const related = near.filter((place) => plan.claims.length <= FEW_NAMED || isSearch || isTelling(place));
  const usages = plan.usages.filter(({ level }) => !level);
  const leads = isSearch && !request.isIssue ? await findLeads(usages, related, ranking) : [];
  return {
    isMisnamed,
    related,
    handlers: await findSites([], related.filter(isHandler), ranking),
    sites: isSearch || plan.words.length > 0 ? await findSites(usages, related, ranking) : [],
    candidates: [...listCandidates(suspects), ...leads],
  };
}
