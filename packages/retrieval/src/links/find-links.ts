// The questions that queries ask of links. They are the same for every kind.
import { type Declaration, findEnclosing, fullNameOf } from "@project-map/code-graph";
import { compareText, groupBy, stemOf } from "@project-map/core-model";
import { elideSecrets } from "@project-map/secrets";
import { areaOfFile } from "@project-map/source-facts";
import { count } from "../fit-text.js";
import type { Graph } from "../graph.js";
import { cutLine, toLine } from "../plain-text.js";
import { checkQuotes } from "../quoting.js";
import { KINDS } from "./kinds.js";
import type { Asked, End, Key, KeyAt, LineRange, Link, LinkKind, LinkPlace, OldText } from "./link.js";
import { linesOf } from "./mentions.js";

const MAX_TEXT = 160;
const COMPONENT = /\.(vue|svelte|astro)$/;
/** A text such as "Save" may stand for many keys of one kind. */
const MAX_KEYS = 12;

export const nameOfKey = ({ name }: Key): string => toLine(elideSecrets(name), MAX_TEXT);

export const idOfPlace = ({ path, line }: Pick<End, "path" | "line">): string => `${path}:${line}`;

/** One for each line: the first that is certain, or else the first. Within a role, the file of the first end leads. */
export function sortEnds(kind: LinkKind, ends: readonly End[]): End[] {
  const roles = Object.keys(kind.roles);
  const best = [...groupBy(ends, idOfPlace).values()].map(
    (own) => own.find(({ certain }) => certain) ?? (own[0] as End),
  );
  const ranked = best.map((end) => ({
    end,
    rank: 3 * roles.indexOf(end.role) + (end.path === ends[0]?.path ? 0 : areaOfFile(end.path) === "product" ? 1 : 2),
  }));
  return ranked
    .sort((a, b) => a.rank - b.rank || compareText(a.end.path, b.end.path) || a.end.line - b.end.line)
    .map(({ end }) => end);
}

/** Of a long line, the part from just before the key. */
function quoteAt(line: string, { name }: Key): string {
  const at = line.length > MAX_TEXT ? Math.max(line.indexOf(name), line.indexOf(`"${name.split(".").at(-1)}"`)) : 0;
  const start = at > MAX_TEXT / 2 ? at - MAX_TEXT / 4 : 0;
  return cutLine(`${start > 0 ? "…" : ""}${line.slice(start, start + 2 * MAX_TEXT).replace(/\p{Cs}/gu, "")}`, MAX_TEXT);
}

async function toPlaces(graph: Graph, key: Key, ends: readonly End[]): Promise<LinkPlace[]> {
  const places = new Map<End, LinkPlace>();
  for (const [path, own] of groupBy(ends, (end) => end.path)) {
    const { reading } = graph.text(path);
    const [lines, { symbols }] = [linesOf(graph, path), await graph.facts(path)];
    for (const end of own) {
      const { through, ...rest } = end;
      // The line itself, or the file's name, may already say what it is in.
      const around = findEnclosing(symbols, end.line).find(
        ({ line, name }) => line < end.line && (name !== stemOf(path) || !COMPONENT.test(path)),
      );
      const quoted = reading === "text" ? quoteAt(lines.slice(end.line).trim(), key) : "";
      places.set(end, {
        ...rest,
        ...(through && { through: nameOfKey({ name: through }) }),
        ...(around && { in: fullNameOf(around) }),
        text: quoted,
      });
    }
  }
  return checkQuotes(
    graph,
    ends.map((end) => places.get(end) as LinkPlace),
  );
}

/** Every link that a question may mean, with all its places. */
export async function findLinks(graph: Graph, asked: Asked, kinds: readonly LinkKind[] = KINDS): Promise<Link[]> {
  const links: Link[] = [];
  for (const kind of kinds) {
    const taken = new Set(
      links.flatMap(({ places }) => places.filter(({ certain }) => certain || kind === KINDS.at(-1)).map(idOfPlace)),
    );
    const keys = await kind.keysOf(graph, asked);
    for (const key of keys.slice(0, MAX_KEYS)) {
      const all = [...(await kind.findDefinitions(graph, key)), ...(await kind.findUses(graph, key))];
      const ends = sortEnds(kind, all).filter((end) => !taken.has(idOfPlace(end)));
      if (ends.length === 0) continue;
      const more = key === keys[MAX_KEYS - 1] ? keys.slice(MAX_KEYS) : [];
      const cut =
        more.length > 0
          ? [`Not followed: ${count(more.length, `more ${kind.name}`)}, such as ${nameOfKey(more[0] as Key)}.`]
          : [];
      const notes = [...(kind.notesOn?.(key, all) ?? []), ...cut];
      links.push({ kind: kind.name, key: nameOfKey(key), places: await toPlaces(graph, key, ends), notes });
    }
  }
  return links;
}

export interface KeyOfKind extends KeyAt<Key> {
  readonly kind: LinkKind;
}

/** The keys that these declarations define. */
export async function findKeysOf(graph: Graph, declarations: readonly Declaration[]): Promise<KeyOfKind[]> {
  const found: KeyOfKind[] = [];
  for (const declaration of declarations) {
    for (const kind of KINDS)
      for (const key of await kind.keysOf(graph, { declarations: [declaration] }))
        found.push({ kind, key, defines: true });
  }
  return found;
}

export async function findKeysGone(graph: Graph, path: string, old: OldText): Promise<KeyOfKind[]> {
  const found: KeyOfKind[] = [];
  for (const kind of KINDS) {
    for (const key of (await kind.keysGone?.(graph, path, old)) ?? [])
      found.push({ kind, key, defines: true }, { kind, key, defines: false });
  }
  return found;
}

/** The keys that some lines define or use, each once. */
export async function findKeysOn(
  graph: Graph,
  path: string,
  ranges: readonly LineRange[],
  kinds: readonly LinkKind[] = KINDS,
): Promise<KeyOfKind[]> {
  const found = new Map<string, KeyOfKind>();
  for (const kind of kinds) {
    for (const range of ranges) {
      for (const own of (await kind.keysOn?.(graph, path, range)) ?? [])
        found.set(`${kind.name} ${own.key.name} ${own.defines}`, { ...own, kind });
    }
  }
  return [...found.values()];
}

/** Where a use of the key leads, as a request does to its handler. */
export async function findTargets(graph: Graph, { kind, key, defines }: KeyOfKind): Promise<End[]> {
  if (defines || !kind.leadsTo) return [];
  return sortEnds(kind, await kind.findDefinitions(graph, key)).filter(({ role }) => role === kind.leadsTo);
}

/** The places that a change to these lines' end of the link affects. */
export async function findDependents(graph: Graph, found: KeyOfKind): Promise<End[]> {
  const { kind, key, defines } = found;
  if (!defines) return kind.isMutual ? findTargets(graph, found) : [];
  return sortEnds(kind, await kind.findUses(graph, key)).filter(
    ({ role }) => !kind.roles[role]?.isBrief && !kind.roles[role]?.isPast,
  );
}
