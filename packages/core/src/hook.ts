// The face that the CLI's first file is built from. It is not published, and is apart so that a hook loads little else.
export { runHook } from "./agents/hook/run-hook.js";
