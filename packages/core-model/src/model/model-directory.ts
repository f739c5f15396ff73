import { compareText, joinPath, nameOf, ROOT } from "../paths.js";
import type { Steps } from "../steps.js";
import { archOf } from "./arch.js";
import { buildAtlas } from "./atlas/build-atlas.js";
import { applicationsOf } from "./briefing/applications.js";
import { landmarksOf } from "./briefing/landmarks.js";
import { regionOf } from "./briefing/regions.js";
import { stackOf } from "./briefing/stack.js";
import { describeFiles } from "./describe-files.js";
import { directoryKindOf } from "./directory-kind.js";
import { groupFiles } from "./group-files.js";
import { briefOf, repositoriesBelow } from "./joined.js";
import { noteApplies } from "./note.js";
import { rankFiles } from "./rank-files.js";
import { memberOf, recipesOf } from "./recipes.js";
import { makeupOf } from "./roles/makeup.js";
import { plainRoleOf } from "./roles/plain-role.js";
import { examplesOf, packagesAt, provenRoleOf } from "./roles/proven-role.js";
import { statedRoleOf } from "./roles/stated-role.js";
import { rankSymbols } from "./symbols.js";
import { tagsOf } from "./tags.js";
import { describedIn, findConfigPaths, teamWorkflowsOf, wordsFor } from "./team-words.js";
import { findTestPattern } from "./test-pattern.js";
import type { DirectoryInput, DirectoryModel, DirectorySummary } from "./types.js";
import { workflowsOf } from "./workflows.js";

const GUIDE = /^(AGENTS|CLAUDE|CONTRIBUTING)(\.(md|rst|adoc|txt))?$/i;

function guidesOf({ dir, files, folded }: DirectoryInput): string[] {
  const hosted = folded.find(({ name }) => name === ".github")?.files.filter((path) => GUIDE.test(path)) ?? [];
  const own = files.filter(({ name, facts }) => GUIDE.test(name) && !facts.unparsed).map(({ name }) => name);
  return [...own, ...hosted.map((path) => `.github/${path}`)].map((path) => joinPath(dir, path));
}

/** Product code first, and then by name, which no edit disturbs. */
function orderChildren(children: readonly DirectorySummary[]): string[] {
  const rank = ({ kind, region }: DirectorySummary): number =>
    (region.files > 0 ? 0 : 1) + (kind === "product" ? 0 : 1);
  return children.toSorted((a, b) => rank(a) - rank(b) || compareText(a.dir, b.dir)).map(({ dir }) => nameOf(dir));
}

/** Builds the one model from which both of a directory's artifacts are rendered. Each step goes over the files once or twice. */
export function* modelDirectory(input: DirectoryInput): Steps<DirectoryModel> {
  const { dir, children, config } = input;
  const note = input.note && noteApplies(input.note, input.files) ? input.note : undefined;
  const files = yield* rankFiles(input);
  const kind = directoryKindOf(input, files);
  const product = children.filter((child) => child.kind === "product");
  const region = regionOf(
    dir,
    files,
    product.map((child) => child.region),
  );
  const landmarks = landmarksOf(input, files, kind, region);
  const proof = {
    dir,
    region,
    stack: stackOf(
      files,
      product.map(({ stack }) => stack),
    ),
    makeup: makeupOf(
      files,
      children.flatMap((child) => (child.kind === "product" || child.kind === "generated" ? child.makeup : [])),
    ),
    applications: applicationsOf(input, files, landmarks),
  };
  const isApplication = packagesAt(proof).some(({ isProgram }) => isProgram);
  const stated = wordsFor(input, dir) ?? (note?.role?.replace(/\.$/, "") || statedRoleOf(input, files, isApplication));
  const told = stated ?? provenRoleOf(proof, files);
  const role = told ?? plainRoleOf(input, files, kind);
  yield;
  const { near, far } = buildAtlas(input, files, kind, role);
  yield;
  const recipes = kind === "product" ? recipesOf(input, files) : [];
  yield;
  const repositories = repositoriesBelow(input);
  const summary: DirectorySummary = {
    ...proof,
    role,
    stated,
    kind,
    atlas: far,
    region: { ...region, role: told, examples: told ? undefined : examplesOf(proof) },
    landmarks,
    member: memberOf(input, files),
    recipes,
    found: findConfigPaths(input),
    ...(repositories.length > 0 && { repositories }),
  };
  yield;

  const isDescribed = (name: string): boolean => wordsFor(input, joinPath(dir, name)) !== undefined;
  const { single, groups } = groupFiles(files, isDescribed);
  const testPattern = findTestPattern(dir, single);
  yield;
  const [arch, guides] = [archOf(input, files, summary), guidesOf(input)];
  return {
    dir,
    kind,
    role,
    atlas: near,
    children: orderChildren(children),
    isFlat: 2 * files.filter(({ isProduct }) => isProduct).length > summary.region.files,
    described: describedIn(input),
    files: describeFiles(dir, single, role, testPattern),
    groups,
    guides,
    arch: { ...arch, testPattern },
    tags: tagsOf(files, note, config.tagCap),
    symbols: rankSymbols(files, note?.symbols ?? []),
    ...workflowsOf(input, note, teamWorkflowsOf(input, summary.found), summary.recipes),
    summary: dir === ROOT ? { ...summary, brief: briefOf(summary, arch, guides) } : summary,
  };
}
