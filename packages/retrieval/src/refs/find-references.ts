import { fullNameOf } from "@project-map/code-graph";
import { isWithin } from "@project-map/core-model";
import { codeOf, type Graph } from "../graph.js";
import { describeSymbol } from "../outline/outline-file.js";
import { checkQuotes } from "../quoting.js";
import { parseUrl } from "../routes/index.js";
import { findNearestNames } from "../search/nearest-names.js";
import { countUnsearchedSource } from "../search/unsearched.js";
import { findDefinitions, parseName, type WrittenName, withoutSign } from "./find-definitions.js";
import { withGeneratedCode } from "./generated-code.js";
import { findRouteReferences } from "./route-references.js";
import type { Definition, References } from "./types.js";

const MAX_NEAREST = 5;

async function suggest(graph: Graph, { name, qualifier }: WrittenName): Promise<string[]> {
  const elsewhere = qualifier ? await findDefinitions(codeOf(graph), { name }, () => true) : [];
  const names = [...elsewhere.map(({ symbol }) => fullNameOf(symbol)), ...(await findNearestNames(graph, name))];
  return [...new Set(names)].slice(0, MAX_NEAREST);
}

/** An accent may be typed as part of its letter or after it. The name takes the form that the code has. */
async function toCodeForm(graph: Graph, written: string): Promise<string> {
  const forms = new Set([written, ...["NFC", "NFD", "NFKC"].map((each) => written.normalize(each))]);
  for (const form of forms.size > 1 ? forms : []) {
    if ((await findDefinitions(codeOf(graph), parseName(form), () => true)).length > 0) return form;
  }
  for (const form of new Set(
    ["NFC", "NFD"].map((each) => written.normalize(each)).filter((each) => each !== written),
  )) {
    const { name } = parseName(form);
    if ((await graph.holding(name)).some((path) => graph.text(path).text.includes(name))) return form;
  }
  return written;
}

/** `definedIn` keeps only the definitions in one file or directory. */
export async function findReferences(graph: Graph, written: string, definedIn?: string): Promise<References> {
  const isWanted = (path: string): boolean => definedIn === undefined || isWithin(path, definedIn);
  const url = parseUrl(written);
  if (url) return findRouteReferences(graph, written, url, isWanted);
  const plain = codeOf(graph);
  const typed = await toCodeForm(graph, written);
  // Some names have dots in them, such as the address of a Terraform resource.
  const isDotted = typed.includes(".") && (await plain.scopes.declared(typed, () => true)).length > 0;
  const parsed = isDotted ? { name: typed } : parseName(typed);
  const handWritten = await findDefinitions(plain, parsed, isWanted);
  const code = (await withGeneratedCode(graph, parsed.name, handWritten)) ?? plain;
  const all = code === plain ? handWritten : await findDefinitions(code, parsed, isWanted);
  const found = all.filter(({ path }) => isWanted(path));
  const isDeclaredSo = found.some(({ symbol }) => withoutSign(symbol.name) === withoutSign(parsed.name));
  const { uses } = await code.findUses(found, isDeclaredSo ? {} : { name: parsed.name });
  const definitions: Definition[] = [];
  for (const { path, symbol } of found) {
    const isCallable = symbol.kind === "method" || symbol.kind === "function";
    const runsUnnamed = isCallable && (await code.scopes.rulesOf(path))?.runsUnnamed?.test(symbol.signature);
    definitions.push({ path, ...describeSymbol(symbol), ...(runsUnnamed && { runsUnnamed }) });
  }
  return {
    name: written,
    definitions,
    uses: checkQuotes(graph, uses),
    nearest: found.length > 0 ? [] : await suggest(graph, parsed),
    unsearched: await countUnsearchedSource(graph),
  };
}
