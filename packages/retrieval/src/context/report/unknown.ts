// A request's wrong guesses: the names and paths that the project lacks, each with the nearest that it has.
import { type Declaration, findWord, fullNameOf, isType, shortOwnerOf } from "@project-map/code-graph";
import { nameOf, stemOf } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";
import { codeOf, type Graph } from "../../graph.js";
import { parseName } from "../../refs/written-name.js";
import { findMentioning } from "../../search/find-name.js";
import { findNearestNames, sortByNearness } from "../../search/nearest-names.js";
import { MAX_NAMES, type Named } from "../named/find-named.js";
import type { Ranking } from "../ranking/rank.js";
import type { Name } from "../request/request.js";
import type { Search } from "../search.js";
import type { Question, UnknownName } from "../types.js";

const MAX_UNKNOWN = 40;
const MAX_NEAREST = 3;
/** If more files than this may mention a name, they are not checked, and the name is not reported as unknown. */
const MAX_FILES_CHECKED = 30;

async function isAbsent(name: Name, graph: Graph, { corpus, examined, read }: Ranking): Promise<boolean> {
  for (const { path } of examined) if ((await read(path)).held.has(name)) return false;
  const paths = findMentioning(corpus, name.text);
  const word = new RegExp(`(?<![\\w$])${name.text.replaceAll("$", "\\$")}(?![\\w$])`);
  return paths.length <= MAX_FILES_CHECKED && !paths.some((path) => word.test(graph.text(path).text));
}

/** `Cart.total`, where the project has the type but not that member. Other types' members of the name are the nearest. */
async function findStrayMember({ graph }: Search, { owner, text }: Name): Promise<UnknownName | undefined> {
  const declared = async (name: string): Promise<Declaration[]> => [
    ...(await codeOf(graph).scopes.declared(name, () => true)),
  ];
  const [type] = owner === undefined ? [] : (await declared(owner)).filter(({ symbol }) => isType(symbol));
  // What it inherits from a library is not known.
  if (!type || (type.symbol.bases && (await graph.holding(`${owner}.${text}`)).length > 0)) return undefined;
  const members = (await codeOf(graph).symbolsOf(type.path)).filter((symbol) => shortOwnerOf(symbol) === owner);
  const alike = sortByNearness(
    text,
    members.map(({ name }) => name),
  ).map((name) => `${owner}.${name}`);
  const elsewhere = (await declared(text)).map(({ symbol }) => fullNameOf(symbol));
  return { name: `${owner}.${text}`, nearest: [...new Set([...alike, ...elsewhere])].slice(0, MAX_NEAREST) };
}

/** The names of `file:name` that the file neither declares nor holds, each with the nearest that it does declare. */
async function findUnselectable({ graph }: Search, { files, symbols }: Named): Promise<UnknownName[]> {
  const unknown: UnknownName[] = [];
  for (const { file, names } of files.filter(({ file: { reading } }) => reading === "text")) {
    for (const written of names) {
      const { name } = parseName(written);
      const isDeclared = symbols.some(
        (each) => each.name.text === name && each.definitions.some((own) => own.file === file),
      );
      if (isDeclared || (name === written && findWord(file.lines.text, name).length > 0)) continue;
      const declared = await codeOf(graph).symbolsOf(file.path);
      const alike = sortByNearness(
        name,
        declared.map((symbol) => symbol.name),
      );
      const elsewhere = (await graph.declaring(name))
        .filter((path) => path !== file.path)
        .map((path) => `${path}:${name}`);
      const exact = declared.filter((symbol) => symbol.name === name).map(fullNameOf);
      unknown.push({ name: written, in: file.path, nearest: [...exact, ...alike, ...elsewhere].slice(0, MAX_NEAREST) });
    }
  }
  return unknown;
}

/** None for an issue, which is full of names from its reporter's code. */
export async function findUnknown(
  search: Search,
  named: Named,
  { locate, missing = [] }: Question,
): Promise<UnknownName[]> {
  const { request, graph, ranking, isWanted } = search;
  const { title, isIssue } = request;
  const unknown = [
    ...missing.map((name): UnknownName => ({ name, nearest: [] })),
    ...(await findUnselectable(search, named)),
  ];
  for (const { text, whole = text, form } of isIssue ? [] : title.paths) {
    const found = ranking.evidence.foundPaths.find((own) => own.text === text);
    const isPath =
      form !== "module" && text.includes("/")
        ? kindOf(text) !== "other"
        : (kindOf(text) === "source" || (kindOf(text) === "markup" && /[-_]/.test(text))) &&
          !/^[A-Z][a-z]+\.js$/.test(text);
    if (isPath && found?.isExact && !found.paths.some(isWanted))
      unknown.push({ name: text, nearest: [], excluded: true });
    if (!isPath || form === "module" || found?.isExact) continue;
    const alike = ranking.ranked
      .map(({ path }) => path)
      .filter((path) => nameOf(path).toLowerCase().includes(stemOf(text).toLowerCase()));
    const nearest = (found?.paths ?? alike).slice(0, MAX_NEAREST);
    unknown.push(
      locate && locate(whole) === undefined ? { name: whole, nearest, outside: true } : { name: text, nearest },
    );
  }
  const known = new Set([
    ...named.symbols.flatMap(({ name }) => [name.text, name.text.replace(/\W+$/, "")]),
    ...named.symbols.map(({ name }) => name.owner),
    ...named.files.flatMap(({ names }) => names.flatMap((name) => name.split(/\W+/))),
    ...ranking.ranked.slice(0, MAX_FILES_CHECKED).map(({ path }) => stemOf(path)),
  ]);
  for (const name of isIssue ? [] : title.names.slice(0, MAX_NAMES)) {
    const isIdentifier =
      name.isCode &&
      /^[\w$]+$/.test(name.text) &&
      !known.has(name.text) &&
      (name.isQuoted || /[a-z][A-Z]|_/.test(name.text));
    const strayed =
      unknown.length < MAX_UNKNOWN && !known.has(name.text) ? await findStrayMember(search, name) : undefined;
    if (strayed) unknown.push(strayed);
    if (strayed || unknown.length >= MAX_UNKNOWN || !isIdentifier || !(await isAbsent(name, graph, ranking))) continue;
    const nearest = (await findNearestNames(graph, name.text)).slice(0, MAX_NEAREST);
    // A plain word may occur in another case or inflection. If it does not, `findUnmatched` reports it.
    if (nearest.length > 0 || !/^[A-Za-z][a-z]*$/.test(name.text)) unknown.push({ name: name.text, nearest });
  }
  return unknown.slice(0, MAX_UNKNOWN);
}
