import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { init, patch } from "@project-map/core";
import { readArtifacts } from "../support/artifacts.js";
import { editFile, listSources } from "../support/edits.js";
import { listWithGit } from "../support/git.js";
import { projectMap } from "../support/measure.js";
import type { Random } from "./random.js";

const CACHE = ".pi-project-map/cache";
const COMMANDS = [["init"], ["patch"], ["patch", "FILES"], ["validate", "--fix"], ["context", "added export"]];
const EDITED_FILES = 4;
/** About as many entries as such a patch makes and removes among the temporary files. */
const TEMPORARY_EVENTS = 40;

export interface Kill {
  readonly command: string;
  readonly heldLock: boolean;
  /** Some artifacts were old and some new. */
  readonly wasWriting: boolean;
  /** Artifacts whose bytes were neither the old ones nor the new. */
  readonly torn: readonly string[];
  /** After the next patch: artifacts that differ from the twin's, and files left over. */
  readonly unrecovered: readonly string[];
}

type Moment = { readonly milliseconds: number } | { readonly events: number };

/** Returns whether the command was still running at that moment, and for how long it ran. */
async function runUntil(root: string, args: string[], moment?: Moment): Promise<{ killed: boolean; took: number }> {
  const [program = "", ...rest] = projectMap(...args, "--quiet");
  const started = Date.now();
  const child = spawn(program, rest, { cwd: root, env: { PATH: process.env.PATH }, stdio: ["ignore", "ignore", 2] });
  const kill = (): boolean => child.kill("SIGKILL");
  let left = moment && "events" in moment ? moment.events : Number.POSITIVE_INFINITY;
  const watcher = watch(join(root, CACHE, "tmp"), () => --left === 0 && kill());
  const timer = moment && "milliseconds" in moment ? setTimeout(kill, moment.milliseconds) : undefined;
  const [code, signal] = await once(child, "exit");
  clearTimeout(timer);
  watcher.close();
  if (code) throw new Error(`project-map ${args.join(" ")} exited with ${code}.`);
  return { killed: signal === "SIGKILL", took: Date.now() - started };
}

/** Adds exports, and adds or removes a directory, alike in both clones. Returns the paths. */
function editBoth(root: string, twin: string, sources: readonly string[], random: Random): string[] {
  const edited = Array.from({ length: EDITED_FILES }, () => random.pick(sources));
  for (const path of edited) {
    editFile(root, path, "structural");
    copyFileSync(join(root, path), join(twin, path));
  }
  const added = `added${random.pick([1, 2, 3])}/main.py`;
  for (const path of [join(root, added), join(twin, added)]) {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path)) rmSync(path);
    else writeFileSync(path, "def main(): pass\n");
  }
  return [...edited, added];
}

function listDifferent(a: ReadonlyMap<string, string>, b: ReadonlyMap<string, string>): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((path) => a.get(path) !== b.get(path));
}

function listLeftOver(root: string): string[] {
  const untracked = listWithGit(root, "ls-files", "-o", "--exclude-standard").filter(
    (path) => !/^added\d\//.test(path),
  );
  const lock = existsSync(join(root, CACHE, "lock")) ? ["lock"] : [];
  return [...untracked, ...lock, ...readdirSync(join(root, CACHE, "tmp"))];
}

/**
 * Kills commands in `root` without end, and compares it with `twin`, a clone in which nothing is killed. Writing takes
 * a small share of a command's time, so every second kill is timed by the temporary files instead of the clock.
 */
export async function* killCommands(root: string, twin: string, random: Random): AsyncGenerator<Kill> {
  for (const cwd of [root, twin]) await init({ cwd });
  const sources = listSources(root);
  const durations = new Map<readonly string[], number>();
  for (let kills = 0; ; ) {
    const before = readArtifacts(root);
    const files = editBoth(root, twin, sources, random);
    await patch({ cwd: twin });
    const after = readArtifacts(twin);

    const command = random.pick(COMMANDS);
    const duration = durations.get(command);
    const moment =
      kills % 2 === 1
        ? { events: Math.ceil(random.fraction() * TEMPORARY_EVENTS) }
        : { milliseconds: random.fraction() * (duration ?? 0) };
    const args = command.flatMap((word) => (word === "FILES" ? files : word));
    // A command's first run only tells how long it takes.
    const { killed, took } = await runUntil(root, args, duration === undefined ? undefined : moment);
    if (!killed) durations.set(command, took);
    const found = readArtifacts(root);
    const [notOld, notNew] = [listDifferent(found, before), listDifferent(found, after)];
    const heldLock = existsSync(join(root, CACHE, "lock"));

    await runUntil(root, ["patch", ...files]);
    const unrecovered = [...listDifferent(readArtifacts(root), after), ...listLeftOver(root)];
    if (!killed && unrecovered.length > 0) throw new Error(`Wrong without a kill: ${unrecovered.join(", ")}`);
    if (!killed) continue;
    kills++;
    const torn = notOld.filter((path) => notNew.includes(path));
    yield { command: args.join(" "), heldLock, wasWriting: notOld.length > 0 && notNew.length > 0, torn, unrecovered };
  }
}
