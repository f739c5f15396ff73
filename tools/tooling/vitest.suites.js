// Divides a package's test files: `npm run test:slow` runs those named `*.slow.test.ts`, and `npm test` all others.
import { readdirSync, readFileSync } from "node:fs";
import shared from "./vitest.shared.js";

const SLOW = "**/*.slow.test.ts";
/** A file that replaces a module, or says `// @own-process` because it needs the modules as they first load. */
const NEEDS_OWN_PROCESS = /^\s*vi\.(mock|doMock)\(|^\/\/ @own-process\b/m;

function listTestFiles(dir) {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = dir === "." ? entry.name : `${dir}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === "node_modules" ? [] : listTestFiles(path);
    return path.endsWith(".test.ts") ? [path] : [];
  });
}

/**
 * The config of the package in the current directory. Its files share their processes, because importing the sources and
 * compiling the grammars again would take longer than most files' tests.
 */
export function withSuites({ globalSetup, ...settings } = {}) {
  const project = (name, own) => ({ ...shared, test: { ...shared.test, ...settings, name, ...own } });
  const apart = listTestFiles(".").filter((path) => NEEDS_OWN_PROCESS.test(readFileSync(path, "utf8")));
  const slowOnly = (patterns) => patterns.map((pattern) => pattern.replace("*.test.ts", "*.slow.test.ts"));
  const exclude = ["**/node_modules/**", ...apart];
  const projects = [
    project("quick", { exclude: [...exclude, SLOW], isolate: false }),
    project("slow", { include: slowOnly(shared.test.include), exclude, isolate: false }),
    project("quick-apart", { include: apart.filter((path) => !path.endsWith(".slow.test.ts")) }),
    project("slow-apart", { include: apart.filter((path) => path.endsWith(".slow.test.ts")) }),
  ];
  return { test: { globalSetup, projects: projects.filter(({ test }) => test.include.length > 0) } };
}
