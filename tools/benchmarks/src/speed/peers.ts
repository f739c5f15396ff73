import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";

const PACKAGES = ["@colbymchenry/codegraph@1.6.1", "repomix@1.19.0"];

/** No telemetry, update check, download or background process. Repomix has none to turn off. */
export const CODEGRAPH_ENV = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_TELEMETRY: "0",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
  CODEGRAPH_NO_DAEMON: "1",
};

export interface Peers {
  readonly codegraph: readonly string[];
  readonly repomix: readonly string[];
}

/** Installs the peers into `dir` unless they are there. Both run on the Node 24 that codegraph ships. */
export function installPeers(dir: string): Peers {
  const bundle = join(dir, `node_modules/@colbymchenry/codegraph-${process.platform}-${process.arch}`);
  const repomix = join(dir, "node_modules/repomix/bin/repomix.cjs");
  if (!existsSync(bundle) || !existsSync(repomix)) {
    mkdirSync(dir, { recursive: true });
    const flags = ["--prefix", dir, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", ...flags, ...PACKAGES], { stdio: ["ignore", 2, 2] });
  }
  // The launcher is called directly, which spares codegraph the start of its npm shim.
  return { codegraph: [join(bundle, "bin/codegraph")], repomix: [join(bundle, "node"), repomix] };
}
