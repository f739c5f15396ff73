import { describeRoute, dirOf, type FileFacts, nameOf } from "@project-map/core-model";
import { joinRoutes, linkRouting, type RoutingTree, routingNamesOf, routingScopeOf } from "../src/index.js";
import { read } from "./samples.js";

/** The routes of a small project, each as `GET /path handler`. */
export async function served(files: Readonly<Record<string, string>>): Promise<string[]> {
  const facts = new Map<string, FileFacts>();
  for (const path of Object.keys(files).sort()) facts.set(path, await read(path, files[path] ?? ""));
  const tree: RoutingTree = {
    hasFile: (path) => facts.has(path),
    filesIn: (dir) => [...facts.keys()].filter((path) => dirOf(path) === dir).map(nameOf),
    manifestAt: (path) => facts.get(path)?.manifest,
    providersOf: (name) =>
      [...facts]
        .filter(([path, one]) => [...one.provides, ...routingNamesOf(path, one)].includes(name))
        .map(([path]) => path),
    scopeOf: (path) => (facts.has(path) ? routingScopeOf(facts.get(path) as FileFacts) : undefined),
  };
  const linked = await Promise.all([...facts].map(([path, { routing = {} }]) => linkRouting(path, routing, tree)));
  const mounts = linked.flatMap((file) => file.mounts);
  return linked
    .flatMap(({ routes }) => joinRoutes(routes, (router) => mounts.filter((mount) => mount.router === router)))
    .map((route) => `${describeRoute(route)} ${route.handler ?? ""}`.trim());
}
