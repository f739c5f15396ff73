import { readFileSync } from "node:fs";
import { findHandler, findRequestsIn, findRoutesOf, type Graph, searchRequests } from "@project-map/retrieval";
import { withGraph } from "./fit/measure.js";
import { runProgram } from "./support/program.js";

/** A client's request and its true handler. The handler's file must end with `file`. */
interface Labelled {
  readonly repository: string;
  readonly path: string;
  readonly line: number;
  /** The last line, where the call has several. */
  readonly end?: number;
  readonly file: string;
  readonly name: string;
}

const TARGET_SHARE = 0.8;

async function judge(graph: Graph, { path, line, end = line, file, name }: Labelled): Promise<string> {
  const requests = await findRequestsIn(graph, path, { start: line, end });
  const routes = requests.flatMap((request) => request.routes);
  for (const route of routes) {
    const handler = await findHandler(graph, route);
    if (handler?.symbol.name !== name || !handler.path.endsWith(file)) continue;
    const { uses } = await searchRequests(graph, await findRoutesOf(graph, handler));
    const use = uses.find((each) => each.path === path && line <= each.line && each.line <= end);
    if (!use) return "one way";
    return `both ways, ${use.certain ? "certain" : routes.length > 1 ? "among other routes" : "possible"}`;
  }
  return routes.length > 0 ? "wrong" : "not found";
}

await runProgram(async () => {
  const [file, ...clones] = process.argv.slice(2);
  if (!file || clones.length === 0) throw new Error("Usage: requests <labels.json> <repository>=<its clone>...");
  const { requests } = JSON.parse(readFileSync(file, "utf8")) as { requests: Labelled[] };
  const verdicts: string[] = [];
  for (const [repository, cwd = ""] of clones.map((clone) => clone.split("="))) {
    await withGraph(cwd, async (graph) => {
      for (const request of requests.filter((each) => each.repository === repository)) {
        verdicts.push(await judge(graph, request));
        console.log(`${verdicts.at(-1)}: ${request.path}:${request.line}`);
      }
    });
  }
  const found = verdicts.filter((verdict) => verdict.startsWith("both ways")).length;
  console.log(`${found} of ${verdicts.length} lead to their handler and back`);
  return found >= TARGET_SHARE * verdicts.length;
});
