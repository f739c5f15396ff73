import { homedir } from "node:os";
import { join } from "node:path";
import { type Diagnostic, diagnosed } from "../../base/diagnostic.js";
import { messageOf, ProjectMapError } from "../../base/errors.js";
import type { InstallResult } from "../../base/results.js";
import { findRoot, hasRootArtifact, refuseUnmappable } from "../../discovery/project.js";
import { statOf } from "../../disk/read-file.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { MAP_NOTHING_NEW, patchBy } from "../../verbs/patch.js";
import { HOST_NAMES } from "../hosts/names.js";
import { SETUPS } from "../hosts/setups.js";
import { CLI_NAME, chooseCommand, type Environment, findOnPath, isByName, toShellCommand } from "./command.js";
import { planInstructions, planRemoval } from "./instructions.js";
import { findStandIns, type StandIns } from "./link-stand-ins.js";
import { listTracked, type TrackedFile } from "./list-tracked.js";
import { openHost, readHost } from "./open-host.js";
import type { InstallOptions, UninstallOptions } from "./options.js";
import { SettingsFiles } from "./settings-files.js";
import { AGENTS_FILE_USES, type Files, type Host, type Part, type Place, type Setup } from "./setup.js";

const NAMES = HOST_NAMES.join(", ");

interface Run extends Pick<InstallResult, "root" | "scope" | "dryRun"> {
  readonly home: string;
  readonly env: Environment;
  readonly command: readonly string[];
  readonly tracked: readonly TrackedFile[];
  readonly standIns: StandIns;
}

/** The parts that changed a file, by host. */
type Applied = ReadonlyMap<Setup, Part[]>;

async function openRun(options: InstallOptions): Promise<Run> {
  const { cwd = ".", scope = "project", dryRun = false, env = process.env, script } = options;
  if (scope !== "project" && scope !== "user") throw new ProjectMapError("usage", 'scope must be "project" or "user".');
  const root = findRoot(cwd);
  // On Windows the hosts ignore `HOME`, which is often set to a network drive for git's sake.
  const home = followLinks((process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir()).real;
  if (scope === "project" && root === home) {
    throw new ProjectMapError(
      "refused",
      `${root} is your home directory. Go to a project, or add --user for all projects.`,
    );
  }
  if (scope === "project") refuseUnmappable(root);
  const tracked = scope === "project" ? await listTracked(root) : [];
  const standIns = findStandIns(root, tracked);
  return { root, scope, dryRun, home, env, command: chooseCommand(script, env), tracked, standIns };
}

function draftFiles({ scope, root, home, standIns }: Run): SettingsFiles {
  return scope === "project" ? new SettingsFiles(root, true, standIns) : new SettingsFiles(home, false, standIns);
}

function dirOf({ root, scope, home, env }: Run, setup: Setup): string {
  return scope === "project" ? join(root, `.${setup.name}`) : setup.userDir(home, env);
}

function hostOf(run: Run, files: Files, setup: Setup): Host {
  const { root, scope, home, env, command } = run;
  return openHost(
    setup,
    { root: scope === "project" ? root : undefined, dir: dirOf(run, setup), home, env, files },
    command,
  );
}

function findNamed({ hosts = [] }: UninstallOptions): Setup[] | undefined {
  if (!Array.isArray(hosts)) throw new ProjectMapError("usage", 'hosts must be an array, such as ["codex"].');
  const unknown = hosts.find((host) => !HOST_NAMES.includes(host));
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
    (setup) => statOf(dirOf(run, setup)) ?? statOf(setup.userDir(home, env)) ?? findOnPath(setup.name, env),
  );
  if (present.length > 0) return present;
  throw new ProjectMapError("usage", `Found no agent's program or settings here. Name the ones to set up: ${NAMES}.`);
}

const show = ({ root, scope }: Run, path: string): string => (scope === "project" && pathInside(root, path)) || path;

/** The root pair lists the settings files, so it is patched after any are added or removed. */
async function refreshMaps({ root }: Run, { signal, parseInProcess }: UninstallOptions): Promise<Diagnostic[]> {
  if (!hasRootArtifact(root)) return [];
  const [problem] = await patchBy(MAP_NOTHING_NEW, { cwd: root, signal, parseInProcess }).then(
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

const placeOf = ({ root, home, env, tracked }: Run, files: Files): Place => ({ root, home, env, tracked, files });

function addInstructions(run: Run, files: SettingsFiles, hosts: readonly Host[]): [Setup, Part][] {
  const all = SETUPS.map((setup) => hostOf(run, files, setup));
  return AGENTS_FILE_USES.flatMap((use) => hosts.filter(({ setup }) => setup.readsAgentsFile === use)).flatMap((host) =>
    planInstructions(host, all, placeOf(run, files))
      .filter((part) => files.apply(part, "add"))
      .map((part): [Setup, Part] => [host.setup, part]),
  );
}

async function wantsInstructions(run: Run, hosts: readonly Host[], { instructions = true }: InstallOptions) {
  if (run.scope === "user" || instructions === false) return false;
  if (instructions === true || run.dryRun) return true;
  const paths = addInstructions(run, draftFiles(run), hosts).map(([, { path }]) => show(run, path));
  return paths.length === 0 || instructions(paths);
}

function warnOfPaths({ command, scope, env }: Run, hosts: readonly Host[]): Diagnostic[] {
  if (isByName(command)) return [];
  const written =
    `This ${CLI_NAME} is not the one on your PATH, so the settings run it as ${toShellCommand(command)}. ` +
    `Before you ${scope === "project" ? "commit them, or " : ""}move either, put it on the PATH and run install again.`;
  const kept =
    `The project's settings keep their own way to run ${CLI_NAME}, which suits every machine. ` +
    `There is no ${CLI_NAME} on your PATH, so put this one there for them to find it.`;
  const isWritten = hosts.some(({ target }) => !isByName(target.command));
  if (!isWritten && findOnPath(CLI_NAME, env)) return [];
  return [{ code: "command-not-on-path", message: isWritten ? written : kept }];
}

function applyParts(files: SettingsFiles, hosts: readonly Host[], direction: "add" | "remove"): Map<Setup, Part[]> {
  return new Map(
    hosts.map(({ setup, target }) => [setup, setup.parts(target).filter((part) => files.apply(part, direction))]),
  );
}

export async function setUpHosts(options: InstallOptions): Promise<InstallResult> {
  const run = await openRun(options);
  const setups = findNamed(options) ?? findPresent(run);
  const readHosts = (files: Files): Host[] => setups.map((setup) => readHost(hostOf(run, files, setup)));
  // The question comes first, since a host may change its settings while the user thinks.
  const isGuided = await wantsInstructions(run, readHosts(draftFiles(run)), options);
  const files = draftFiles(run);
  const hosts = readHosts(files);
  const applied = applyParts(files, hosts, "add");
  if (isGuided) for (const [setup, part] of addInstructions(run, files, hosts)) applied.get(setup)?.push(part);
  files.diagnostics.push(...warnOfPaths(run, hosts));
  const init = `Run \`${toShellCommand([...run.command, "init"])}\``;
  const nextSteps = [
    ...(run.scope === "user" ? [`${init} in each project that is to have maps.`] : []),
    ...(run.scope === "project" && !hasRootArtifact(run.root)
      ? [`${init}, or let the agent: there are no maps yet.`]
      : []),
    ...hosts.flatMap(({ setup, target }) => setup.nextSteps(target).map((step) => `${setup.title}: ${step}`)),
  ];
  return { ...(await finish(run, files, applied, options)), nextSteps };
}

/** Whether any of our parts is in the host's files. If they cannot be read, it is assumed to be. */
function isSetUp(run: Run, setup: Setup): boolean {
  const trial = draftFiles(run);
  try {
    return applyParts(trial, [readHost(hostOf(run, trial, setup))], "remove").get(setup)?.length !== 0;
  } catch {
    return true;
  }
}

function removeInstructions(run: Run, files: SettingsFiles, hosts: readonly Host[], applied: Applied): void {
  const countOf = ({ setup }: Host): number => applied.get(setup)?.length ?? 0;
  const leaving = hosts.toSorted((a, b) => countOf(b) - countOf(a));
  const staying = SETUPS.filter((setup) => !applied.has(setup) && isSetUp(run, setup));
  const plan = planRemoval(
    leaving,
    staying.map((setup) => hostOf(run, files, setup)),
    SETUPS,
    placeOf(run, files),
  );
  for (const [{ setup }, part] of plan) if (files.apply(part, "remove")) applied.get(setup)?.push(part);
}

export async function takeDownHosts(options: UninstallOptions): Promise<InstallResult> {
  const run = await openRun(options);
  const files = draftFiles(run);
  const named = findNamed(options);
  const hosts = (named ?? SETUPS).map((setup) => readHost(hostOf(run, files, setup)));
  const applied = applyParts(files, hosts, "remove");
  if (run.scope === "project") removeInstructions(run, files, hosts, applied);
  for (const [setup, parts] of applied) if (!named && parts.length === 0) applied.delete(setup);
  const hasMaps = run.scope === "project" && hasRootArtifact(run.root);
  const nextSteps = hasMaps ? [`The maps stay. \`${CLI_NAME} clean\` removes them.`] : [];
  return { ...(await finish(run, files, applied, options)), nextSteps };
}
