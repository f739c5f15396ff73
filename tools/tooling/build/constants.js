import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const WORKSPACE = fileURLToPath(new URL("../../..", import.meta.url));

export function readManifest(dir) {
  return JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
}

function listSources(dir) {
  return readdirSync(join(dir, "src"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(ts|json|scm)$/.test(entry.name))
    .map((entry) => relative(WORKSPACE, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !path.includes("/test/"));
}

/** Covers all code that can shape a cache entry. Line endings are left out, so that every checkout agrees. */
function hashGenerator() {
  const core = join(WORKSPACE, "packages/core");
  const siblings = Object.keys(readManifest(core).devDependencies)
    .filter((name) => name.startsWith("@project-map/") && name !== "@project-map/test-support")
    .map((name) => join(WORKSPACE, "packages", name.slice("@project-map/".length)));
  const hash = createHash("sha256");
  for (const path of ["pnpm-lock.yaml", ...[core, ...siblings].flatMap(listSources)].sort()) {
    hash.update(`${path}\0${readFileSync(join(WORKSPACE, path), "utf8").replaceAll("\r\n", "\n")}\0`);
  }
  return hash.digest("hex").slice(0, 16);
}

/** The global constants of the package in `dir`, as a bundler's `define` option. */
export function defineConstants(dir) {
  return {
    __VERSION__: JSON.stringify(readManifest(dir).version),
    __GENERATOR__: JSON.stringify(hashGenerator()),
  };
}
