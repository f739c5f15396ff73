// Keeps the maps out of packages and sites. JSON has no room for a marker, and a team may have written the same line
// itself, so a ledger says which lines are this checkout's to take back.
import { accessSync, constants, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quotePath } from "@project-map/renderer";
import { describeWriteError, guardWrite, messageOf, systemCode } from "../base/errors.js";
import type { Adjustment, Failure } from "../base/results.js";
import type { Leak } from "../diagnostics/neighbour-check.js";
import type { Exclusion } from "../diagnostics/neighbours/neighbour.js";
import { OFFLINE, runGit } from "../discovery/git.js";
import type { Project } from "../discovery/project.js";
import { overwrite } from "../disk/overwrite.js";
import { readIfPresent, statOf } from "../disk/read-file.js";
import { followLinks, pathInside } from "../disk/real-path.js";
import { LEDGER } from "../disk/state-dir.js";
import { writeAtomically } from "../disk/write-file.js";
import type { Made } from "./edit-toml.js";

const BOM = "\xEF\xBB\xBF";

/** Its `file` counts from the root. */
interface Added extends Exclusion {
  readonly tool: string;
  readonly made: Made;
}

const identify = ({ file, key, entry }: Exclusion): string => JSON.stringify([file, key, entry]);

function readLedger(root: string): Added[] {
  try {
    const isOurs = ({ file, entry }: Added): boolean => typeof file === "string" && /\.pi-(project-)?map/.test(entry);
    return (JSON.parse(readIfPresent(join(root, LEDGER)) ?? "[]") as Added[]).filter(isOurs);
  } catch {
    return [];
  }
}

function saveLedger(root: string, ledger: readonly Added[]): void {
  const path = join(root, LEDGER);
  if (ledger.length === 0) rmSync(path, { force: true });
  else writeAtomically(path, `${JSON.stringify(ledger, null, 2)}\n`, root);
}

/** The file's text as Latin-1, which carries any other bytes through unchanged, and a way to replace it. */
function openSettings(root: string, file: string) {
  const { real, exists } = followLinks(join(root, file));
  if (pathInside(root, real) === undefined) throw new Error("it lies outside the project");
  if (!exists && statOf(real)) throw new Error("it is a broken link");
  if (exists && !statOf(real)?.isFile()) throw new Error("it is no file");
  const whole = exists ? readFileSync(real, "latin1") : undefined;
  if (whole?.includes("\0")) throw new Error("it is not UTF-8 text");
  const bom = whole?.startsWith(BOM) ? BOM : "";
  const save = (text: string | undefined): void => {
    if (exists) accessSync(real, constants.W_OK);
    if (text === undefined) rmSync(real);
    else if (exists) overwrite(real, Buffer.from(bom + text, "latin1"));
    else writeFileSync(real, text, { flag: "wx", encoding: "latin1" });
  };
  return { text: whole?.slice(bom.length), save };
}

function describeFailure(file: string, error: unknown): string {
  const name = quotePath(file);
  return systemCode(error) ? describeWriteError(name, error) : `Cannot change ${name}: ${messageOf(error)}.`;
}

/** One for each file and tool. */
function summarise(changes: readonly Added[], action: Adjustment["action"]): Adjustment[] {
  const unique = new Map(changes.map(({ file, tool }) => [`${tool} ${file}`, { path: file, tool }]));
  return [...unique.values()].map((each) => ({ kind: "exclusion", action, ...each }));
}

/** Applies each remedy that is an exclusion. `problems` says, by file, why one could not be. */
export async function addExclusions(
  root: string,
  leaks: readonly Leak[],
): Promise<{ adjusted: Adjustment[]; problems: Map<string, string> }> {
  const problems = new Map<string, string>();
  const due = new Map<string, Exclusion & { readonly tool: string }>();
  for (const { tool, exclusions } of leaks) for (const each of exclusions) due.set(identify(each), { ...each, tool });
  if (due.size === 0) return { adjusted: [], problems };
  const { addExclusion, removeExclusion } = await import("./edit-settings.js");
  const ledger = new Map(readLedger(root).map((each) => [identify(each), each]));
  const added: Added[] = [];
  for (const [id, exclusion] of due) {
    try {
      const { text, save } = openSettings(root, exclusion.file);
      const known = ledger.get(id);
      // A later rule may have overridden our entry, which then moves to the end.
      const after = addExclusion(known && text ? removeExclusion(text, known, known.made) : text, exclusion);
      if (after.text === text) continue;
      save(after.text);
      const record = { ...exclusion, made: after.made };
      added.push(record);
      ledger.set(id, record);
    } catch (error) {
      problems.set(exclusion.file, describeFailure(exclusion.file, error));
    }
  }
  guardWrite(LEDGER, () => saveLedger(root, [...ledger.values()]));
  return { adjusted: summarise(added, "add"), problems };
}

/** Once it is committed, it is the team's, and keeps their maps out of the package too. */
async function isCommitted({ root, gitTop }: Project, { file, entry }: Added, text: string): Promise<boolean> {
  if (gitTop === undefined) return false;
  const blob = (await runGit(root, [...OFFLINE, "rev-parse", "--quiet", "--verify", `HEAD:./${file}`]))?.trim();
  const committed = blob ? await runGit(root, [...OFFLINE, "cat-file", "blob", blob], undefined, "latin1") : undefined;
  return committed?.includes(entry) === true && committed.split(entry).length >= text.split(entry).length;
}

/** Takes back what `addExclusions` added, last first. What fails stays in the ledger for the next try. */
export async function removeExclusions(project: Project): Promise<{ adjusted: Adjustment[]; failures: Failure[] }> {
  const { root } = project;
  const ledger = readLedger(root);
  const [removed, kept, failures] = [[] as Added[], [] as Added[], [] as Failure[]];
  for (const each of ledger.toReversed()) {
    const { removeExclusion } = await import("./edit-settings.js");
    try {
      const { text, save } = openSettings(root, each.file);
      if (!text || (await isCommitted(project, each, text))) continue;
      const after = removeExclusion(text, each, each.made);
      if (after === text) continue;
      save(after);
      removed.unshift(each);
    } catch (error) {
      kept.unshift(each);
      failures.push({
        path: each.file,
        message: `${describeFailure(each.file, error)} It still holds our ${each.entry}`,
      });
    }
  }
  guardWrite(LEDGER, () => saveLedger(root, kept));
  return { adjusted: summarise(removed, "remove"), failures };
}
