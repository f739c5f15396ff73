import { homedir } from "node:os";
import { join } from "node:path";
import { type Diagnostic, diagnosed } from "../../base/diagnostic.js";
import { messageOf, ProjectMapError } from "../../base/errors.js";
import type { InstallResult } from "../../base/results.js";
import { findRoot, hasRootArtifact, refuseUnmappable } from "../../discovery/project.js";
import { readIfPresent, statOf } from "../../disk/read-file.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { patch } from "../../verbs/patch.js";
import { setup as claude } from "../claude/setup.js";
import { setup as codex } from "../codex/setup.js";
import { setup as cursor } from "../cursor/setup.js";
import { setup as gemini } from "../gemini/setup.js";
import { setup as opencode } from "../opencode/setup.js";
import { CLI_NAME, chooseCommand, findOnPath, toShellCommand } from "./command.js";
import { findStandIns, type StandIns } from "./link-stand-ins.js";
import type { InstallOptions, UninstallOptions } from "./options.js";
import { SettingsFiles } from "./settings-files.js";
import type { Environment, Part, Setup, Target } from "./setup.js";
import { instructionsPart } from "./text-parts.js";

const SETUPS: readonly Setup[] = [claude, codex, gemini, opencode, cursor];
const NAMES = SETUPS.map(({ name }) => name).join(", ");
/** A host's choice among these may have changed since `install`. */
const INSTRUCTIONS_FILES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", "GEMINI.md"];

interface Run extends Pick<InstallResult, "root" | "scope" | "dryRun"> {
  readonly home: string;
  readonly env: Environment;
  readonly command: readonly string[];
  readonly standIns: StandIns;
}

/** The parts that changed a file, by host. */
type Applied = ReadonlyMap<Setup, Part[]>;

async function openRun(options: InstallOptions): Promise<Run> {
  const { cwd = ".", scope = "project", dryRun = false, env = process.env, script } = options;
  if (scope !== "project" && scope !== "user") throw new ProjectMapError("usage", 'scope must be "project" or "user".');
  const root = findRoot(cwd);
  const home = followLinks(env.HOME || homedir()).real;
  if (scope === "project" && root === home) {
    throw new ProjectMapError(
      "refused",
      `${root} is your home directory. Go to a project, or add --user for all projects.`,
    );
  }
  if (scope === "project") refuseUnmappable(root);
  const standIns = scope === "project" ? await findStandIns(root) : new Map();
  return { root, scope, dryRun, home, env, command: chooseCommand(script, env), standIns };
}

function draftFiles({ scope, root, home, standIns }: Run): SettingsFiles {
  return scope === "project" ? new SettingsFiles(root, true, standIns) : new SettingsFiles(home, false, standIns);
}

function targetOf({ root, scope, home, env, command }: Run, setup: Setup): Target {
  if (scope === "project") return { root, dir: join(root, `.${setup.name}`), home, env, command };
  return { root: undefined, dir: setup.userDir(home, env), home, env, command };
}

function findNamed({ hosts = [] }: UninstallOptions): Setup[] | undefined {
  if (!Array.isArray(hosts)) throw new ProjectMapError("usage", 'hosts must be an array, such as ["codex"].');
  const unknown = hosts.find((host) => !SETUPS.some(({ name }) => name === host));
  if (unknown === undefined) return hosts.length > 0 ? SETUPS.filter(({ name }) => hosts.includes(name)) : undefined;
  const aside = unknown === "pi" ? " For pi, install the extension with `pi install`." : "";
  throw new ProjectMapError(
    "usage",
    `There is no host called ${JSON.stringify(unknown)}. Name any of ${NAMES}.${aside}`,
  );
}

function findPresent(run: Run): Setup[] {
  const { home, env } = run;
  const present = SETUPS.filter(
    (setup) => statOf(targetOf(run, setup).dir) ?? statOf(setup.userDir(home, env)) ?? findOnPath(setup.name, env),
  );
  if (present.length > 0) return present;
  throw new ProjectMapError("usage", `Found no agent's program or settings here. Name the ones to set up: ${NAMES}.`);
}

const show = ({ root, scope }: Run, path: string): string => (scope === "project" && pathInside(root, path)) || path;

/** The root pair names the files that came or went. */
async function refreshMaps({ root }: Run, { signal, parseInProcess }: UninstallOptions): Promise<Diagnostic[]> {
  if (!hasRootArtifact(root)) return [];
  const [problem] = await patch({ cwd: root, signal, parseInProcess }).then(
    ({ failures }) => failures.map(({ message }) => message),
    (error: unknown) => [messageOf(error)],
  );
  return problem ? [{ code: "maps-not-refreshed", message: `The maps were not refreshed: ${problem}` }] : [];
}

async function finish(
  run: Run,
  files: SettingsFiles,
  applied: Applied,
  options: UninstallOptions,
): Promise<Omit<InstallResult, "nextSteps">> {
  const { root, scope, dryRun } = run;
  const hosts = [...applied].map(([{ name, title }, parts]) => {
    const changes = [...new Set(parts.map(({ path }) => path))].map((path) => ({
      path: show(run, path),
      action: files.actionOn(path),
      parts: parts.filter((part) => part.path === path).map(({ label }) => label),
    }));
    return { name, title, files: changes.map(({ path }) => path), changes };
  });
  options.signal?.throwIfAborted();
  if (!dryRun) files.save();
  const isProjectChanged = !dryRun && scope === "project" && hosts.some(({ changes }) => changes.length > 0);
  const stale = isProjectChanged ? await refreshMaps(run, options) : [];
  return { root, scope, dryRun, hosts, ...diagnosed([...files.diagnostics, ...stale]) };
}

async function addInstructions(
  run: Run,
  files: SettingsFiles,
  applied: Applied,
  { instructions = true }: InstallOptions,
): Promise<void> {
  if (run.scope === "user" || instructions === false) return;
  const parts = new Map(
    [...applied.keys()].map((setup) => [setup, instructionsPart(setup.instructionsFile(run.root), run.command)]),
  );
  const trial = draftFiles(run);
  const paths = [...parts.values()].filter((part) => trial.apply(part, "add")).map(({ path }) => show(run, path));
  if (paths.length > 0 && !run.dryRun && instructions !== true && !(await instructions(paths))) return;
  for (const [setup, part] of parts) if (files.apply(part, "add")) applied.get(setup)?.push(part);
}

function warnOfPaths({ command, scope }: Run): Diagnostic[] {
  if (command[0] === CLI_NAME) return [];
  const message =
    `This ${CLI_NAME} is not the one on your PATH, so the settings run it as ${toShellCommand(command)}. ` +
    `Before you ${scope === "project" ? "commit them, or " : ""}move either, put it on the PATH and run install again.`;
  return [{ code: "command-not-on-path", message }];
}

export async function setUpHosts(options: InstallOptions): Promise<InstallResult> {
  const run = await openRun(options);
  const setups = findNamed(options) ?? findPresent(run);
  const files = draftFiles(run);
  const add = (setup: Setup): Part[] => setup.parts(targetOf(run, setup)).filter((part) => files.apply(part, "add"));
  const applied: Applied = new Map(setups.map((setup) => [setup, add(setup)]));
  await addInstructions(run, files, applied, options);
  files.diagnostics.push(...warnOfPaths(run));
  const init = `Run \`${toShellCommand([...run.command, "init"])}\``;
  const nextSteps = [
    ...(run.scope === "user" ? [`${init} in each project that is to have maps.`] : []),
    ...(run.scope === "project" && !hasRootArtifact(run.root)
      ? [`${init}, or let the agent: there are no maps yet.`]
      : []),
    ...setups.flatMap((setup) => setup.nextSteps(targetOf(run, setup)).map((step) => `${setup.title}: ${step}`)),
  ];
  return { ...(await finish(run, files, applied, options)), nextSteps };
}

/** A host whose files cannot be read may well be set up. */
function isSetUp(run: Run, setup: Setup): boolean {
  try {
    return setup.parts(targetOf(run, setup)).some((part) => draftFiles(run).apply(part, "remove"));
  } catch {
    return true;
  }
}

/** Hosts share these files, so the lines stay in any that a remaining host reads. */
function removeInstructions(run: Run, files: SettingsFiles, applied: Applied): void {
  const realFileOf = (setup: Setup): string => followLinks(setup.instructionsFile(run.root)).real;
  const needed = SETUPS.filter((setup) => !applied.has(setup) && isSetUp(run, setup)).map(realFileOf);
  const leaving = [...applied].sort(([, a], [, b]) => b.length - a.length);
  const paths = [
    ...leaving.map(([setup]) => realFileOf(setup)),
    ...INSTRUCTIONS_FILES.map((name) => join(run.root, name)),
  ];
  for (const path of paths) {
    const part = instructionsPart(path, run.command);
    const { real } = followLinks(path);
    if (needed.includes(real) || !readIfPresent(real)?.includes(CLI_NAME) || !files.apply(part, "remove")) continue;
    (leaving.find(([setup]) => realFileOf(setup) === real) ?? leaving[0])?.[1].push(part);
  }
}

export async function takeDownHosts(options: UninstallOptions): Promise<InstallResult> {
  const run = await openRun(options);
  const files = draftFiles(run);
  const remove = (setup: Setup): Part[] =>
    setup.parts(targetOf(run, setup)).filter((part) => files.apply(part, "remove"));
  const named = findNamed(options);
  const applied = new Map((named ?? SETUPS).map((setup) => [setup, remove(setup)]));
  if (run.scope === "project") removeInstructions(run, files, applied);
  for (const [setup, parts] of applied) if (!named && parts.length === 0) applied.delete(setup);
  const hasMaps = run.scope === "project" && hasRootArtifact(run.root);
  const nextSteps = hasMaps ? [`The maps stay. \`${CLI_NAME} clean\` removes them.`] : [];
  return { ...(await finish(run, files, applied, options)), nextSteps };
}
