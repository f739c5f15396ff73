// Mends how a request writes its names, where only the project can tell.
import { nameOf, spellingsOf } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import { simplifyName } from "../../search/terms.js";
import type { UnknownName } from "../types.js";
import { isPathLike, PATH_SPACE } from "./written-paths.js";

const DOTTED = /(?<![^\s`])([A-Za-z_]\w*)\.([a-z]\w*)(?![^\s`,])/g;
const MAX_DOTTED = 20;

/** Makes one word of each path of the tree that has spaces, whether it is written bare, in quotes or with backslashes. */
export function joinSpacedPaths({ paths }: Graph, request: string): string {
  let text = request.replace(/(?<=\S)\\ (?=\S)/g, " ");
  for (const path of paths.filter((each) => each.includes(" ")).flatMap(spellingsOf)) {
    if (!text.includes(nameOf(path))) continue;
    const tails = path.split("/").flatMap((_, at, steps) => ["/", "\\"].map((joint) => steps.slice(at).join(joint)));
    const tail = tails.find((each) => each.includes(" ") && text.includes(each));
    if (tail) text = text.replaceAll(tail, () => tail.replaceAll(" ", PATH_SPACE));
  }
  if (!text.includes(PATH_SPACE)) return request;
  return text.replace(/\S+/g, (word) => (word.includes(PATH_SPACE) ? word.replace(/^(["'`])(.*)\1/, "$2") : word));
}

/** `Response.json` and `Mail.html` look like files. If there is none, and both names are declared, it is a member. */
export async function respellMembers(graph: Graph, text: string): Promise<string> {
  const members = new Set<string>();
  for (const [written, owner = "", name = ""] of [...text.matchAll(DOTTED)].slice(0, MAX_DOTTED)) {
    if (!isPathLike(written) || graph.paths.some((path) => nameOf(path).toLowerCase() === written.toLowerCase()))
      continue;
    const homes = await graph.declaring(owner);
    if ((await graph.declaring(name)).some((path) => homes.includes(path))) members.add(written);
  }
  return text.replace(DOTTED, (written, owner, name) => (members.has(written) ? `${owner}::${name}` : written));
}

/**
 * Replaces an unknown name by a declared one that differs only in case or punctuation, such as `nest_item` by
 * `$nestItem`. That saves the caller a second request.
 */
export function respellUnknown(text: string, unknown: readonly UnknownName[]): string {
  return text.replace(/[\w$]+/g, (word) => {
    const [nearest] = unknown.find(({ name }) => name === word)?.nearest ?? [];
    return nearest !== undefined && simplifyName(nearest) === simplifyName(word) ? nearest : word;
  });
}
