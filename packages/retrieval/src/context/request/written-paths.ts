// The files that a request names: by path, bare name, `path:line`, blob URL, traceback frame or dotted module.
import { nameOf } from "@project-map/core-model";
import { kindOf } from "@project-map/source-facts";

export interface WrittenPath {
  /** As written, with `/`. */
  readonly text: string;
  /** `text` with its leading `../` or `/` still on. */
  readonly whole?: string;
  readonly line?: number;
  /** The function of a traceback's frame. */
  readonly within?: string;
  /** A `frame` of a traceback, a `module` such as `shop.cart.totals`, or else a `path`. */
  readonly form: "path" | "frame" | "module";
}

/** Stands for a space within a path, so that the path stays one word. It is for private use, and no text has it. */
export const PATH_SPACE = "\ue000";
export const MAX_TOKEN_LENGTH = 300;
const NAMED_KINDS = ["source", "document", "markup", "manifest", "config"];
const MAX_PATHS = 100;
const TOKEN = /[^\s`'"(),;<>{}|*=]{1,400}(?:(?<=\/)\([\w.-]{1,60}\)\/[^\s`'"(),;<>{}|*=]{1,400}){0,4}/g;
const LOCATION = /^(.*?)(?:\?[^#]*)?(?:(?::|#L)(\d+)(?:[-:]L?\d+)*)?(?:::[\w:[\]-]*|#[\w-]*|:in)?[.?!:\]]*$/;
const LINE_AFTER = /^(?:"?,? line |\(| (?=\d)|(?<=:line) )(\d+)/;
const FRAME = /^\s*(File "|at \S|from \S+:\d|#\d+ |\S+:\d+:? ?in |\S+:\d+ \+0x|\S+ in \w+\()/;
const FRAME_FUNCTION = /\bin [`']?(?:\w+[#.:]+)*(\w+)(?:'|\(.*)?$|^\s*at (?:async |new )?(?:[\w$<>]+\.)*([\w$]+) ?\(/;
const MODULE = /^[A-Za-z_]\w*(?:(?:\.|::|\\)[A-Za-z_]\w*)+/;

/** `cart/totals.ts` and `CartView.vue` are files, and `response.json()` is a call. */
export function isPathLike(token: string): boolean {
  if (token.length > MAX_TOKEN_LENGTH || !/[./]/.test(token)) return false;
  // A letter outside ASCII counts as any other, whether its accent is composed with it or not.
  const bare = token.replace(/(?!\w)[\p{L}\p{M}](?=[./])/gu, "a").replace(/(:\d+)*\W*$/, "");
  return (
    /\w\/\S*\.\w|\/.*\//.test(bare) ||
    (/\w\.\w+$/.test(bare) && !token.includes("(") && NAMED_KINDS.includes(kindOf(bare)))
  );
}

function readLine(line: string): WrittenPath[] {
  const isFrame = FRAME.test(line);
  const within = isFrame ? FRAME_FUNCTION.exec(line)?.slice(1).find(Boolean) : undefined;
  return [...line.matchAll(TOKEN)].flatMap(({ 0: token, index }): WrittenPath[] => {
    const [, joined = "", number] = LOCATION.exec(token.replace(/:line$/, "")) ?? [];
    const bare = joined.replaceAll(PATH_SPACE, " ");
    const text = bare.replaceAll("\\", "/").replace(/^\[(?!.*\])|^[@~]?\.*\//, "");
    const at = number ?? LINE_AFTER.exec(line.slice(index + token.length))?.[1];
    const module = isFrame ? undefined : MODULE.exec(token)?.[0];
    const isPath = /[./][^./]|\/$/.test(text) || /^[A-Z][a-z]+file$/.test(text);
    const path: WrittenPath = {
      text,
      whole: bare,
      line: Number(at) || undefined,
      within,
      form: isFrame ? "frame" : "path",
    };
    return [
      ...(isPath ? [path] : []),
      ...(module ? [{ text: module.replace(/\.|::|\\/g, "/"), form: "module" as const }] : []),
    ];
  });
}

export function isFrameLine(line: string): boolean {
  return FRAME.test(line);
}

/** In the order of the text, but with a traceback's innermost frame first, however the language prints them. */
export function findWrittenPaths(text: string): WrittenPath[] {
  const paths = text.split("\n").flatMap(readLine);
  const frames = paths.filter(({ form }) => form === "frame");
  if (/most recent call last|^[ \t]*File "/m.test(text)) frames.reverse();
  const others = paths.filter(({ form }) => form !== "frame");
  const firstOf = (wanted: WrittenPath["form"]): WrittenPath[] =>
    others.filter(({ form }) => form === wanted).slice(0, MAX_PATHS);
  const kept = new Set([...firstOf("path"), ...firstOf("module")]);
  return [...frames.slice(0, MAX_PATHS), ...others.filter((path) => kept.has(path))];
}

export interface PathMatch {
  /** The files whose paths share the longest tail with the written one. */
  readonly paths: readonly string[];
  /** False if the written path has no extension, another extension, or other directories than the file. */
  readonly isExact: boolean;
}

export const withoutExtension = (path: string): string => path.replace(/(?<=[^/])(\.\w+){1,2}$/, "");

const fold = (path: string): string => path.toLowerCase().normalize();

function countSharedSteps(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  while (shared < a.length && shared < b.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared;
}

/** Finds files by the ends of their paths, in any case and Unicode form. `aliasOf` gives the path by which a file is imported. */
export function createPathFinder(
  paths: readonly string[],
  aliasOf: (path: string) => string,
): (written: WrittenPath) => PathMatch | undefined {
  let lower: string[] | undefined;
  const findBest = (wanted: string, spell: (path: string) => string, least: number): PathMatch | undefined => {
    lower ??= paths.map(fold);
    const steps = wanted.split("/").filter(Boolean);
    const name = nameOf(wanted);
    let best = { shared: least, paths: [] as string[], isExact: false };
    for (let at = 0; at < paths.length && name !== ""; at++) {
      if (!(lower[at] as string).includes(name)) continue;
      const path = paths[at] as string;
      const own = fold(spell(path)).split("/");
      const shared = countSharedSteps(own, steps);
      // A file's whole path means that file, and not the deeper ones whose paths end the same way.
      const depth = shared + (shared === own.length && shared === steps.length && shared > 1 ? 0.5 : 0);
      if (depth > best.shared) best = { shared: depth, paths: [], isExact: false };
      if (depth < best.shared) continue;
      best.paths.push(path);
      best.isExact ||= shared === steps.length || shared > 1;
    }
    return best.paths.length > 0 ? best : undefined;
  };

  return ({ text, form }) => {
    const wanted = fold(text);
    if (form === "module") {
      // The last one or two segments may be a class and its member, so shorter prefixes are tried too.
      const steps = wanted.split("/");
      for (let end = steps.length; end >= Math.max(2, steps.length - 2); end--) {
        const match = findBest(steps.slice(0, end).join("/"), aliasOf, 2);
        if (match) return match;
      }
      return undefined;
    }
    const match = findBest(wanted, (path) => path, 1);
    if (match || form === "frame") return match;
    const guessed = wanted.includes("/") ? findBest(withoutExtension(wanted), aliasOf, 2) : undefined;
    return guessed && { paths: guessed.paths, isExact: !/\.\w+$/.test(wanted) };
  };
}
