import { CLI_NAME, findName, isByName, isByPaths, namesOurProgram, type Program } from "./command.js";
import type { Host, Setup, Target } from "./setup.js";

/** `own` is how this copy of project-map is run. Reads no file of the host's. */
export function openHost(
  setup: Setup,
  base: Omit<Target, "host" | "command" | "renew" | "isOurs">,
  own: Program,
): Host {
  const { root, dir } = base;
  const target: Target = {
    ...base,
    host: setup.name,
    command: own,
    // A project's settings may be the whole team's, so the bare name stays there.
    renew: (program) => (isByPaths(program) || (isByName(program) && !root) ? own : program),
    isOurs: (word) => word === own.at(-1) || namesOurProgram(word, root ?? dir),
  };
  return { setup, target };
}

/** The host, with what its settings tell of how they run project-map now. */
export function readHost({ setup, target }: Host): Host {
  const programs = setup.parts(target).flatMap((part) => {
    const program = target.files.inspect(part.path, (text) => part.findProgram?.(text));
    return program ? [program] : [];
  });
  const isPortable = target.root !== undefined && programs.some((program) => !isByPaths(program));
  // A copy that has since been moved, or a launcher of the user's, is known by the server's entry, which runs it too.
  const scripts = programs.map(findName);
  return {
    setup,
    target: {
      ...target,
      command: isPortable ? [CLI_NAME] : target.command,
      isOurs: (word) => scripts.includes(word) || target.isOurs(word),
    },
  };
}
