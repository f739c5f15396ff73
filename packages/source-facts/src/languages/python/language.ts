import type { ManifestFacts } from "@project-map/core-model";
import type { Language } from "../../language.js";

const hasPytest = ({ ecosystem, test }: ManifestFacts): boolean => ecosystem === "python" && test !== undefined;

export default {
  extensions: { python: "py pyi" },
  reader: async () => (await import("./reader.js")).python,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [
    {
      name: /^(pyproject\.toml|setup\.(py|cfg))$/,
      reader: async () => (await import("./manifests.js")).pythonManifest,
    },
  ],
  manifestSources: /^manage\.py$/,
  interpreters: { py: /^(python[\d.]*|uv)$/ },
  frontFiles: /^__(init|main)__\./,
  generatedFiles: /_pb2(_grpc)?\.pyi?$/,
  patternImports:
    /\b(?:import_module|__import__)\(\s{0,80}(?:f["']|["'][\w.%{}]{1,200}["'] ?[+%.])|\b(?:iter_modules|walk_packages)\(/,
  tests: {
    marks:
      /\bdef test|^[ \t]*test\w* ?=|^[ \t]*class \w+\(|\bimport (?:\*|\(|.*\b[Tt]est)|\bload_tests\b|\bscenarios?\(|>>> |^assert /m,
    runAll: ({ files, manifests, manifestsAbove }) => {
      if (!manifests.some(({ ecosystem }) => ecosystem === "django")) return undefined;
      if (manifests.some(hasPytest) || files.includes("pytest.ini") || files.includes("conftest.py")) return "pytest";
      // An application in `src/` is tested from the top of its project.
      return manifestsAbove().some(hasPytest) ? undefined : "python manage.py test";
    },
    files: /^(conftest|tests?)\.py$/,
    runner: "python",
    subject: "imported",
    helpers: /^(conftest|__init__)\.py$/,
    run: (files, { manifest, has, textAbove }) => {
      if (manifest("python")?.test || has("pytest.ini") || (has("conftest.py") && manifest("python")))
        return `pytest ${files.join(" ")}`;
      if (/^\[tool[.:]pytest\b/m.test(`${textAbove("pyproject.toml")}\n${textAbove("setup.cfg")}`)) return undefined;
      const modules = files.map((file) => file.replace(/\.py$/, "").replaceAll("/", "."));
      return has("manage.py") ? `python manage.py test ${modules.join(" ")}` : undefined;
    },
  },
} satisfies Language;
