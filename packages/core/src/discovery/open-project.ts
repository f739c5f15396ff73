import { join } from "node:path";
import { shellWordOf } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import type { Failure } from "../base/results.js";
import { CONFIG_NAME } from "../config/config-name.js";
import { findJoined } from "./find-joined.js";
import { toLeftOut } from "./joined.js";
import { mayJoinOthers, openAlone, type Placed, type Project } from "./project.js";

/** A folder of more is a collection of unrelated projects, such as `~/code`. */
const MAX_REPOSITORIES = 20;

function refuseCollection({ root, gitTop }: Project, example: string): never {
  const narrow = gitTop === undefined ? 'list the others under "ignore"' : 'name fewer under "include"';
  throw new ProjectMapError(
    "refused",
    `${root} holds more than ${MAX_REPOSITORIES} repositories, which is too many to work as one project. ` +
      `Run the command inside one of them (cd ${shellWordOf(example)}). To keep a few together, ${narrow} in ${CONFIG_NAME}.`,
  );
}

function warnOfAbsent(dir: string): Diagnostic {
  const remedy = `Run \`git submodule update --init ${shellWordOf(dir)}\`, or take it out of "include"`;
  const message = `The submodule ${quotePath(dir)} is not checked out, and was left out. ${remedy}.`;
  return { code: "repository-left-out", path: dir, message };
}

/** The project with its joined repositories, and theirs. It is refused if they are too many. */
export function withJoined(top: Project): Promise<Project> {
  let room = MAX_REPOSITORIES;
  let example: string | undefined;
  const open = async (project: Project): Promise<Project> => {
    if (!mayJoinOthers(project)) return project;
    const { root, config, gitTop } = project;
    const { dirs, absent } = await findJoined(root, config, gitTop !== undefined, room);
    example ??= dirs[0];
    room -= dirs.length;
    if (room < 0) refuseCollection(top, example ?? "");
    const joined: Placed[] = [];
    const unopened: Failure[] = [];
    for (const dir of dirs) {
      const inner = await openAlone(join(root, dir), ".").catch((error) => void unopened.push(toLeftOut(dir, error)));
      if (inner) joined.push({ dir, project: await open(inner) });
    }
    return { ...project, joined, unopened, diagnostics: [...project.diagnostics, ...absent.map(warnOfAbsent)] };
  };
  return open(top);
}

/** With `dir`, that directory is the root, whatever lies above it. */
export async function openProject(cwd?: string, dir?: string): Promise<Project> {
  return withJoined(await openAlone(cwd, dir));
}
