// The role of a directory for which nobody wrote one. It holds for most of the directory's code, or is not given.

import type { Unit } from "../../facts.js";
import { joinWords } from "../../words.js";
import { packageKindOf, titleOf } from "../briefing/applications.js";
import { type Counts, rankCoarsely, totalOf } from "../counts.js";
import type { RankedFile } from "../rank-files.js";
import type { Application, DirectorySummary, Makeup, SortCount } from "../types.js";
import { addUpSorts, nameSorts } from "./sorts.js";
import { capitalise, spellLanguages } from "./wording.js";

export type Proof = Pick<DirectorySummary, "dir" | "makeup" | "stack" | "region" | "applications">;

const MAX_SORTS = 4;
const MAX_EXAMPLES = 3;
const MAX_LIBRARIES = 3;
/** A sort or a library with less of the files than this is not worth its words. */
const MIN_SHARE = 0.08;
const MIN_LONE_SHARE = 0.25;
const MIN_EXAMPLE_SHARE = 0.04;
/** Below this share of the files, a role says "mostly". */
const NEARLY_ALL = 0.95;
/** So many files must share a base type for it to say what they are. */
const MIN_HEIRS = 2;
/** Code of every kind imports these, so they say nothing of it. */
const ANNOTATIONS = /annotation|lombok|jspecify/;
/** The frameworks of which a component or a hook that imports none may be, each with its word for a hook. */
const UNNAMED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  JSX: { React: "components", Preact: "components", Solid: "components" },
  "use*": { React: "hooks", Preact: "hooks", Vue: "composables" },
};

/** What imports no framework belongs to the only one that the files around it import. */
function sortsOf({ makeup, stack }: Proof): SortCount[] {
  const settled = makeup.sorts.map((sort) => {
    const [owner, ...others] = Object.entries(UNNAMED[sort.lead] ?? {}).filter(([framework]) =>
      stack.imported.some(([used]) => used === framework),
    );
    return owner && others.length === 0 ? { ...sort, lead: owner[0], name: owner[1] } : sort;
  });
  return addUpSorts(settled).filter(({ proof, files }) => proof !== "base" || files >= MIN_HEIRS);
}

function nameRoutes({ routeSteps }: Makeup): string {
  return routeSteps.length > 0 ? `routes under /${routeSteps.join("/")}` : "routes";
}

/** "Django app: models, Celery tasks, routes under /api/mail". The list says what it has, however little. */
function describeUnit({ framework, name, parts }: Unit, proof: Proof): string {
  const sorts = sortsOf(proof).filter((sort) => sort.proof === "framework");
  const contents = parts.flatMap((part) => {
    const leads = sorts.filter((sort) => sort.name === part).map(({ lead }) => lead);
    return leads.includes(framework) ? part : leads.slice(0, 1).map((lead) => `${lead} ${part}`);
  });
  if (proof.makeup.routeFiles > 0) contents.push(nameRoutes(proof.makeup));
  return `${framework} ${name}${contents.length > 0 ? `: ${contents.join(", ")}` : ""}`;
}

function describeContents(proof: Proof, known: readonly string[]): string | undefined {
  const { makeup, region } = proof;
  const sorts = sortsOf(proof)
    .filter(({ files }) => files >= region.files * (files > 1 ? MIN_SHARE : MIN_LONE_SHARE))
    .slice(0, MAX_SORTS);
  const share = sorts.reduce((sum, { files }) => sum + files, 0) / region.files;
  const routeShare = makeup.routeFiles / region.files;
  const mostly = (part: number, text: string): string =>
    part < NEARLY_ALL ? `${text.startsWith("one ") ? "includes" : "mostly"} ${text}` : text;
  if (share <= 0.5) return routeShare > 0.5 ? mostly(routeShare, `HTTP ${nameRoutes(makeup)}`) : undefined;
  return mostly(share, nameSorts(sorts, known) + (routeShare > 0.5 ? `, with ${nameRoutes(makeup)}` : ""));
}

/** The fewest libraries of which most files import one. Where none is known, a package that most files import. */
function listFoundations({ makeup, stack, region }: Proof): string[] {
  const isMost = (counts: Counts): boolean => totalOf(counts) > region.files / 2;
  const known = makeup.libraries.filter(([, count]) => count >= region.files * MIN_SHARE).slice(0, MAX_LIBRARIES);
  const fewest = known.map((_, at) => known.slice(0, at + 1)).find(isMost);
  const names = rankCoarsely(
    fewest ?? stack.packages.filter((count) => isMost([count]) && !ANNOTATIONS.test(count[0])).slice(0, 2),
  );
  return names.filter((name) => !names.some((other) => other !== name && name.startsWith(other)));
}

/** The most frequent sorts of a directory in which no few of them prevail. Interfaces and enums are in most. */
export function examplesOf(proof: Proof, known: readonly string[] = []): string | undefined {
  // A framework's sort tells more than a base type does, so fewer files earn it a mention.
  const leastOf = (sort: SortCount): number =>
    Math.max(MIN_HEIRS, proof.region.files * (sort.proof === "base" ? MIN_SHARE : MIN_EXAMPLE_SHARE));
  const sorts = sortsOf(proof).filter((sort) => sort.proof !== "syntax" && sort.files >= leastOf(sort));
  return nameSorts(sorts.slice(0, MAX_EXAMPLES), known) || undefined;
}

/** The packages of the directory's own manifests, if the code is mostly theirs. */
export function packagesAt({ dir, applications, region }: Proof): Application[] {
  const own = applications.filter((one) => one.dir === dir && one.ecosystem);
  return 2 * own.reduce((sum, one) => sum + one.files, 0) > region.files ? own : [];
}

export function provenRoleOf(proof: Proof, files: readonly RankedFile[]): string | undefined {
  if (proof.region.files === 0) return undefined;
  const packages = packagesAt(proof);
  const [main] = packages;
  if (main?.isProgram) return packages.flatMap((one) => (one.isProgram ? titleOf(one) : [])).join("; ");
  const unit = files.find(({ isProduct, facts }) => isProduct && facts.unit)?.facts.unit;
  if (unit) return describeUnit(unit, proof);
  if (proof.makeup.generated > proof.region.files) return "Mostly generated code";
  const languages = spellLanguages(proof.stack.languages);
  const subject = main ? packageKindOf(main) : `${languages} code`;
  const contents = describeContents(proof, main ? [languages] : []);
  if (contents) return main ? `${subject}: ${contents}` : capitalise(contents);
  const used = listFoundations(proof);
  if (!main && used.length === 0) return undefined;
  const examples = examplesOf(proof, used.length === 1 ? used : []);
  return `${subject}${used.length > 0 ? ` that uses ${joinWords(used)}` : ""}${examples ? `, including ${examples}` : ""}`;
}
