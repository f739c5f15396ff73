/**
 * The one list of agent programs, in the order in which `install` reports them. Each has a folder of this name beside
 * this file, with `hooks.ts` and `setup.ts`. The name is also that of its program, and of its folder `.<name>` in a project.
 */
export const HOST_NAMES: readonly string[] = ["claude", "codex", "gemini", "opencode", "cursor"];
