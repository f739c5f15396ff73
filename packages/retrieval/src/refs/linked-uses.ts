// The places of links, as the uses of what was asked for.

import type { Declaration } from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import { count } from "../fit-text.js";
import { legendOf, roleOf, titleOf } from "../links/describe-link.js";
import { idOfPlace } from "../links/find-links.js";
import type { Link, LinkPlace } from "../links/link.js";
import type { Use } from "../use.js";
import type { Block } from "./blocks.js";

const toUse = ({ role: _, ...place }: LinkPlace): Use => ({ ...place, kind: "text" });

/**
 * A program that reads only `uses` gets every place. A line that shares a key with a declaration is no certain use of that
 * declaration, except for a request to a handler.
 */
export function withLinked(uses: readonly Use[], links: readonly Link[], definitions: readonly Declaration[]): Use[] {
  const linked = new Map<string, Use>();
  for (const link of links) {
    const isTied = definitions.length === 0 || link.kind === "route";
    for (const place of link.places.filter((each) => !roleOf(link, each).isAside))
      linked.set(idOfPlace(place), { ...toUse(place), certain: place.certain && isTied });
  }
  for (const { path, symbol } of definitions) linked.delete(idOfPlace({ path, line: symbol.line }));
  const all = uses.map((use) => (linked.get(idOfPlace(use))?.certain ? { ...use, certain: true } : use));
  for (const use of uses) linked.delete(idOfPlace(use));
  return links.length > 0 ? [...all, ...linked.values()].sort((a, b) => Number(b.certain) - Number(a.certain)) : all;
}

function describeLink(link: Link): string {
  const { notes } = link;
  const places = link.places.filter((place) => !roleOf(link, place).isAside);
  const found = `${count(places.length, "line")} in ${count(new Set(places.map(({ path }) => path)).size, "file")}`;
  return [`${titleOf(link)}: ${found}${legendOf(places)}.`, ...notes].join(" ");
}

/** The first block of each link carries the link's own heading too. */
export function listLinkBlocks(links: readonly Link[]): Block[] {
  return links.flatMap((link) =>
    [...groupBy(link.places, ({ role }) => role).values()].flatMap((places, at) => {
      const { heading, isBrief } = roleOf(link, places[0] as LinkPlace);
      const title = at === 0 ? `\n${describeLink(link)}\n` : "";
      return [...groupBy(places, ({ path }) => path)].map(([path, own]): Block => {
        const uses = own.map(toUse);
        const hasText = own.some(({ text, leftOut }) => text !== "" || leftOut);
        return {
          heading: `${title}${heading}:`,
          path,
          uses,
          shown: uses,
          isLinked: true,
          isBrief: isBrief || !hasText,
        };
      });
    }),
  );
}
