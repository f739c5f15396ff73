// Whether a module is known not to give a name.
import { dirOf, extensionOf, type ImportTarget, joinPath } from "@project-map/core-model";
import { isTest, traitsOf } from "@project-map/source-facts";
import { type CodeFile, holderOf, isDeclared, type Site } from "../files/code-file.js";
import { findWord } from "../files/find-word.js";
import { wildcardsAmong } from "../modules/wildcards.js";
import { Answers } from "../remember.js";
import type { Resolver } from "../resolver/values.js";
import { isUnsound, mayHide, textOf } from "./marks.js";

/** How many modules are followed through `export *` and its kin. */
const MAX_PASSED = 300;
const ES_EXPORT = /^export\s(?!=)/m;
/** CommonJS can pass on, or put together, what it exports. */
const COMPUTED_EXPORTS = /\bexports\s*(\[|=(?!\s*\{))|\bexports\s*=\s*\{[^;]*\.\.\.|^export\s*=/m;
/** A macro that stands where a declaration could. */
const ITEM_MACRO = /^(?!macro_rules)[\w:]+!/m;

const answers = new Answers<boolean>();

/** Whether the place may give the module the name, in a way that the facts do not show. */
function mayDeclare(site: Site): boolean {
  if (!isDeclared(site)) return site.term.kind === "name" && /^(write|import|key|macro)$/.test(site.term.role);
  const { inside, form } = site.term;
  return inside === undefined || form === "case" || /^(object|module)$/.test(holderOf(site)?.term.form ?? "");
}

/** In a module of JavaScript's own syntax, the facts have all that is exported. */
function lacksInEsModule({ facts, rules }: CodeFile, text: string, name: string): boolean {
  const isExported = facts.symbols.some((symbol) =>
    name === "default" ? symbol.default : symbol.name === name && symbol.exported && !symbol.owner,
  );
  const mayBeListed = [...text.matchAll(/^export\s+(?:type\s+|const\s+|let\s+|var\s+)?[{[][^}\]]*|^export\b.*/gm)].some(
    ([statement]) => findWord(statement.split(/[(=]/)[0] as string, name).length > 0,
  );
  return !isExported && !mayBeListed && !rules.checks?.augmentation?.test(text);
}

async function lacksInFile(resolver: Resolver, path: string, name: string, seen: Set<string>): Promise<boolean> {
  if (seen.size === seen.add(path).size) return true;
  const { codebase, scopes } = resolver;
  const file = await resolver.files.open(path);
  const text = textOf(resolver, file);
  const { checks, hasAssignedMethods, separatesNames } = file.rules;
  if (
    seen.size > MAX_PASSED ||
    !checks ||
    (name === "default" ? isUnsound(file) : mayHide(resolver, file, name)) ||
    /\.(vue|svelte|astro|d\.[cm]?ts)$/.test(path)
  )
    return false;
  if (hasAssignedMethods && ES_EXPORT.test(text) && !/\bmodule\.exports\b/.test(text)) {
    if (!lacksInEsModule(file, text, name)) return false;
  } else {
    const isComputed = hasAssignedMethods
      ? name === "default" || COMPUTED_EXPORTS.test(text)
      : separatesNames && ITEM_MACRO.test(text);
    const isOpen = checks.moduleOpeningNames?.some((each) => file.named(each).length > 0);
    const isImported = file.facts.imports.some(({ bindings }) =>
      bindings?.some((each) => (each.as ?? each.name).split(".")[0] === name),
    );
    if (isComputed || isOpen || isImported || checks.givenMembers?.test(name) || file.named(name).some(mayDeclare))
      return false;
  }
  if (checks.hasModulesAsNames && traitsOf(path).isFront) {
    const stem = joinPath(dirOf(path), name);
    const isBeside = codebase.unlistedIn(dirOf(path)).some((other) => other.startsWith(`${name}.`));
    if (isBeside || (await codebase.mayExist([`${stem}.py`, stem, `${stem}.pyx`, `${stem}.c`]))) return false;
  }
  for (const imported of wildcardsAmong(file.facts.imports)) {
    if (name === "default" || (hasAssignedMethods && !imported.reexport)) continue;
    const targets = await scopes.targetsOf(path, imported.names ? { ...imported, names: [] } : imported);
    if (targets.length === 0) return false;
    for (const target of targets)
      if (target.kind !== "file" || !(await lacksInFile(resolver, target.path, name, seen))) return false;
  }
  return true;
}

/** A package that is a directory. Files that git ignores, or that a generator has yet to write, may add to it. */
async function lacksInDirectory(resolver: Resolver, dir: string, name: string, from: CodeFile): Promise<boolean> {
  const { codebase } = resolver;
  const extension = extensionOf(from.path);
  const isOwn = (other: string): boolean => extensionOf(other) === extension;
  if (codebase.unlistedIn(dir).some(isOwn)) return false;
  const paths = codebase.tree.filesIn(dir).map((other) => joinPath(dir, other));
  if (paths.some((path) => /\.(proto|y|templ|qtpl)$/.test(path))) return false;
  for (const path of paths.filter(isOwn)) {
    const { text } = codebase.text(path);
    if (text === "" || /^\/\/go:generate/m.test(text)) return false;
    if (findWord(text, name).length === 0) continue;
    const file = await resolver.files.open(path);
    const isTop = (site: Site): boolean =>
      isDeclared(site) && site.term.inside === undefined && site.term.owner === undefined;
    if (isUnsound(file) || file.named(name).some(isTop)) return false;
  }
  return paths.some((path) => isOwn(path) && (!isTest(path) || dir === dirOf(from.path)));
}

export function lacksExport(resolver: Resolver, target: ImportTarget, name: string, from: CodeFile): Promise<boolean> {
  return answers.get(resolver, JSON.stringify([target, name, dirOf(from.path)]), async () => {
    if (target.kind === "file") return lacksInFile(resolver, target.path, name, new Set());
    return (
      target.kind === "directory" &&
      from.rules.typing === "structural" &&
      lacksInDirectory(resolver, target.path, name, from)
    );
  });
}
