import type { FileTraits } from "./file-traits.js";
import { memoise } from "./memoise.js";
import { ancestorsOf, dirOf, nameOf, ROOT } from "./paths.js";

/** What part of a project a path serves. Product code outranks the rest everywhere. */
export type Area = "product" | "tooling" | "docs" | "example" | "test";

const TEST_DIR =
  /^([Tt]ests?|__tests?\w*__|specs?|e2e|cypress|acceptance|testsuite|testFixtures|\w+Tests?)$|^tests?[-_]|[-_.][Tt]ests?$|^__mocks__$/;
const FIXTURE_DIR =
  /^(__\w*(fixture|snapshot)s?__|test[-_]?(data|fixtures|files|assets|resources)|sample[-_]?data)$|[-_.](fixtures|snapshots)$/i;
const EXAMPLE_DIR = /^_?(examples?|samples?|demos?|playgrounds?)$/i;
const DOCS_DIR = /^((\w+[-_])?docs|doc|documentation|website|openspec)$/i;
const TOOLING_DIR = /^(scripts?|(bench(es|marks?)?|perf)([-_].*)?|fuzz|hack|dev|ci)$|^\.|\.benchmarks?$/i;
/** Below one of these, `example` and `docs` are parts of a package name (`com/example`) or of the product. */
const SOURCE_ROOT = /^(src|lib|java|kotlin|scala|pkg|internal|app|Sources)$/;

/** Below these, `test` and `dev` name an environment: `config/packages/test`, `deploy/overlays/dev`. */
const ENVIRONMENTS =
  /(^|\/)((configs?|conf)\/(routes|packages|services|secrets|settings|envs?)|environments|overlays|inventories)\/$/;
const ENVIRONMENT = /^(test|dev|ci|e2e|acceptance|demo|perf)$/;

/** A directory of this name holds the data of tests in any project: `testdata`, `__snapshots__`. */
export function isFixtureName(name: string): boolean {
  return FIXTURE_DIR.test(name);
}

export const areaOfDirectory: (dir: string) => Area = memoise((dir): Area => {
  if (dir === ROOT) return "product";
  let inSource = false;
  const segments = dir.split("/");
  for (const [at, segment] of segments.entries()) {
    if (ENVIRONMENT.test(segment) && !inSource && ENVIRONMENTS.test(`${segments.slice(0, at).join("/")}/`)) continue;
    if (TEST_DIR.test(segment) || isFixtureName(segment)) return "test";
    if (!inSource) {
      if (EXAMPLE_DIR.test(segment)) return "example";
      if (DOCS_DIR.test(segment)) return "docs";
      if (TOOLING_DIR.test(segment)) return "tooling";
    }
    inSource ||= SOURCE_ROOT.test(segment);
  }
  return "product";
});

/**
 * What a folder that is named like tests, or lies in one, is if no code lies in it: `specs` then holds documents, and
 * `config/test` an environment's settings. Undefined where it is for tests whatever it holds.
 */
export function areaWithoutCode(dir: string): Area | undefined {
  const top = [dir, ...ancestorsOf(dir)].findLast((each) => areaOfDirectory(each) === "test");
  if (top === undefined) return undefined;
  if (/^specs?$/.test(nameOf(top))) return "docs";
  return nameOf(top) === "test" && /(^|\/)(configs?|conf|envs?)\//.test(top) ? "product" : undefined;
}

/** A story shows off the component beside it, for Storybook and its like. */
export function isStory(path: string): boolean {
  return /\.stor(y|ies)\.\w+$/.test(path);
}

/** The one definition of a test, which the maps and all queries share: a file that is named as one, or lies among them. */
export function areaOf(path: string, { hasTestName }: Pick<FileTraits, "hasTestName">): Area {
  if (hasTestName) return "test";
  const area = areaOfDirectory(dirOf(path));
  return area === "product" && isStory(path) ? "example" : area;
}

/** The directory is the top of an example or playground tree. */
export function isExampleTop(dir: string): boolean {
  return EXAMPLE_DIR.test(nameOf(dir)) && areaOfDirectory(dir) === "example";
}
