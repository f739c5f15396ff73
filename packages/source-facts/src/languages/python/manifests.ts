import { type ManifestFacts, nameOf } from "@project-map/core-model";
import type { Extracted, Reader } from "../../language.js";
import { manifestFacts, readToml, type Table, tableAt, textOf } from "../../manifests/manifest.js";
import { resolvePython } from "./resolve.js";

const ecosystem = "python";
const PYTEST = { command: "python -m pytest" };
const ENTRY_POINT = /(?<![\w.-])([\w.-]+)\s*=\s*([\w.]+):[\w.]+/g;

function binsIn(text: string | undefined): ManifestFacts["bins"] {
  return [...(text ?? "").matchAll(ENTRY_POINT)].map(([, name = "", specifier = ""]) => ({ name, specifier }));
}

function readPyproject(toml: Table): Extracted {
  const tool = tableAt(toml, "tool");
  const project = { ...tableAt(tool, "poetry"), ...tableAt(toml, "project") };
  const commands = Object.entries({ ...tableAt(project, "scripts"), ...tableAt(project, "gui-scripts") });
  const tasks = [
    tableAt(tool, "poe", "tasks"),
    tableAt(tool, "pdm", "scripts"),
    tableAt(tool, "taskipy", "tasks"),
    tableAt(tool, "hatch", "envs", "default", "scripts"),
  ];
  return manifestFacts({
    ecosystem,
    name: textOf(project.name),
    description: textOf(project.description),
    bins: commands.flatMap(([name, target]) => {
      const specifier = textOf(target)?.match(/^[\w.]+/)?.[0];
      return specifier ? [{ name, specifier }] : [];
    }),
    scripts: tasks.flatMap(Object.keys).filter((name) => !name.startsWith("_")),
    test: "pytest" in tool ? PYTEST : undefined,
  });
}

/** Only literal arguments are read: the script is never run. */
function readSetupScript(text: string): Extracted {
  const call = text.slice(Math.max(0, text.search(/\bsetup\((?!\))/)));
  const literal = (key: string): string | undefined =>
    new RegExp(`[(,\\n][ \\t]*${key}\\s*=\\s*(?:\\(\\s*)?(["'])(.+?)\\1`).exec(call)?.[2];
  const scripts = /console_scripts["']?\s*[:=]\s*\[([^\]]*)/.exec(text)?.[1];
  return manifestFacts({
    ecosystem,
    name: literal("name"),
    description: literal("description"),
    bins: binsIn(scripts),
  });
}

function readSetupConfig(text: string): Extracted {
  const metadata = text.split(/^(?=\[)/m).find((section) => section.startsWith("[metadata]")) ?? "";
  const value = (key: string): string | undefined =>
    new RegExp(`^${key} *[=:] *(?!file:|attr:)(\\S.*)`, "m").exec(metadata)?.[1]?.trim();
  return manifestFacts({
    ecosystem,
    name: value("name"),
    description: value("description"),
    bins: binsIn(/^console_scripts *=(.*(?:\n[ \t]+.*)*)/m.exec(text)?.[1]),
    test: /^\[tool:pytest\]/m.test(text) ? PYTEST : undefined,
  });
}

export const pythonManifest: Reader = {
  extract({ path, text }) {
    if (nameOf(path) === "pyproject.toml") return readToml(text, ecosystem, readPyproject);
    return nameOf(path) === "setup.py" ? readSetupScript(text) : readSetupConfig(text);
  },
  resolve: (imported, from, tree) => resolvePython(imported, from, tree).filter(({ kind }) => kind === "file"),
};
