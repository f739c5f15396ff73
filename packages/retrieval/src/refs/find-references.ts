import { type Declaration, fullNameOf, shortOwnerOf } from "@project-map/code-graph";
import { isWithin } from "@project-map/core-model";
import { codeOf, type Graph } from "../graph.js";
import { findLinks } from "../links/find-links.js";
import { isPlainName } from "../links/kinds/text.js";
import { findMentions } from "../links/mentions.js";
import { isOtherLocale } from "../links/translations/catalogs.js";
import { describeSymbol } from "../outline/outline-file.js";
import { checkQuotes, isForSecret } from "../quoting.js";
import { parseUrl, type Url } from "../routes/index.js";
import { findNearestNames } from "../search/nearest-names.js";
import { countUnsearchedSource } from "../search/unsearched.js";
import type { Use } from "../use.js";
import { findDefinitions, type IsWanted } from "./find-definitions.js";
import { withGeneratedCode } from "./generated-code.js";
import { withLinked } from "./linked-uses.js";
import { findRouteReferences } from "./route-references.js";
import type { Definition, References } from "./types.js";
import { parseName, type WrittenName, withoutSign } from "./written-name.js";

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

/** `order.item.added` is no member `added` of a module `item`, unless every step is in that one's path. */
function fitsEveryStep(written: string, { path, symbol }: Declaration): boolean {
  const steps = new Set(`${path}/${symbol.owner ?? ""}/${symbol.name}`.split(/[/.:\\]+/));
  return /^[A-Z]/.test(symbol.owner ?? "")
    ? written.includes(shortOwnerOf(symbol) ?? "")
    : written.split(".").every((step) => steps.has(step));
}

/** A path that no route serves may still be a string in the code. */
async function findByUrl(graph: Graph, written: string, url: Url, isWanted: IsWanted): Promise<References> {
  const references = await findRouteReferences(graph, written, url, isWanted);
  if (references.routes?.length || written.endsWith("/*")) return references;
  const links = await findLinks(graph, { text: written, declarations: [] });
  return { ...references, uses: withLinked(references.uses, links, []), ...(links.length > 0 && { links }) };
}

/** `definedIn` keeps only the definitions in one file or directory. */
export async function findReferences(graph: Graph, written: string, definedIn?: string): Promise<References> {
  const isWanted = (path: string): boolean => definedIn === undefined || isWithin(path, definedIn);
  const text = written.trim().replace(/^(["'`“])(.+)(?:\1|”)$/, "$2");
  const url = parseUrl(text);
  if (url) return findByUrl(graph, written, url, isWanted);
  const plain = codeOf(graph);
  const typed = await toCodeForm(graph, text);
  // Some names have dots in them, such as the address of a Terraform resource.
  const isDotted = typed.includes(".") && (await plain.scopes.declared(typed, () => true)).length > 0;
  const parsed = isDotted ? { name: typed } : parseName(typed);
  const handWritten = await findDefinitions(plain, parsed, isWanted);
  const code = (await withGeneratedCode(graph, parsed.name, handWritten)) ?? plain;
  const all = code === plain ? handWritten : await findDefinitions(code, parsed, isWanted);
  const isString = parsed.qualifier !== undefined && (await findMentions(graph, typed)).length > 0;
  const found = all.filter((each) => isWanted(each.path) && (!isString || fitsEveryStep(typed, each)));
  const links = await findLinks(graph, { text: typed, declarations: found });

  const isDeclaredSo = found.some(({ symbol }) => withoutSign(symbol.name) === withoutSign(parsed.name));
  // The last word of a longer text says nothing once that text has been found, or if it is no `Type.member`.
  const isWhole =
    found.length === 0 &&
    !isPlainName(typed) &&
    (links.length > 0 || /\s|^[a-z][\w-]*([.:][a-z][\w-]*){2,}$/.test(typed));
  const { uses } = isWhole ? { uses: [] } : await code.findUses(found, isDeclaredSo ? {} : { name: parsed.name });
  const definitions: Definition[] = [];
  for (const { path, symbol } of found) {
    const isCallable = symbol.kind === "method" || symbol.kind === "function";
    const runsUnnamed = isCallable && (await code.scopes.rulesOf(path))?.runsUnnamed?.test(symbol.signature);
    definitions.push({ path, ...describeSymbol(symbol), ...(runsUnnamed && { runsUnnamed }) });
  }
  // One locale stands for the rest. To list a string that is left out would confirm a guess at its secret.
  const listed = checkQuotes<Use>(graph, uses).filter(
    ({ kind, path, leftOut }) =>
      kind !== "text" || !(isOtherLocale(graph, path) || (found.length === 0 && isForSecret(leftOut))),
  );
  const isKey = isString || /\s/.test(typed) || links.some(({ kind }) => kind !== "text");
  return {
    name: written,
    definitions,
    uses: withLinked(listed, links, found),
    ...(links.length > 0 && { links }),
    nearest: found.length > 0 || isKey ? [] : await suggest(graph, parsed),
    unsearched: await countUnsearchedSource(graph),
  };
}
