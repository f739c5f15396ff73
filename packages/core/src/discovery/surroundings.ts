import { type Config, DEFAULT_CONFIG, ROOT } from "@project-map/core-model";
import { loadRootPair, type ReadArtifact, type RootState } from "@project-map/injection-policy";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { openProject, withJoined } from "./open-project.js";
import { findRoot, openAlone, refuseUnmappable } from "./project.js";
import { artifactReader, findInProject } from "./project-files.js";

/** The project as an agent finds it at one moment. */
export interface Surroundings {
  readonly root: string;
  readonly cwd: string;
  /** `cwd` relative to the root. */
  readonly here: string;
  readonly config: Config;
  readonly diagnostics: readonly Diagnostic[];
  readonly read: ReadArtifact;
  readonly pair: RootState;
  /** The root is in no repository, and has some that join it. */
  readonly holdsRepositories?: boolean;
}

type Base = Pick<Surroundings, "root" | "cwd" | "config" | "diagnostics">;

function surroundingsOf({ root, cwd, config, diagnostics }: Base, problem?: string): Surroundings {
  const read = artifactReader(root);
  const pair: RootState = problem === undefined ? loadRootPair(read) : { status: "broken", problem };
  return { root, cwd, config, diagnostics, read, pair, here: findInProject({ root, cwd }, ROOT)?.path ?? ROOT };
}

/** Reads the config and the root pair, and no source. Throws on a broken config. */
export async function openSurroundings(cwd: string | undefined): Promise<Surroundings> {
  return surroundingsOf(await openProject(cwd));
}

/**
 * As `openSurroundings`, for an agent that must be able to go on: a broken config counts as a broken root, and in a
 * directory that is never mapped there is nothing to say. With `root`, that is the root, whatever lies between.
 */
export async function lookAround(cwd: string, root?: string): Promise<Surroundings> {
  try {
    const project = await openAlone(cwd, root);
    refuseUnmappable(project.root);
    // Outside git, this refuses a folder of too many repositories.
    const { joined } = project.gitTop === undefined ? await withJoined(project) : project;
    return { ...surroundingsOf(project), holdsRepositories: joined.length > 0 };
  } catch (error) {
    if (!(error instanceof ProjectMapError)) throw error;
    const base = { root: root ?? findRoot(cwd), cwd, config: DEFAULT_CONFIG, diagnostics: [] };
    if (error.code !== "refused") return surroundingsOf(base, error.message);
    const config: Config = { ...DEFAULT_CONFIG, promptInjectionMode: "off" };
    return { ...surroundingsOf({ ...base, config }), pair: { status: "absent" } };
  }
}
