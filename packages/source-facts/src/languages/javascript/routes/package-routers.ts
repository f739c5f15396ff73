import { dirOf, type RoutingFacts } from "@project-map/core-model";
import { RouteCollector } from "../../../routes/collector.js";
import { packageRouter } from "./file-routes.js";
import { next } from "./next.js";
import { nuxt } from "./nuxt.js";
import { sveltekit } from "./sveltekit.js";

export const FILE_FRAMEWORKS = [next, sveltekit, nuxt];

/** The routers that a `package.json` with these dependencies gives to the files of its package. */
export function packageRouters(path: string, dependencies: readonly string[]): RoutingFacts | undefined {
  const out = new RouteCollector();
  for (const { dependency = "" } of FILE_FRAMEWORKS) {
    if (dependencies.includes(dependency)) out.names.set(packageRouter(dependency, dirOf(path)), out.application());
  }
  return out.result();
}
