import { execFileSync } from "node:child_process";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type FileFacts, NO_FACTS } from "@project-map/core-model";
import { decodeText, extractFacts, type GrammarLoader, languageOf } from "@project-map/source-facts";
import type { Convention, Tag } from "./conventions.js";

export interface Recall {
  readonly expected: number;
  readonly found: number;
  /** Found, and marked as exported. */
  readonly exported: number;
  readonly missed: readonly string[];
}

const MAX_OUTPUT = 1 << 30;

function listSources(repo: string, language: string): string[] {
  const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: repo, encoding: "utf8", maxBuffer: MAX_OUTPUT });
  return tracked
    .split("\0")
    .filter((path) => languageOf(path) === language || (/^(cpp|objective-c)$/.test(language) && path.endsWith(".h")))
    .filter((path) => lstatSync(join(repo, path), { throwIfNoEntry: false })?.isFile());
}

function runCtags(repo: string, paths: readonly string[], convention: Convention): Omit<Tag, "source">[] {
  const { options = [], parser } = convention;
  const common = [`--language-force=${parser}`, "--output-format=json", "--fields=+nKf", "--extras=-{anonymous}"];
  const output = execFileSync(
    "ctags",
    ["--quiet", "--options=NONE", ...options, ...common, "--sort=no", "-L", "-", "-f", "-"],
    {
      cwd: repo,
      input: paths.join("\n"),
      encoding: "utf8",
      maxBuffer: MAX_OUTPUT,
    },
  );
  return output.split("\n").flatMap((line) => (line.startsWith('{"_type": "tag"') ? [JSON.parse(line)] : []));
}

function isExpected(tag: Tag, convention: Convention): boolean {
  const isTopLevel = !tag.scopeKind || (convention.namespaces ?? "").split(" ").includes(tag.scopeKind);
  return isTopLevel && convention.kinds.split(" ").includes(tag.kind) && convention.isPublic(tag);
}

/** A name counts once per file, and is found if that file's facts hold a symbol of that name. */
export async function measureRecall(
  repo: string,
  language: string,
  convention: Convention,
  loadGrammar: GrammarLoader,
): Promise<Recall> {
  const files = new Map<string, { lines: string[]; facts: FileFacts }>();
  for (const path of listSources(repo, language)) {
    const text = decodeText(readFileSync(join(repo, path)));
    const facts = text === undefined ? NO_FACTS : await extractFacts({ path, text }, loadGrammar);
    files.set(path, { lines: text?.split("\n") ?? [], facts });
  }
  const tags = runCtags(repo, [...files.keys()], convention)
    .map((tag) => ({ ...tag, source: files.get(tag.path)?.lines[tag.line - 1] ?? "" }))
    .filter((tag) => isExpected(tag, convention))
    .map((tag) => ({ ...tag, name: convention.nameOf?.(tag) ?? tag.name }));
  const results = [...new Map(tags.map((tag) => [`${tag.path} ${tag.name}`, tag])).values()].map((tag) => {
    const facts = files.get(tag.path)?.facts ?? NO_FACTS;
    return { tag, facts, symbols: facts.symbols.filter(({ name }) => name === tag.name) };
  });
  const missed = results.filter(({ symbols }) => symbols.length === 0);
  return {
    expected: results.length,
    found: results.length - missed.length,
    exported: results.filter(({ symbols }) => symbols.some(({ exported }) => exported)).length,
    missed: missed.map(
      ({ tag, facts }) =>
        `${tag.path}:${tag.line} ${tag.name} (${facts.unparsed ?? facts.problem ?? tag.source.trim()})`,
    ),
  };
}
