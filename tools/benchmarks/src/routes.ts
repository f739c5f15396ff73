import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { refs } from "@project-map/core";
import { compareRoutes, readRouteList } from "./routes/compare.js";
import { runProgram } from "./support/program.js";

const TARGET_PERCENT = 90;

await runProgram(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { "either-slash": { type: "boolean" } },
  });
  const [cwd, list, prefix = ""] = positionals;
  if (!cwd || !list)
    throw new Error(
      "Usage: routes <repository> <OpenAPI JSON or list of routes> [prefix that the list covers] [--either-slash]",
    );
  const expected = readRouteList(readFileSync(list, "utf8"));
  if (expected.length === 0)
    throw new Error(`${list} holds no routes. Give OpenAPI as JSON, or a line such as "GET /path" for each.`);
  const { routes = [] } = await refs({ cwd, name: `${prefix}/*` });
  const { total, missed, unlisted, partial } = compareRoutes(expected, routes, { servesBoth: values["either-slash"] });
  for (const route of missed) console.log(`missed ${route}`);
  for (const route of unlisted) console.log(`unlisted ${route}`);
  const percent = (100 * (total - missed.length)) / total;
  console.log(
    `${total - missed.length} of ${total} found (${percent.toFixed(1)}%), ${unlisted.length} not in the list, ${partial} partial`,
  );
  return percent >= TARGET_PERCENT && unlisted.length === 0;
});
