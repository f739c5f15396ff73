import type { Language } from "../../language.js";

const PYTEST_CONFIG = /^(\.?pytest\.(toml|ini)|pyproject\.toml|tox\.ini|setup\.cfg)$/;

export default {
  extensions: { python: "py pyi" },
  reader: async () => (await import("./reader.js")).python,
  frameworks: async () => (await import("./frameworks.js")).frameworks,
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
    runAll: async (home, project) =>
      home.files.some((name) => name === "manage.py" || PYTEST_CONFIG.test(name))
        ? (await import("./testing/find-run.js")).findWholeCommand(home.dir, project)
        : undefined,
    files: /^(conftest|tests?)\.py$/,
    runner: "python",
    subject: "imported",
    helpers: /^(conftest|__init__)\.py$/,
    programs: /\b(pytest|py\.test|unittest|tox|nox)\b|\bmanage\.py test\b/,
    setups: [
      { name: PYTEST_CONFIG, reader: async () => (await import("./testing/pytest-config.js")).readPytestConfig },
    ],
    signs: /^(uv|poetry|pdm|Pipfile)\.lock$/,
    run: async () => (await import("./testing/find-run.js")).findRun,
  },
} satisfies Language;
