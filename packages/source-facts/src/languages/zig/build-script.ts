import type { Extracted, Reader, SourceFile } from "../../language.js";
import { captures, manifestFacts, resolveBeside } from "../../manifests/manifest.js";
import { withoutComments } from "../../text/literals.js";

const ROOT_FILE = String.raw`[^;]{0,400}?\.root_source_file\s*=\s*(?:\w+\.path\(|\.\{\s*\.path\s*=\s*)"([^"]+)"`;
const MODULE = new RegExp(String.raw`\.addModule\(\s*"([\w-]+)"${ROOT_FILE}`, "g");
const PROGRAM = new RegExp(String.raw`\.addExecutable\(\.\{\s*\.name\s*=\s*"([\w-]+)"${ROOT_FILE}`, "g");

function extract({ text }: SourceFile): Extracted {
  const code = withoutComments(text, /\/\/.*/);
  const list = (pattern: RegExp) =>
    [...code.matchAll(pattern)].map(([, name = "", specifier = ""]) => ({ name, specifier }));
  const modules = list(MODULE);
  const scripts = captures(code, /\.step\(\s*"([\w:-]+)"/g);
  return manifestFacts(
    {
      ecosystem: "zig",
      name: modules[0]?.name,
      bins: list(PROGRAM),
      scripts,
      runner: "zig build",
      build: "zig build",
      test: scripts.includes("test") ? { command: "zig build test" } : undefined,
      resolution: Object.fromEntries(modules.map(({ name, specifier }) => [name, specifier])),
    },
    { imports: modules, provides: modules.map(({ name }) => `zig:${name}`) },
  );
}

export const buildScript: Reader = { extract, resolve: resolveBeside };
