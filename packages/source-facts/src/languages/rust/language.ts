import { dirOf, joinPath, nameOf, type SourceTree } from "@project-map/core-model";
import type { Language } from "../../language.js";

/** A crate's integration test is named by module path: `tests/sync_mutex.rs` tests `src/sync/mutex.rs`. */
function findByModulePath(test: string, words: readonly string[], tree: SourceTree): string | undefined {
  if (nameOf(dirOf(test)) !== "tests") return undefined;
  const source = joinPath(dirOf(dirOf(test)), "src");
  const candidates = [words.join("_"), `${words[0]}/${words.slice(1).join("_")}`].map(
    (module) => `${source}/${module}.rs`,
  );
  return candidates.find((path) => tree.hasFile(path));
}

export default {
  extensions: { rust: "rs" },
  reader: async () => (await import("./reader.js")).rust,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^Cargo\.toml$/, reader: async () => (await import("./cargo.js")).cargoManifest }],
  tests: {
    marks: /#\[[\w:]*(?:test|bench|quickcheck)|^[ \t]*(?:pub )?mod \w+;|^[\w:]+! ?[({]/m,
    files: /^tests?\.rs$/,
    runner: "cargo",
    subject: findByModulePath,
    helpers: /^mod\.rs$/,
    inline: /^[ \t]*#\[(\w+::)*(rs)?test\b/m,
    takesAnyName: true,
    programs: /\bcargo (\+\S+ )?(test|nextest)\b/,
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
