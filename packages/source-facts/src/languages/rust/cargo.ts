import type { Extracted, Reader } from "../../language.js";
import {
  listOf,
  manifestFacts,
  readToml,
  resolveBeside,
  type Table,
  tableAt,
  textOf,
} from "../../manifests/manifest.js";

const DEPENDENCY_TABLES = ["dependencies", "dev-dependencies", "build-dependencies"];

function crateName(name: string): string {
  return name.replaceAll("-", "_");
}

function listDependencies(toml: Table): [string, unknown][] {
  const scopes = [toml, ...Object.values(tableAt(toml, "target"))];
  return scopes.flatMap((scope) => DEPENDENCY_TABLES.flatMap((key) => Object.entries(tableAt(scope, key))));
}

function dependenciesOf(toml: Table): string[] {
  return [...new Set(listDependencies(toml).map(([name]) => crateName(name)))].sort();
}

/** For each dependency that the code knows by another name than its package's, the package's. */
function renamesOf(toml: Table): { readonly renames: Table } | undefined {
  const renames = [...listDependencies(tableAt(toml, "workspace")), ...listDependencies(toml)].flatMap(
    ([name, spec]) => {
      const original = textOf(tableAt(spec).package);
      return original ? [[crateName(name), crateName(original)]] : [];
    },
  );
  return renames.length > 0 ? { renames: Object.fromEntries(renames) } : undefined;
}

function readCargo(toml: Table): Extracted {
  const name = textOf(tableAt(toml, "package").name);
  const library = textOf(tableAt(toml, "lib").path) ?? "src/lib.rs";
  const bins = listOf(toml.bin).flatMap((bin) => {
    const command = textOf(tableAt(bin).name);
    const usual = command === name ? "src/main.rs" : `src/bin/${command}.rs`;
    return command ? [{ name: command, specifier: textOf(tableAt(bin).path) ?? usual }] : [];
  });
  return manifestFacts(
    {
      ecosystem: "cargo",
      name,
      description: textOf((name ? tableAt(toml, "package") : tableAt(toml, "workspace", "package")).description),
      bins,
      build: "cargo build",
      test: { command: "workspace" in toml ? "cargo test --workspace" : "cargo test" },
      resolution: name ? { library, dependencies: dependenciesOf(toml), ...renamesOf(toml) } : renamesOf(toml),
    },
    name
      ? {
          provides: [...new Set([textOf(tableAt(toml, "lib").name) ?? name, name])].map(
            (each) => `cargo:${crateName(each)}`,
          ),
          // Cargo finds these two without being told; the one that does not exist leads nowhere.
          imports: [{ specifier: library }, { specifier: "src/main.rs" }],
        }
      : {},
  );
}

export const cargoManifest: Reader = {
  extract: ({ text }) => readToml(text, "cargo", readCargo),
  resolve: resolveBeside,
};
