import {
  dirOf,
  type ImportFact,
  type ImportTarget,
  type ManifestFacts,
  type SourceTree,
} from "@project-map/core-model";
import type { Extracted } from "../language.js";
import { fileTarget, findFile } from "../resolution/targets.js";
import { firstSentence } from "../text/doc-text.js";

export type Table = Readonly<Record<string, unknown>>;

export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce((table, key) => tableAt(table)[key], value);
  return typeof found === "object" && found !== null && !Array.isArray(found) ? (found as Table) : {};
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : undefined;
}

/** The strings of a list, or a lone string as a list. */
export function textsOf(value: unknown): string[] {
  return [value].flat().flatMap((item) => textOf(item) ?? []);
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The distinct texts of the first group of each match. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].flatMap(([, found]) => found ?? []))];
}

/** Leaves out what is absent or empty, shortens the description, and makes each bin an entry import. */
export function manifestFacts(facts: ManifestFacts, rest: Extracted = {}): Extracted {
  const description = facts.description && firstSentence(facts.description);
  const entries = Object.entries({ ...facts, description });
  const present = entries.filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0));
  const specifiers = [...(rest.imports ?? []), ...(facts.bins ?? [])].map(({ specifier }) => specifier);
  return {
    ...rest,
    imports: [...new Set(specifiers)].map((specifier) => ({ specifier, entry: true })),
    manifest: { ...Object.fromEntries(present), ecosystem: facts.ecosystem },
  };
}

/** For entry points that are paths from the manifest. */
export function resolveBeside({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  return fileTarget(findFile(tree, dirOf(from), specifier));
}

/** The parser's own message quotes the file, which may hold a secret, so only the line is passed on. */
export async function readToml(text: string, ecosystem: string, read: (toml: Table) => Extracted): Promise<Extracted> {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return read(parse(text, { integersAsBigInt: "asNeeded" }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { problem: `invalid TOML at line ${error.line}`, manifest: { ecosystem } };
  }
}
