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

/** Cargo's flags for the programs that a test may be compiled into. None where only the manifest could tell. */
function targetsOf(file: string, has: (path: string) => boolean): string[] {
  if (file === "src/main.rs" || file.startsWith("src/bin/")) return ["--bins"];
  if (file.startsWith("src/"))
    return [...(has("src/lib.rs") ? ["--lib"] : []), ...(has("src/main.rs") ? ["--bins"] : [])];
  // An integration test is a program: one file in `tests/`, or a folder there with a `main.rs`.
  const [, name, end] = /^tests\/([^/]+)(\.rs$|\/)/.exec(file) ?? [];
  return end === ".rs" || (end && has(`tests/${name}/main.rs`)) ? [`--test ${name}`] : [];
}

export default {
  extensions: { rust: "rs" },
  reader: async () => (await import("./reader.js")).rust,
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
    run: (files, { manifest, has }) => {
      const targets = files.map((file) => targetsOf(file, has));
      const flags = targets.some((own) => own.length === 0) ? [] : new Set(targets.flat());
      // A test that needs a feature which is off is skipped in silence.
      return manifest("cargo") && ["cargo test --all-features", ...flags].join(" ");
    },
  },
} satisfies Language;
