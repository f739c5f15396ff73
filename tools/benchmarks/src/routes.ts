import { readFileSync } from "node:fs";
import { refs } from "@project-map/core";
import { compareRoutes, readRouteList } from "./routes/compare.js";
import { runProgram } from "./support/program.js";

const TARGET_PERCENT = 90;

await runProgram(async () => {
  const [cwd, list, prefix = ""] = process.argv.slice(2);
  if (!cwd || !list)
    throw new Error("Usage: routes <repository> <OpenAPI JSON or list of routes> [prefix that the list covers]");
  const expected = readRouteList(readFileSync(list, "utf8"));
  if (expected.length === 0)
    throw new Error(`${list} holds no routes. Give OpenAPI as JSON, or a line such as "GET /path" for each.`);
  const { routes = [] } = await refs({ cwd, name: `${prefix}/*` });
  const { total, missed, unlisted, partial } = compareRoutes(expected, routes);
  for (const route of missed) console.log(`missed ${route}`);
  for (const route of unlisted) console.log(`unlisted ${route}`);
  const percent = (100 * (total - missed.length)) / total;
  console.log(
    `${total - missed.length} of ${total} found (${percent.toFixed(1)}%), ${unlisted.length} not in the list, ${partial} partial`,
  );
  return percent >= TARGET_PERCENT && unlisted.length === 0;
});
