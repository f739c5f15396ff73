// What Next.js, SvelteKit and Nuxt share: a file's place is its URL, in a package that depends on the framework.
import { joinPath, ROOT } from "@project-map/core-model";
import type { RouteCollector } from "../../../routes/collector.js";
import type { RouteSource } from "../../../routes/framework.js";
import { VERBS } from "../../../routes/paths.js";

/** The router of the package in `dir`. Its `package.json` defines it. */
export function packageRouter(dependency: string, dir: string): string {
  return `*${joinPath(dir, dependency)}`;
}

/** A way to read a path as a package's directory, one of the framework's folders, and what lies below that. */
export interface Place {
  readonly dir: string;
  readonly below: readonly string[];
}

/** `folder` starts with a slash and looks ahead to one. It may occur twice, and linking finds which is in a package. */
export function placesOf(path: string, folder: RegExp): Place[] {
  const whole = `/${path}`;
  return [...whole.matchAll(/\//g)].flatMap(({ index }) => {
    const match = folder.exec(whole.slice(index));
    if (!match) return [];
    return [{ dir: whole.slice(1, index) || ROOT, below: whole.slice(index + match[0].length + 1).split("/") }];
  });
}

/** Leaves out groups such as `(shop)`. */
export function urlOf(segments: readonly string[]): string {
  return segments.flatMap((one) => (/^\(.*\)$/.test(one) ? [] : `/${one}`)).join("");
}

export function addFileRoute(out: RouteCollector, on: string, path: string, verb: string | undefined): void {
  out.route(verb ? [verb] : [], { on, path, line: 1, unsure: true });
}

/** A route for each export that is named after a verb. */
export function addExportedVerbs(source: RouteSource, out: RouteCollector, on: string, path: string): void {
  for (const { name, line, exported, owner } of source.symbols) {
    const isVerb = name === name.toUpperCase() && VERBS.includes(name.toLowerCase());
    if (isVerb && exported && !owner) out.route([name], { on, path, handler: name, line, unsure: true });
  }
}
