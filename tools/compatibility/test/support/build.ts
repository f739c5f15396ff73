import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const WORKSPACE = fileURLToPath(new URL("../../../..", import.meta.url));
export const FIXTURES = fileURLToPath(new URL("../../fixtures", import.meta.url));

/** The built command and library of a checkout. */
export function openBuild(checkout: string) {
  const cli = join(checkout, "apps/cli/dist/cli.js");
  return {
    cli,
    dist: join(checkout, "packages/core/dist"),
    loadLibrary: () => import(pathToFileURL(join(checkout, "packages/core/dist/index.js")).href),
    run: (cwd: string, ...args: string[]) =>
      new Promise<{ status: unknown; stdout: string }>((resolve) => {
        execFile(process.execPath, [cli, ...args], { cwd }, (error, stdout) =>
          resolve({ status: error?.code ?? 0, stdout }),
        );
      }),
  };
}

export type Build = ReturnType<typeof openBuild>;
