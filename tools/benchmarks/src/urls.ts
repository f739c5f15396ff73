import { readFileSync } from "node:fs";
import { findHandler, findServing, parseUrl } from "@project-map/retrieval";
import { readOperations } from "@project-map/source-facts";
import { withGraph } from "./fit/measure.js";
import { runProgram } from "./support/program.js";
import { fillIn, type Handler, judge, VERDICTS, type Verdict } from "./urls/judge.js";

const TARGET_PERCENT = 90;

await runProgram(async () => {
  const [cwd, description] = process.argv.slice(2);
  if (!cwd || !description) throw new Error("Usage: urls <repository> <its OpenAPI file>");
  const operations = await readOperations(readFileSync(description, "utf8"));
  if (operations.length === 0) throw new Error(`${description} holds no operations.`);
  const verdicts: Verdict[] = [];
  await withGraph(cwd, async (graph) => {
    for (const operation of operations) {
      const name = `${operation.verb} ${fillIn(operation.path)}`;
      const url = parseUrl(name);
      const routes = url ? await findServing(graph, url) : [];
      const handlers: Handler[] = [];
      for (const route of routes) handlers.push(...[(await findHandler(graph, route)) ?? []].flat());
      const verdict = judge(graph, operation, routes, handlers);
      const places = handlers.map(({ path, symbol }) => `${path}:${symbol.line} ${symbol.name}`);
      if (verdict !== "confirmed") console.log(`${verdict}: ${name} ${places.join(", ")}`);
      verdicts.push(verdict);
    }
  });
  const count = (...wanted: Verdict[]): number => verdicts.filter((verdict) => wanted.includes(verdict)).length;
  const percent = (100 * count("confirmed", "same path")) / verdicts.length;
  console.log(VERDICTS.map((verdict) => `${count(verdict)} ${verdict}`).join(", "));
  console.log(`${count("confirmed", "same path")} of ${verdicts.length} lead to a handler (${percent.toFixed(1)}%)`);
  return percent >= TARGET_PERCENT;
});
