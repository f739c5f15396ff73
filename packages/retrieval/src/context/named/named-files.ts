// The files that a request names. Of several that a path may mean, the rest of the request picks.
import { findWord } from "@project-map/code-graph";
import { dirOf, nameOf, stemOf } from "@project-map/core-model";
import type { Range } from "../ranking/passages.js";
import type { ReadFile } from "../ranking/read-file.js";
import type { FoundPath } from "../ranking/signals.js";
import type { Name } from "../request/request.js";
import { prefer, type Search } from "../search.js";
import type { Question } from "../types.js";

export interface NamedFile {
  readonly file: ReadFile;
  /** The names, lines and ranges of its selectors. A frame of a traceback gives a line too. */
  readonly names: readonly string[];
  readonly lines: readonly number[];
  readonly ranges: readonly Range[];
  /** The other files that its path fits as well. */
  readonly namesakes: readonly string[];
}

/** Of more files than this that a path fits, only the best-ranked are read. */
const MAX_READ = 12;
/** A path means up to this many files, if each declares one of the request's names. */
const MAX_MEANT = 3;

function isSurelyNamed({ form, isInTitle, isExact, paths }: FoundPath, isIssue: boolean): boolean {
  const isLoose = !isExact || form === "module" || isIssue;
  return isInTitle && !(isLoose && paths.length > 1) && !(form === "module" && isIssue);
}

async function pickFiles(
  search: Search,
  found: FoundPath,
  locate: Question["locate"],
): Promise<[ReadFile[], others: string[]]> {
  const { request, ranking } = search;
  const { text, whole = text, paths } = found;
  const own = new Set(paths);
  // "Node.js" is a product, and `node.js` a file.
  const isBrand = (path: string): boolean => /^[A-Z][a-z]+\.js$/.test(text) && nameOf(path) !== text;
  const fitting = ranking.ranked.filter(({ path }) => own.has(path) && !isBrand(path));
  if (request.isIssue && !text.includes("/") && fitting[0]?.standing !== "code") return [[], []];
  // A bare name at the root is as likely the end of a longer path.
  const located = fitting.length > 1 ? locate?.(whole) : undefined;
  const here = fitting.filter(({ path }) => path === located && (path !== whole || whole.includes("/")));
  const candidates =
    here.length > 0 ? here : prefer(fitting, ({ path }) => path.normalize().endsWith(text.normalize()));
  const files = await Promise.all(candidates.slice(0, MAX_READ).map(({ path }) => ranking.read(path)));
  const names = request.title.names.filter(({ text: name }) => name !== stemOf(text));
  const declares = ({ declared }: ReadFile): number => names.filter((name) => declared.has(name)).length;
  const holds = ({ lines }: ReadFile): boolean =>
    names.some(({ text: name, isCode }) => isCode && findWord(lines.text, name).length > 0);
  const most = Math.max(...files.map(declares));
  const apt = prefer(files, (file) => (most > 0 ? declares(file) === most : holds(file)));
  const alike = apt.filter(({ path }) => ranking.standingOf(path) === ranking.standingOf(apt[0]?.path ?? ""));
  if (most > 0 && alike.length <= MAX_MEANT) return [alike, []];
  const meant = alike.slice(0, 1);
  const others = candidates.filter(({ path }) => !meant.some((file) => file.path === path));
  return [meant, others.map(({ path }) => path)];
}

export async function findNamedFiles(search: Search, locate: Question["locate"]): Promise<NamedFile[]> {
  const { request, ranking } = search;
  const named = new Map<ReadFile, NamedFile>();
  for (const found of ranking.evidence.foundPaths.filter((each) => isSurelyNamed(each, request.isIssue))) {
    const selectors = request.selectors.filter(({ path }) => path === found.whole);
    const [files, namesakes] = await pickFiles(search, found, locate);
    for (const file of files) {
      const { names = [], lines = [], ranges = [] } = named.get(file) ?? {};
      const given = selectors.length > 0 ? selectors.flatMap((each) => each.lines) : found.line ? [found.line] : [];
      named.set(file, {
        file,
        names: [...new Set([...names, ...selectors.flatMap((each) => each.names)])],
        lines: [...new Set([...lines, ...given])],
        ranges: [...new Set([...ranges, ...selectors.flatMap((each) => each.ranges)])],
        namesakes,
      });
    }
  }
  return [...named.values()];
}

/** Whether one of the file's selectors has the name. */
export function isSelected({ names }: NamedFile, { owner, text }: Name): boolean {
  const isQualified = (written: string): boolean => written.replace(/::|#/g, ".").endsWith(`${owner}.${text}`);
  return names.some((written) => written === text || (owner !== undefined && isQualified(written)));
}

/** A name that nothing declares may be that of a file, as a Vue component's or a template's is. */
export async function findFileNamed({ ranking }: Search, { text }: Name): Promise<NamedFile | undefined> {
  const isShipped = (standing: string): boolean => standing === "code" || standing === "markup";
  const [only, other] = ranking.ranked.filter(({ path, standing }) => isShipped(standing) && stemOf(path) === text);
  if (!only || other) return undefined;
  return { file: await ranking.read(only.path), names: [], lines: [], ranges: [], namesakes: [] };
}

/** Whether a file lies in a directory that the request names by its path, or by the end of it. */
export function isInNamedDirectory({ request }: Search, path: string): boolean {
  const dir = `/${dirOf(path)}/`.normalize();
  return request.title.paths.some(
    ({ text, form }) => form === "path" && dir.includes(`/${text.replace(/\/$/, "")}/`.normalize()),
  );
}
