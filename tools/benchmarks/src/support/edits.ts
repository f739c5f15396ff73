import { appendFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dirOf, mapPathOf, type PatchMode } from "@project-map/core-model";
import { areaOfFile, kindOf, languageOf } from "@project-map/source-facts";
import { listWithGit } from "./git.js";
import { projectMap, type Run, type Runner } from "./measure.js";

type Lines = Readonly<Record<PatchMode, (id: number) => string>>;

const small = (id: number): string => `// Edit ${id}.`;
const SCRIPT: Lines = { small, structural: (id) => `export function addedExport${id}() {}` };
const LINES: Readonly<Record<string, Lines>> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  go: { small, structural: (id) => `func AddedExport${id}() {}` },
  rust: { small, structural: (id) => `pub fn added_export_${id}() {}` },
  python: { small: (id) => `# Edit ${id}.`, structural: (id) => `def added_export_${id}(): pass` },
};

const PARAMETERS: Readonly<Record<string, string>> = { typescript: ": number", go: " int", rust: ": u8" };

export const NPM_MANIFEST = "package.json";

let edits = 0;

/** The tracked product sources in the languages that can be edited here. */
export function listSources(root: string): string[] {
  const sources = listWithGit(root, "ls-files").filter(
    (path) => kindOf(path) === "source" && areaOfFile(path) === "product" && LINES[languageOf(path) ?? ""],
  );
  if (sources.length === 0) throw new Error(`The repository has no source in ${Object.keys(LINES).join(", ")}.`);
  return sources;
}

/** The source of median size among those that have a pair. `init` must have run. */
export function pickFile(root: string): string {
  const mapped = listSources(root).filter((path) => existsSync(join(root, mapPathOf(dirOf(path)))));
  const sized = mapped.map((path) => ({ path, size: statSync(join(root, path)).size }));
  return sized.sort((a, b) => a.size - b.size)[sized.length >> 1]?.path ?? "";
}

/** Appends a comment, or an exported function. Returns the function's name. */
export function editFile(root: string, path: string, mode: PatchMode): string {
  const line = LINES[languageOf(path) ?? ""]?.[mode](++edits) ?? "";
  appendFileSync(join(root, path), `\n${line}\n`);
  return /\w+(?=\()/.exec(line)?.[0] ?? "";
}

/** Gives a top-level function, whose name is on that line, a new first parameter. */
export function addParameter(root: string, path: string, line: number): void {
  const lines = readFileSync(join(root, path), "utf8").split("\n");
  const parameter = `added${++edits}${PARAMETERS[languageOf(path) ?? ""] ?? ""}, `;
  const rest = lines.splice(line - 1).join("\n");
  writeFileSync(join(root, path), [...lines, rest.replace("(", `(${parameter}`)].join("\n"));
}

/** Renames a function in its own file only. */
export function renameFunction(root: string, path: string, name: string): void {
  const text = readFileSync(join(root, path), "utf8");
  writeFileSync(join(root, path), text.replace(new RegExp(`\\b${name}\\b`, "g"), `${name}Renamed`));
}

/** Edits a file and patches it by name. A patch that did other work than intended must not be timed as this one. */
export function runPatch(run: Runner, root: string, path: string, mode: PatchMode): Run {
  editFile(root, path, mode);
  const result = run(root, projectMap("patch", "--json", path));
  const { patchMode, changed } = JSON.parse(result.stdout) as { patchMode: PatchMode; changed: string[] };
  if (patchMode === mode && changed.includes(path)) return result;
  throw new Error(`The edit of ${path} did not lead to a ${mode} patch: ${result.stdout}`);
}

/** Adds a script to the root's npm manifest, and patches it by name. */
export function runManifestPatch(run: Runner, root: string): Run {
  const path = join(root, NPM_MANIFEST);
  const manifest = JSON.parse(readFileSync(path, "utf8")) as { scripts?: object };
  manifest.scripts = { ...manifest.scripts, [`added-${++edits}`]: "true" };
  writeFileSync(path, JSON.stringify(manifest, null, 2));
  return run(root, projectMap("patch", "--json", NPM_MANIFEST));
}
