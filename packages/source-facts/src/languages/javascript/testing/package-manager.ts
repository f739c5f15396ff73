import { settleManifest } from "../../../testing/test-command.js";
import type { TestProject } from "../../../testing/test-run.js";

export type Manager = "npm" | "pnpm" | "yarn" | "bun";

/** What starts a program of the package's dependencies. */
export const EXEC: Readonly<Record<Manager, string>> = { npm: "npx", pnpm: "pnpm exec", yarn: "yarn", bun: "bunx" };

/** From the `packageManager` of a `package.json`. */
export function namedManagerOf(field: unknown): Manager | undefined {
  return (["npm", "pnpm", "yarn", "bun"] as const).find((name) => String(field).startsWith(`${name}@`));
}

/** The manager that the lock files show, as they do for the maps. Undefined for npm, which is also the default. */
export function lockedManagerOf(dir: string, project: TestProject): Manager | undefined {
  const { runner } = settleManifest({ ecosystem: "npm", runner: "npm run" }, dir, project);
  return (["pnpm", "yarn", "bun"] as const).find((name) => runner === `${name} run`);
}

/** `bun test` would start Bun's own runner instead of the script. */
export function scriptCommandOf(manager: Manager, script: string): string {
  return script === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${script}`;
}
