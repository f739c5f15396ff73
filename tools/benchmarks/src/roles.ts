import { parseArgs } from "node:util";
import { ancestorsOf, dirOf, isProductSource, MAP_NAME, nameOf } from "@project-map/core-model";
import { parseArtifact } from "@project-map/renderer";
import { traitsOf } from "@project-map/source-facts";
import { readArtifacts } from "./support/artifacts.js";
import { listWithGit } from "./support/git.js";
import { runProgram } from "./support/program.js";

const USAGE = "Usage: roles <mapped repository…> [--explain]";
const LARGE = 30;
const MAX_LISTING_SHARE = 0.25;
const LISTING = /^(Source|Files|Tooling|Documentation|Examples|Tests|Migrations|Locales|Generated code): /;

interface Described {
  readonly dir: string;
  readonly files: number;
  readonly role: string;
}

/** The directories that have a pair, and product source files at or below them. */
function readRoles(root: string): Described[] {
  const artifacts = [...readArtifacts(root)].filter(([path]) => nameOf(path) === MAP_NAME);
  if (artifacts.length === 0) throw new Error(`${root} has no maps. Run \`project-map init\` there first.`);
  const mapped = new Set(artifacts.map(([path]) => dirOf(path)));
  const counts = new Map<string, number>();
  for (const path of listWithGit(root, "ls-files", "--cached", "--others", "--exclude-standard")) {
    if (!mapped.has(dirOf(path)) || !isProductSource(path, traitsOf)) continue;
    for (const dir of ancestorsOf(path)) counts.set(dir, (counts.get(dir) ?? 0) + 1);
  }
  return artifacts.flatMap(([path, text]) => {
    const [dir, parsed] = [dirOf(path), parseArtifact(text, "map")];
    const [files, role] = [counts.get(dir), parsed.status === "ok" ? parsed.artifact.sections.role?.[0] : undefined];
    return files && role ? [{ dir, files, role }] : [];
  });
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { explain: { type: "boolean" } } });
  if (positionals.length === 0) throw new Error(USAGE);
  const reports = positionals.map((root) => {
    const roles = readRoles(root);
    if (values.explain) for (const { dir, files, role } of roles) console.error([root, dir, files, role].join("\t"));
    const large = roles.filter(({ files }) => files >= LARGE);
    return { root, large: large.length, listings: large.filter(({ role }) => LISTING.test(role)).length };
  });
  for (const report of reports) console.log(JSON.stringify(report));
  const sum = (key: "large" | "listings"): number => reports.reduce((total, report) => total + report[key], 0);
  return sum("listings") <= sum("large") * MAX_LISTING_SHARE;
});
