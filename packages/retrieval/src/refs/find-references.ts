import { isWithin } from "@project-map/core-model";
import type { Graph } from "../graph.js";
import { describeSymbol } from "../outline/outline-file.js";
import { checkQuotes } from "../quoting.js";
import { parseUrl } from "../routes/find-route.js";
import { findNearestNames } from "../search/nearest-names.js";
import { fullNameOf } from "../uses/code-file.js";
import { findUses } from "../uses/find-uses.js";
import { Meanings } from "../uses/meanings.js";
import { countUnsearchedSource } from "../uses/unsearched.js";
import { findDefinitions, parseName, type WrittenName } from "./find-definitions.js";
import { withGeneratedCode } from "./generated-code.js";
import { findRouteReferences } from "./route-references.js";
import type { References } from "./types.js";

const MAX_NEAREST = 5;

async function suggest(meanings: Meanings, { name }: WrittenName): Promise<string[]> {
  const elsewhere = (await findDefinitions(meanings, { name })).map(({ symbol }) => fullNameOf(symbol));
  return [...new Set([...elsewhere, ...(await findNearestNames(meanings.graph, name))])].slice(0, MAX_NEAREST);
}

/** `definedIn` keeps only the definitions in one file or directory. */
export async function findReferences(graph: Graph, written: string, definedIn?: string): Promise<References> {
  const isWanted = (path: string): boolean => definedIn === undefined || isWithin(path, definedIn);
  const url = parseUrl(written);
  if (url) return findRouteReferences(graph, written, url, isWanted);
  const plain = new Meanings(graph);
  // Some names have dots in them, such as the address of a Terraform resource.
  const isDotted = written.includes(".") && (await plain.scopes.declared(written, () => true)).length > 0;
  const parsed = isDotted ? { name: written } : parseName(written);
  const handWritten = await findDefinitions(plain, parsed);
  const meanings = (await withGeneratedCode(graph, parsed.name, handWritten)) ?? plain;
  const all = meanings === plain ? handWritten : await findDefinitions(meanings, parsed);
  const found = all.filter(({ path }) => isWanted(path));
  const { uses } = await findUses(meanings.graph, found, { meanings, name: parsed.name });
  return {
    name: written,
    definitions: found.map(({ path, symbol }) => ({ path, ...describeSymbol(symbol) })),
    uses: checkQuotes(graph, uses),
    nearest: found.length > 0 ? [] : await suggest(meanings, parsed),
    unsearched: await countUnsearchedSource(graph),
  };
}
