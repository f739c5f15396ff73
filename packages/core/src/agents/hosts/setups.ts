// Apart from `adapters.ts`, because each hook loads that file, and only `install` and `uninstall` need this one.
import type { Setup, SetupRules } from "../install/setup.js";
import { HOST_NAMES } from "./names.js";

const FOLDERS = import.meta.glob<SetupRules>("./*/setup.ts", { eager: true, import: "setup" });

export const SETUPS: readonly Setup[] = HOST_NAMES.map((name) => ({
  ...(FOLDERS[`./${name}/setup.ts`] as SetupRules),
  name,
}));
