import { nameOf } from "@project-map/core-model";
import type { SourceFile } from "../../../language.js";
import { type Table, tableAt, textsOf } from "../../../manifests/manifest.js";
import { readSteps, valuesOf } from "../../../testing/script-steps.js";

/** What `addopts` does to a file that is named on the command line. */
export interface PytestSetup {
  readonly markers?: string | undefined;
  readonly hasKeywords: boolean;
  readonly deselected: readonly string[];
  /** A least coverage, which a part of the tests would miss. */
  readonly needsCoverage: boolean;
}

/** A value goes on over the indented lines below its key. */
function readSection(text: string, title: string): Table | undefined {
  const section = text.split(/^(?=\[)/m).find((each) => each.startsWith(`[${title}]`));
  const lines = section?.replace(/^[ \t]*[#;].*\n?/gm, "");
  return lines === undefined ? undefined : { addopts: /^addopts *[=:](.*(?:\n[ \t].*)*)/m.exec(lines)?.[1] };
}

async function readOptions(name: string, text: string): Promise<Table | undefined> {
  if (name === "tox.ini") return readSection(text, "pytest");
  if (name === "setup.cfg") return readSection(text, "tool:pytest");
  // A file of pytest's own name counts even if it is empty.
  if (name.endsWith(".ini")) return readSection(text, "pytest") ?? {};
  const toml = (await import("smol-toml")).parse(text, { integersAsBigInt: "asNeeded" });
  if (name !== "pyproject.toml") return tableAt(toml, "pytest");
  const pytest = tableAt(toml, "tool", "pytest");
  return "pytest" in tableAt(toml, "tool") ? { ...pytest, ...tableAt(pytest, "ini_options") } : undefined;
}

export async function readPytestConfig({ path, text }: SourceFile): Promise<PytestSetup | undefined> {
  const options = await readOptions(nameOf(path), text);
  if (!options) return undefined;
  const written = textsOf(options.addopts);
  const split = (line: string): readonly string[] => readSteps(`pytest ${line.replaceAll("\n", " ")}`)[0]?.words ?? [];
  const given = Array.isArray(options.addopts) ? written : written.flatMap(split);
  // A short flag may have its value attached.
  const words = given.flatMap((word) => /^(-[mk])[ =]?(.+)/.exec(word)?.slice(1) ?? word);
  const has = (flag: string): boolean => words.some((word) => word === flag || word.startsWith(`${flag}=`));
  return {
    markers: valuesOf(words, "-m").at(-1),
    hasKeywords: has("-k"),
    deselected: valuesOf(words, "--deselect"),
    needsCoverage: has("--cov-fail-under") || (has("--cov") && /^fail_under\b/m.test(text)),
  };
}
