// Turns Jest's `moduleNameMapper`, `modulePaths` and `moduleDirectories` into the patterns of a tsconfig's `paths`.
import type { Extracted, Reader, SourceFile } from "../../../language.js";
import { type Table, tableAt, textOf, textsOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import { isTest } from "../../../traits/file-traits.js";
import type { Patterns } from "../resolution/find-module.js";

/** The key under which the files with a bundler's or a runner's aliases are found. */
export const ALIASES = "bundler:aliases";

const LITERAL = String.raw`(?:[\w@~#/-]|\\[/.$@-]|\.(?=\w))*`;
/** Fixed text, perhaps with one choice such as `(ui|api)`, and perhaps one open part. */
const MAPPED_NAME = new RegExp(
  String.raw`^(\^?)(${LITERAL})(?:\((\?:)?([\w@/-]+(?:\|[\w@/-]+)+)\)(${LITERAL}))?(?:(\(\.[*+]\??\))(${LITERAL}))?(\$?)$`,
);
const MAX_KEY = 300;
/** A stand-in for a module. The product imports the real one, and the maps must say so. */
const STAND_IN = /mock|stub|fake/i;

function expand(key: string, targets: readonly string[]): [string, string[]][] {
  const match = key.length <= MAX_KEY ? MAPPED_NAME.exec(key) : null;
  const [, start, before = "", isUncaptured, choices = "", between = "", open, after = "", end] = match ?? [];
  // Without an open part or both anchors, the key also matches longer names.
  if (!match || !(open || (start && end))) return [];
  return choices.split("|").map((choice) => {
    const groups = [...(choices && !isUncaptured ? [choice] : []), "*"];
    const name = `${before}${choice}${between}${open ? "*" : ""}${after}`.replaceAll("\\", "");
    return [name, targets.map((target) => target.replace(/\$(\d)/g, (_, n: string) => groups[Number(n) - 1] ?? ""))];
  });
}

/** The paths are relative to the config. Undefined if it maps no name to a path. */
export function readJestAliases(config: Table): Patterns | undefined {
  const root = `./${textOf(config.rootDir) ?? "."}`;
  const toPath = (written: string): string => `${root}/${written.replace(/^<rootDir>\/?/, "")}`;
  const mapped = Object.entries(tableAt(config.moduleNameMapper)).flatMap(([key, value]) => {
    const targets = textsOf(value).filter((target) => /^(<rootDir>|\.)/.test(target));
    const real = targets.filter((target) => target.includes("$") || !(STAND_IN.test(target) || isTest(target)));
    // A path that the config computes from its own directory starts with a dot.
    const paths = real.flatMap((target) => (target[0] === "<" ? toPath(target) : target));
    return paths.length > 0 ? expand(key, paths) : [];
  });
  const searched = [config.modulePaths, config.moduleDirectories]
    .flatMap(textsOf)
    .filter((dir) => !dir.includes("node_modules"))
    .map((dir) => `${toPath(dir)}/*`);
  // Of two equal keys, Jest takes the first.
  const entries = [...mapped, ...(searched.length > 0 ? [["*", searched] as const] : [])].reverse();
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function aliasFacts(aliases: Patterns | undefined): Extracted {
  return aliases ? { provides: [ALIASES], manifest: { ecosystem: "bundler", resolution: { aliases } } } : {};
}

async function extract({ text }: SourceFile): Promise<Extracted> {
  const { json, problem } = await readJsonc(text);
  return { problem, ...aliasFacts(readJestAliases(json)) };
}

/** jest.config.json. */
export const jest: Reader = { extract, resolve: () => [] };
