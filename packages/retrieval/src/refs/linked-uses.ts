// The places of links, as the uses of what was asked for.

import type { Declaration } from "@project-map/code-graph";
import { groupBy } from "@project-map/core-model";
import { count } from "../fit-text.js";
import { roleOf, titleOf } from "../links/describe-link.js";
import { idOfPlace } from "../links/find-links.js";
import type { Link, LinkPlace } from "../links/link.js";
import type { Use } from "../use.js";
import type { Block } from "./blocks.js";

const toUse = ({ role: _, through, ...place }: LinkPlace): Use => ({
  ...place,
  ...(through && { through }),
  kind: "text",
});

/** A program that reads only `uses` gets every place. A line that both have keeps the stronger verdict. */
export function withLinked(uses: readonly Use[], links: readonly Link[], definitions: readonly Declaration[]): Use[] {
  const places = new Map(
    links
      .flatMap((link) => link.places.filter((place) => !roleOf(link, place).isAside))
      .map((place) => [idOfPlace(place), place]),
  );
  for (const { path, symbol } of definitions) places.delete(idOfPlace({ path, line: symbol.line }));
  const all = uses.map((use) => {
    const place = places.get(idOfPlace(use));
    places.delete(idOfPlace(use));
    return place?.certain && !use.certain ? { ...use, certain: true } : use;
  });
  all.push(...[...places.values()].map(toUse));
  return links.length > 0 ? all.sort((a, b) => Number(b.certain) - Number(a.certain)) : all;
}

function describeLink(link: Link): string {
  const { notes } = link;
  const places = link.places.filter((place) => !roleOf(link, place).isAside);
  const found = `${count(places.length, "line")} in ${count(new Set(places.map(({ path }) => path)).size, "file")}`;
  return [
    `${titleOf(link)}: ${found}${places.every(({ certain }) => certain) ? "" : " (? is a guess)"}.`,
    ...notes,
  ].join(" ");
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
