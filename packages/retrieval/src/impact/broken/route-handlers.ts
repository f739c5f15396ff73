// Routes that name a method in a string, as Laravel's do, where the change took that method away.
import { fullNameOf } from "@project-map/code-graph";
import { describeRoute } from "@project-map/core-model";
import { findWhole, linesOf } from "../../links/mentions.js";
import { findHandler, findRoutesOf } from "../../routes/index.js";
import type { Broken } from "./broken.js";
import type { States } from "./states.js";

export async function checkRouteHandlers({ now, earlier, edits }: States): Promise<Broken[]> {
  const broken: Broken[] = [];
  for (const path of [...edits.keys()].filter((each) => each.endsWith(".php") && now.has(each))) {
    const [{ text }, { symbols, problem }] = [now.text(path), await now.facts(path)];
    for (const symbol of problem || text.includes("__call") ? [] : (await earlier.facts(path)).symbols) {
      const isGone =
        symbol.kind === "method" &&
        !symbols.some(({ name }) => name === symbol.name) &&
        !text.includes(` as ${symbol.name};`);
      // It may have moved to a base or a trait.
      if (!isGone || !symbols.some(({ name }) => name === symbol.owner)) continue;
      for (const old of await findRoutesOf(earlier, { path, symbol })) {
        const kept = now
          .routes()
          .find(
            ({ file, route }) =>
              file === old.file && route.handler === old.route.handler && route.path === old.route.path,
          );
        const isSpelt = kept && findWhole(linesOf(now, kept.file).slice(kept.route.line), symbol.name).length > 0;
        const hasMoved = (await now.declaring(symbol.name)).some((other) => edits.has(other));
        if (!isSpelt || hasMoved || (await findHandler(now, kept))?.symbol.name === symbol.name) continue;
        const message = `Gives ${describeRoute(kept.route)} to ${fullNameOf(symbol)}, which ${path} no longer declares.`;
        broken.push({ path: kept.file, line: kept.route.line, kind: "use", message });
      }
    }
  }
  return broken;
}
