import { findReferences, type References } from "@project-map/retrieval";
import { ProjectMapError } from "../base/errors.js";
import { type CommonOptions, requireOptions } from "../base/options.js";
import type { BaseResult } from "../base/results.js";
import { spellAsListed } from "../disk/spelling.js";
import { listNamedFiles, toNamedPaths } from "./named-files.js";
import { openForQuery, runQuery } from "./run-query.js";

export interface RefsOptions extends CommonOptions {
  /** A declared name, alone or after its type or module: `total`, `Cart.total`, `Cart::total`. Or a URL, a key or a text. */
  readonly name: string;
  /** Only the definitions in this file or directory. Their uses are still looked for everywhere. */
  readonly definedIn?: string | undefined;
}

export interface RefsResult extends BaseResult, References {}

const MAX_NAME_LENGTH = 500;

function checkName(name: unknown): void {
  const remedy = 'Give one declared name, such as "createSession" or "Cart.total"';
  if (typeof name !== "string" || !/[\p{L}_$/]/u.test(name))
    throw new ProjectMapError("usage", `No name is given. ${remedy}.`);
  if (name.length > MAX_NAME_LENGTH || name.includes("\n")) {
    throw new ProjectMapError("usage", `That is a text and not a name. ${remedy}, or search with context.`);
  }
}

/** Where a name is defined and used, in the working tree as it is now. It needs no `init`. */
export async function refs(options: RefsOptions): Promise<RefsResult> {
  requireOptions("refs", options);
  checkName(options.name);
  options.signal?.throwIfAborted();
  const project = await openForQuery(options);
  const [named] = options.definedIn === undefined ? [] : toNamedPaths(project, [options.definedIn]);
  return runQuery(project, options, async (graph, base) => {
    const definedIn = named && spellAsListed(named, graph.paths);
    if (definedIn !== undefined) listNamedFiles(project, graph, definedIn);
    const references = await findReferences(graph, options.name, definedIn);
    return { ...base(), ...references };
  });
}
