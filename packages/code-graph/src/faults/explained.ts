// Ways in which a change can take a name out of the source that is read, and still provide it.
import { nameOf } from "@project-map/core-model";
import { familyOf, kindOf } from "@project-map/source-facts";
import type { Codebase } from "../codebase.js";
import { shortOwnerOf } from "../declarations.js";
import type { CodeFile } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { wildcardsAmong } from "../modules/wildcards.js";
import { Answers } from "../remember.js";
import { type Change, type Edit, isAdded } from "./change.js";
import { isUnsound, linesOf } from "./marks.js";

const QUOTED = /(["'`]|(?<![:\w]):)$/;

const MAX_BEFORE = 200;

const answers = new Answers<boolean>();

function addedTextOf({ now }: Change, { path, added }: Edit): string {
  const lines = now.codebase.text(path).text.split("\n");
  return added.flatMap(({ start, end }) => lines.slice(start - 1, end)).join("\n");
}

/** Whether the change writes the word into a manifest, as it does when a dependency takes the place of own code. */
export function isInManifest(change: Change, word: string): boolean {
  const count = (text: string): number => findWord(text.toLowerCase(), word.toLowerCase()).length;
  return [...change.edits.keys()].some(
    (path) =>
      kindOf(path) === "manifest" &&
      count(change.now.codebase.text(path).text) > count(change.earlier.codebase.text(path).text),
  );
}

/**
 * Whether the change writes the name where a generator, a macro or reflection may make a declaration of it: into a
 * schema, into a file that cannot be read whole, or, in a language that makes members from text, into a string.
 */
export function mayBeGenerated(change: Change, name: string, from: string): Promise<boolean> {
  return answers.get(
    change,
    `${familyOf(from)} ${name}`,
    async () => (await isAliased(change, name, from)) || isWrittenForGenerator(change, name, from),
  );
}

/** Whether some file gives the name to a declaration that has another, as Kotlin's `@JvmName` does. */
async function isAliased({ now: { codebase, scopes } }: Change, name: string, from: string): Promise<boolean> {
  const aliasing = (await scopes.rulesOf(from))?.checks?.aliasing;
  if (!aliasing) return false;
  return (await codebase.holding(name)).some((path) => {
    const { text } = kindOf(path) === "document" ? { text: "" } : codebase.text(path);
    return findWord(text, name).some((at) =>
      aliasing.test(
        text
          .slice(Math.max(0, at - MAX_BEFORE), at)
          .split("\n")
          .at(-1) as string,
      ),
    );
  });
}

/** Whether the file declares a type or a function that differs from the name only in case. */
function isRespelt(file: CodeFile, name: string): boolean {
  return file.facts.symbols.some(
    (each) =>
      each.kind !== "field" &&
      each.kind !== "constant" &&
      !each.owner &&
      each.name !== name &&
      each.name.toLowerCase() === name.toLowerCase(),
  );
}

async function isWrittenForGenerator(change: Change, name: string, from: string): Promise<boolean> {
  const { resolver } = change.now;
  for (const edit of change.edits.values()) {
    const { path } = edit;
    const { text } = resolver.codebase.text(path);
    // Kotlin makes a class of each file.
    if (nameOf(path) === `${name.replace(/Kt$/, "")}.kt` && name.endsWith("Kt")) return true;
    if ((await resolver.scopes.rulesOf(path))?.checks?.ignoresCase && isRespelt(await resolver.files.open(path), name))
      return true;
    const words = kindOf(path) === "document" || kindOf(path) === "markup" ? [] : findWord(text, name);
    if (words.length === 0) continue;
    const file = await resolver.files.open(path);
    if (familyOf(path) !== familyOf(from)) {
      if (!file.rules.checks && findWord(addedTextOf(change, edit), name).length > 0) return true;
      continue;
    }
    if (isUnsound(file)) return true;
    const { checks, accessors, separatesNames, hasNamespaces } = file.rules;

    // Rust can give a whole crate another name for something.
    if (separatesNames && text.includes(` as ${name};`)) return true;
    const lines = linesOf(resolver, file);
    const isMade = (at: number): boolean => {
      const before = text.slice(lines.offsetOf(lines.lineAt(at)), at);
      if (separatesNames || hasNamespaces) return /^\s*(#\s*define\b|[\w:]+!|[A-Z_]+\()/.test(before);
      return (
        checks?.openingNames !== undefined &&
        !accessors &&
        QUOTED.test(before) &&
        !/\b(import|from|require|it|describe|test)\b/.test(before)
      );
    };
    if (words.some((at) => isAdded(edit, lines.lineAt(at)) && isMade(at))) return true;
  }
  return false;
}

/** Whether the change lets the file see all the names of something outside the repository. */
export function gainsForeignNames(change: Change, path: string): Promise<boolean> {
  return answers.get(change, change.edits.has(path) ? `\0${path}` : "", () => importsForeignNames(change, path));
}

async function importsForeignNames({ now, earlier, edits }: Change, path: string): Promise<boolean> {
  for (const other of edits.keys()) {
    if (other !== path && !/^global\s+using\b/m.test(now.codebase.text(other).text)) continue;
    const old = new Set((await earlier.codebase.facts(other)).imports.map(({ specifier }) => specifier));
    for (const imported of wildcardsAmong((await now.codebase.facts(other)).imports)) {
      if (old.has(imported.specifier)) continue;
      if ((await now.scopes.targetsOf(other, imported)).every(({ kind }) => kind === "package")) return true;
    }
  }
  return false;
}

/** Whether every file can name the members of a type that has this one, or of a type that the change adds to those. */
export async function mayBeImportedGlobally(change: Change, { path, rules }: CodeFile, name: string): Promise<boolean> {
  const { codebase, scopes } = change.now;
  const imports = (text: string, type = ""): boolean =>
    text.split("\n").some((line) => line.includes(type) && rules.checks?.globalImport?.test(line));
  if (!rules.checks?.globalImport) return false;
  if ([...change.edits.values()].some((edit) => imports(addedTextOf(change, edit)))) return true;
  for (const { path: home, symbol } of await scopes.declaredNear(path, name)) {
    const type = change.edits.has(home) ? shortOwnerOf(symbol) : undefined;
    if (type && (await codebase.holding(type)).some((other) => imports(codebase.text(other).text, type))) return true;
  }
  return false;
}

/** Whether a list of dependencies has the word, alone or as a part of a package's name. */
export async function isDependency(
  { holding, text }: Pick<Codebase, "holding" | "text">,
  word: string,
): Promise<boolean> {
  const lists = (await holding(word)).filter(
    (path) => kindOf(path) === "manifest" || /requirements[^/]*(\/[^/]+)?\.(txt|in)$/.test(path),
  );
  return lists.some((path) => findWord(text(path).text.toLowerCase(), word.toLowerCase()).length > 0);
}

/** Some bundlers write a script's imports themselves. */
export async function isImportedByTool({ now }: Change, { rules }: CodeFile): Promise<boolean> {
  return (
    rules.hasGlobals === true &&
    ((await isDependency(now.codebase, "nuxt")) || isDependency(now.codebase, "auto-import"))
  );
}
