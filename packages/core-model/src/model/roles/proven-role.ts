// The role of a directory for which nobody wrote one. It holds for most of the directory's code, or is not given.
import type { Sort } from "../../facts.js";
import { singularOf } from "../../inflect.js";
import { groupBy } from "../../lists.js";
import { compareText } from "../../paths.js";
import { titleOf } from "../briefing/applications.js";
import type { RankedFile } from "../rank-files.js";
import type { DirectorySummary, Makeup, SortCount, Stack } from "../types.js";
import { addUpSorts } from "./makeup.js";
import { capitalise, joinWords, spellLanguages } from "./wording.js";

type Proof = Pick<DirectorySummary, "dir" | "makeup" | "stack" | "region" | "applications">;

const MAX_SORTS = 4;
const MAX_CONTENTS = 5;
/** A sort with less of the files than this is not worth its words. */
const MIN_SORT_SHARE = 0.08;
/** Below this share of the files, a role says "Mostly". */
const NEARLY_ALL = 0.8;
/** So many files must share a base type for it to say what they are. */
const MIN_HEIRS = 2;
const MAX_PACKAGES = 2;
const JSX_FRAMEWORKS = ["React", "Preact", "Solid"];

/** A component that imports nothing is of the one framework that the others around it import. */
function sortsOf({ makeup, stack }: Proof): SortCount[] {
  const [owner, ...others] = JSX_FRAMEWORKS.filter((name) => stack.imported.some(([used]) => used === name));
  const settled = makeup.sorts.map((sort) =>
    sort.lead === "JSX" && owner && others.length === 0 ? { ...sort, lead: owner } : sort,
  );
  return addUpSorts(settled).filter(({ isBase, files }) => !isBase || files >= MIN_HEIRS);
}

/** "Angular components and pipes", with the sorts of one framework together. `known` needs no naming. */
function nameSorts(sorts: readonly SortCount[], known?: string): string[] {
  const nameOf = ({ name, files }: SortCount, isAlone: boolean): string =>
    isAlone && files === 1 && !name.includes(" and ") ? name.replace(/\w+(?= without|$)/, singularOf) : name;
  return [...groupBy(sorts, ({ lead }) => lead)].flatMap(([lead, same]) => {
    const names = same.map((sort) => (known ? sort.name : nameOf(sort, sorts.length === 1))).sort(compareText);
    return lead === known ? names : `${lead} ${joinWords(names)}`;
  });
}

function nameRoutes({ routeSteps }: Makeup): string {
  return routeSteps.length > 0 ? `routes under /${routeSteps.join("/")}` : "routes";
}

function joinPhrases(phrases: readonly string[]): string {
  return phrases.some((phrase) => /,| and /.test(phrase)) ? phrases.join("; ") : joinWords(phrases);
}

/** "Django app: models, routes under /api/mail, Celery tasks". The list says what it has, however little. */
function describeUnit({ lead, name }: Sort, proof: Proof): string {
  const sorts = sortsOf(proof).filter((sort) => !sort.isBase && sort.name !== `${name}s`);
  // What the framework itself defines comes before the rest.
  const main = sorts.toSorted((a, b) => Number(b.lead === lead) - Number(a.lead === lead)).slice(0, MAX_CONTENTS);
  const contents = [...nameSorts(main, lead), ...(proof.makeup.routeFiles > 0 ? [nameRoutes(proof.makeup)] : [])];
  return contents.length > 0 ? `${lead} ${name}: ${contents.join(", ")}` : `${lead} ${name}`;
}

function mainSorts(proof: Proof): SortCount[] {
  return sortsOf(proof)
    .filter(({ files }) => files >= proof.region.files * MIN_SORT_SHARE)
    .slice(0, MAX_SORTS);
}

function describeContents(proof: Proof): string | undefined {
  const { makeup, region } = proof;
  const sorts = mainSorts(proof);
  const share = sorts.reduce((sum, { files }) => sum + files, 0) / region.files;
  const routeShare = makeup.routeFiles / region.files;
  const mostly = (part: number, text: string): string => (part < NEARLY_ALL ? `mostly ${text}` : text);
  if (share <= 0.5) return routeShare > 0.5 ? mostly(routeShare, `HTTP ${nameRoutes(makeup)}`) : undefined;
  const routes = routeShare > 0.5 ? `, with ${nameRoutes(makeup)}` : "";
  return mostly(share, joinPhrases(nameSorts(sorts)) + routes);
}

/** The frameworks, or else the packages, that most of the files import. */
function listFoundations({ imported, packages }: Stack, files: number): string[] {
  const [frameworks = [], others = []] = [imported, packages].map((counts) =>
    counts.filter(([, count]) => count > files / 2).map(([name]) => name),
  );
  return (frameworks.length > 0 ? frameworks : others).slice(0, MAX_PACKAGES).sort(compareText);
}

function describeFoundations(proof: Proof, subject: string): string | undefined {
  const used = listFoundations(proof.stack, proof.region.files);
  if (used.length === 0) return undefined;
  const sorts = mainSorts(proof);
  return `${subject} that uses ${joinWords(used)}${sorts.length > 0 ? `, with ${joinPhrases(nameSorts(sorts))}` : ""}`;
}

export function provenRoleOf(proof: Proof, files: readonly RankedFile[]): string | undefined {
  const { dir, region, stack, applications } = proof;
  if (region.files === 0) return undefined;
  const own = applications.filter((one) => one.dir === dir && one.ecosystem);
  // A manifest speaks for the directory only where the code is mostly its own.
  const isOwned = 2 * own.reduce((sum, one) => sum + one.files, 0) > region.files;
  const [main] = isOwned ? own : [];
  if (main?.isProgram) return joinPhrases(own.filter(({ isProgram }) => isProgram).map(titleOf));
  const unit = files.find(({ isProduct, facts }) => isProduct && facts.unit)?.facts.unit;
  if (unit) return describeUnit(unit, proof);
  const contents = describeContents(proof);
  if (main)
    return contents ? `${titleOf(main)}: ${contents}` : (describeFoundations(proof, titleOf(main)) ?? titleOf(main));
  return contents ? capitalise(contents) : describeFoundations(proof, `${spellLanguages(stack.languages)} code`);
}
