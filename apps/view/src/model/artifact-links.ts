// Finds the paths in an artifact's text. Only what is in the tree becomes a link.
import type { Place } from "./place.js";
import { isDirectory, type Node, type Tree } from "./tree.js";

export interface Span {
  readonly text: string;
  readonly node?: Node | undefined;
  /** Set where the text names an artifact of `node`. */
  readonly tab?: Place["tab"] | undefined;
}

export interface Section {
  /** Empty for the lines above the first heading. */
  readonly title: string;
  readonly lines: { readonly depth: number; readonly isItem: boolean; readonly spans: readonly Span[] }[];
}

/** A quoted path, a path with a list in braces, or a bare word. Odd parts of a split are words. */
const WORD = /("(?:[^"\\]|\\.)*"|[^\s,|:;"{}]*\{[^\s|:;"]*\}[^\s,|:;"{}]*|[^\s,|:;"{}]+)/;
const ARTIFACT = /(?:^|\/)\.pi-map(\.index)?\.md$/;
const AREAS_IN = /^main areas in (.+), largest first:$/;
/** The sections whose paths start at the artifact's own directory. */
const LOCAL = ["children", "files", "symbols", "role"];

function unquote(word: string): string {
  try {
    return word.startsWith('"') ? String(JSON.parse(word)) : word;
  } catch {
    return word;
  }
}

function resolve({ byPath }: Tree, word: string, bases: readonly Node[]): Omit<Span, "text"> {
  const path = unquote(word);
  const artifact = ARTIFACT.exec(path);
  if (artifact) return { node: byPath.get(path.slice(0, artifact.index)), tab: artifact[1] ? "index" : "map" };
  const found = bases.map((base) => {
    const whole = (base.path ? `${base.path}/${path}` : path)
      .replace(/([^/]+)\/\$dir/, "$1/$1")
      .replace(/\*\/([^/.]+)(?=\.[^/.]+\.[^/]+$)/, "$1/$1");
    return byPath.get(whole.replace(/\/$/, ""));
  });
  return { node: found.find(Boolean) };
}

/** Links each name in braces, which may nest. Of two lists in a row, as in `{a,b}/{c,d}.ts`, the first is linked. */
function linkWord(tree: Tree, word: string, bases: readonly Node[]): Span[] {
  if (word.startsWith('"') || !word.includes("{")) return [{ text: word, ...resolve(tree, word, bases) }];
  const tokens = word.match(/[{},]|[^{},]+/g) ?? [];
  const starts: string[] = [];
  const paths: (string | undefined)[] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1] ?? "";
    if (token === "{") starts.push(/[{},]/.test(before) ? "" : before);
    if (token === "}") starts.pop();
    paths.push(/[{},]/.test(token) || tokens[at + 1] === "{" ? undefined : starts.join("") + token);
    if (token === "}" && starts.length === 0) break;
  }
  const rest = tokens.slice(paths.length).join("");
  const ending = rest.replace(/\{([^,}]*).*\}/, "$1");
  const spans = paths.map((path, at) => ({ text: tokens[at] ?? "", ...(path && resolve(tree, path + ending, bases)) }));
  return [...spans, { text: rest }];
}

export function readArtifact(tree: Tree, dir: Node, text: string): Section[] {
  const sections: Section[] = [{ title: "", lines: [] }];
  /** In an index, lines nest under their directory. Undefined below a line that names several. */
  const nesting: (Node | undefined)[] = [dir];
  /** The directory at which the paths of a map's main areas start. */
  let home: string | undefined;
  for (const line of text.split("\n").slice(1)) {
    const { title, lines } = sections.at(-1) as Section;
    if (line.startsWith("## ")) sections.push({ title: line.slice(3), lines: [] });
    if (line.startsWith("## ") || line.trim() === "") continue;
    const [, indent = "", dash, rest = ""] = /^( *)(- )?(.*)$/.exec(line) ?? [];
    const depth = indent.length >> 1;
    const parts = rest.split(WORD);
    const above = title === "children" ? nesting[depth] : dir;
    let bases = LOCAL.includes(title) ? [above, title === "children" ? undefined : tree.root] : [tree.root, dir];
    if (depth === 0) home = title === "arch" ? AREAS_IN.exec(rest)?.[1] : undefined;
    else if (home) bases = [resolve(tree, home, [tree.root]).node];
    const spans = parts.flatMap((part, at): Span[] => {
      // In prose, "docs" is a word even where a directory has that name.
      const mayBePath = /[./]/.test(part) || (title === "arch" && parts[at + 1]?.startsWith(":") !== true);
      if (at % 2 === 0 || !mayBePath) return [{ text: part }];
      const linked = linkWord(
        tree,
        part,
        bases.filter((base) => base !== undefined),
      );
      if (title === "children" && at === 1) {
        const [{ node }] = linked as [Span];
        nesting[depth + 1] = node && isDirectory(node) ? node : undefined;
        bases = [nesting[depth + 1]];
      }
      return linked;
    });
    lines.push({ depth, isItem: dash !== undefined, spans });
  }
  return sections.filter(({ lines }) => lines.length > 0);
}
