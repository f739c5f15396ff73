import { areaOfDirectory, areaWithoutCode, isExampleTop, isFixtureName } from "../area.js";
import { dirOf, nameOf } from "../paths.js";
import { HOLDS } from "./census.js";

/** Why a directory gets no pair. */
export type FoldReason =
  | "dot-directory"
  | "vendored"
  | "fixtures"
  | "templates"
  | "served files"
  | "Android resources"
  | "assets"
  | "embedded"
  | "build output"
  | "example"
  | "separate project"
  | "nested repository";

/** A compiler puts every file of a directory into the program, or some files that would include the artifacts. */
export type Embedding = "whole" | "artifacts";

export interface Candidate {
  readonly dir: string;
  readonly census: number;
  /** The names of the files beside the directory. */
  readonly neighbours: readonly string[];
}

const DEPENDENCIES =
  /^(_?vendor(ed)?|third[-_]?party|3rd[-_]?party|bower_components|jspm_packages|Carthage|site-packages|venv|__pycache__)$/i;
/** Among features, pages or a JVM project's packages, `vendor` means a supplier. */
const SUPPLIER =
  /(^|\/)(features|modules|domains?|pages|routes|screens|controllers|handlers|services|models|entities|api|src\/app|src\/main\/(java|kotlin)\/.+)\/vendor$/i;
const INSTALLS_TO_VENDOR = /^(go\.mod|composer\.json|Gemfile|Cargo\.toml|package\.json)$/;
const MAYBE_DEPENDENCIES = /^(deps|external|extern)$/;
const MAYBE_FIXTURES = /^_?(fixtures?|snapshots?|golden|goldens|cassettes|corpus|baselines?)$/i;
const TEST_DATA = /^(data|resources|samples?|cases|inputs?|expected)$/i;
const CASE_STATE = /^(in|out|before|after|input|output|expected)$/;
const TEMPLATES =
  /^_?(templates?|scaffolds?|skeletons?|boilerplates?|stubs|blueprints)$|^(template|starter)[-_]|[-_](template|starter)$|\{\{.*\}\}/i;
const SERVED = /^(public|static|wwwroot)$/;
const WEB_APP =
  /^((vite|next|nuxt|svelte|astro|remix|gatsby|docusaurus|webpack|vue)[.-]config\.|index\.html$|angular\.json$|hugo\.|artisan$|config\.ru$)/;
const OUTPUT = /^(build|out|target|obj|coverage|_site|_build)$/;
const BUNDLE = /\.(xcassets|xcodeproj|xcworkspace|lproj|framework|xcframework|egg-info)$/;

/** A name alone folds a directory only where no project uses that name for its product. */
export function foldReasonOf({ dir, census, neighbours }: Candidate): FoldReason | undefined {
  const name = nameOf(dir);
  const holds = (bits: number): boolean => (census & bits) !== 0;
  const inTests = areaOfDirectory(dir) === "test";
  const inSource = /(^|\/)(src|lib|pkg|internal|app|packages|crates)\//.test(dir);
  const isProduct = inSource && !inTests && holds(HOLDS.directSource);

  if (name.startsWith(".")) return "dot-directory";
  if (holds(HOLDS.directProjectConfig)) return "separate project";
  if (isExampleTop(dirOf(dir))) return "example";
  const isSupplier =
    SUPPLIER.test(dir) &&
    holds(HOLDS.source) &&
    !holds(HOLDS.manifest | HOLDS.buildOutput) &&
    !neighbours.some((neighbour) => INSTALLS_TO_VENDOR.test(neighbour));
  if ((DEPENDENCIES.test(name) && !isSupplier) || name === "Pods") return "vendored";
  if (MAYBE_DEPENDENCIES.test(name) && !inSource && !holds(HOLDS.directSource)) return "vendored";
  if (isFixtureName(name) || (MAYBE_FIXTURES.test(name) && !isProduct)) return "fixtures";
  if (inTests && (/^fixtures?[-_]/.test(name) || (CASE_STATE.test(name) && holds(HOLDS.manifest)))) return "fixtures";
  // A folder without code among tests is their data. In `specs` it is more often the documents of one feature.
  const isInSpecs = /(^|\/)specs\//.test(dir) && areaWithoutCode(dir) === "docs";
  const isAmongTests = areaOfDirectory(dirOf(dir)) === "test" && !isInSpecs;
  if (inTests && (TEST_DATA.test(name) ? !holds(HOLDS.directSource) : !holds(HOLDS.source) && isAmongTests))
    return "fixtures";
  if (TEMPLATES.test(name) && isScaffolding(dir, holds, inSource)) return "templates";
  if (SERVED.test(name)) {
    const browserOnly = !holds(HOLDS.authoredSource) && (!holds(HOLDS.source) || holds(HOLDS.markup | HOLDS.asset));
    if (browserOnly || neighbours.some((neighbour) => WEB_APP.test(neighbour))) return "served files";
  }
  if (
    name === "res" &&
    (neighbours.includes("AndroidManifest.xml") || (/(^|\/)src\/\w+\/res$/.test(dir) && !holds(HOLDS.source)))
  ) {
    return "Android resources";
  }
  if (!holds(HOLDS.authoredSource) && (name === "dist" || (OUTPUT.test(name) && holds(HOLDS.buildOutput))))
    return "build output";
  // A compiler that turns a resources folder into a package copies every file in it.
  if (/(^|\/)src\/\w+\/resources$/.test(dir) && !holds(HOLDS.source)) return "assets";
  if (BUNDLE.test(name) || (holds(HOLDS.asset) && !holds(HOLDS.text))) return "assets";
  return undefined;
}

/** Whether the name alone suggests that a repository below the directory is a dependency, a fixture or a build's download. */
export function holdsOthersCode(dir: string): boolean {
  return foldReasonOf({ dir, census: HOLDS.buildOutput, neighbours: [] }) !== undefined;
}

/** A pattern such as `*.md` costs a directory of code no pair: it is easily narrowed, and `init` says how. */
export function isFoldedByEmbedding(embedding: Embedding | undefined, census: number): boolean {
  return embedding === "whole" || (embedding === "artifacts" && (census & HOLDS.source) === 0);
}

/** A scaffold is a project of its own or holds no code; `packages/template-engine` and `src/templates/*.tsx` are product. */
function isScaffolding(dir: string, holds: (bits: number) => boolean, inSource: boolean): boolean {
  if (/(^|\/)(packages|crates|libs)$/.test(dirOf(dir)) && holds(HOLDS.directManifest)) return false;
  if (holds(HOLDS.manifest) || !holds(HOLDS.source) || dir.includes("{{")) return true;
  return !holds(HOLDS.directSource) && (holds(HOLDS.markup) || !inSource);
}
