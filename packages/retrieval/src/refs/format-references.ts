import { groupBy } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { CUT_NOTE_TOKENS, costOf, count, DEFAULT_TEXT_BUDGET, takeLines } from "../fit-text.js";
import { idOfPlace } from "../links/find-links.js";
import { isPlainName } from "../links/kinds/text.js";
import { rangeOf, withKind } from "../outline/format-outline.js";
import { toLine } from "../plain-text.js";
import { describeUnsearched } from "../search/unsearched.js";
import type { Use } from "../use.js";
import { type Block, formatBlocks, isByName } from "./blocks.js";
import { listRoutes, REQUESTS } from "./format-routes.js";
import { createLikelihood, MAX_QUOTED_GUESSES } from "./likely-use.js";
import { listLinkBlocks } from "./linked-uses.js";
import type { Definition, References } from "./types.js";

const DEFINITIONS_SHARE = 0.3;
const MAX_NAME_LENGTH = 120;
const MAX_UNLIKELY_FILES = 15;
const BY_NAME_ALONE = "By name alone, so perhaps something else:";
const LESS_LIKELY = "Less likely, also by name alone:";
const RUNS_UNNAMED = "Code can run this without its name, as it does an operator, so some uses may be missing.";

function formatDefinition(definition: Definition): string {
  const { path, owner, name, signature } = definition;
  const text = withKind(definition, signature).replace(name, () => (owner ? `${owner}.${name}` : name));
  return `${quotePath(path)}:${rangeOf(definition)} ${toLine(text)}`;
}

/** The uses that no link lists. */
function listBlocks({ routes, definitions, uses: all, links = [] }: References): Block[] {
  const linked = new Set(links.flatMap(({ places }) => places.map(idOfPlace)));
  const uses = all.filter((use) => !linked.has(idOfPlace(use)));
  const isAmbiguous = new Set(definitions.map(({ path, owner }) => `${path} ${owner}`)).size > 1;
  const isCrowded = definitions.length > 0 && uses.filter(isByName).length > MAX_QUOTED_GUESSES;
  const isLikely = createLikelihood(definitions);
  const headingOf = (use: Use): string => {
    if (routes) return REQUESTS[Number(!use.certain)] as string;
    const definition = definitions[use.definition ?? -1];
    if (!definition) return isCrowded && !isLikely(use) ? LESS_LIKELY : BY_NAME_ALONE;
    const { owner, name, path } = definition;
    const which = isAmbiguous ? ` of ${toLine(owner ? `${owner}.${name}` : name)} of ${quotePath(path)}` : "";
    if (use.through !== undefined) return `Uses${which} through ${toLine(use.through, MAX_NAME_LENGTH)}:`;
    return use.certain ? `Uses${which}:` : `Possible uses${which}, where the name may also stand for something else:`;
  };
  const orderOf = ([heading, [use]]: [string, Use[]]): number => {
    const { definition = definitions.length, certain, through } = use as Use;
    return 3 * definition + (certain ? 0 : through !== undefined || heading === BY_NAME_ALONE ? 1 : 2);
  };
  return [...groupBy(uses, headingOf)]
    .sort((a, b) => orderOf(a) - orderOf(b))
    .flatMap(([heading, ofOne]) =>
      [...groupBy(ofOne, ({ path }) => path)].map(([path, inFile]): Block => {
        const inOrder = inFile.sort((a, b) => a.line - b.line);
        const others = inOrder.filter(({ kind }) => kind !== "import");
        const shown = others.length > 0 ? others : inOrder;
        return { heading: `\n${heading}`, path, uses: inOrder, shown, isBrief: heading === LESS_LIKELY };
      }),
    );
}

function summarise({ name, definitions, uses, nearest, links = [] }: References): string[] {
  const written = toLine(name, MAX_NAME_LENGTH);
  const certain = uses.filter((use) => use.certain);
  const unsure = uses.filter(isByName).length;
  if (definitions.length === 0) {
    const offer = nearest.length > 0 ? ` Nearest: ${toLine(nearest.join(", "))}.` : "";
    if (links.length > 0) return offer ? [`No declaration of ${written} was found.${offer}`] : [];
    if (unsure === 0 && /^[^(]*\s/.test(name.trim())) return [`No searched file has this text: ${written}`];
    if (!isPlainName(name) && unsure === 0)
      return [`No declaration of ${written} was found, and no searched file has that text.${offer}`];
    const why = unsure > 0 ? " Local variables and the names of dependencies have none here." : "";
    return [`No declaration of ${written} was found.${why}${offer}`];
  }
  const files = new Set(certain.map(({ path }) => path)).size;
  const found =
    certain.length > 0
      ? `${count(certain.length, "use")} in ${count(files, "file")}`
      : `no ${uses.length > 0 ? "certain " : ""}use`;
  const through = uses.filter((use) => use.through !== undefined && use.definition !== undefined).length;
  const others = [
    [through, "through another name"],
    [uses.length - certain.length - through - unsure, "possible"],
    [unsure, "by name alone"],
  ].flatMap(([number, what]) => (number ? `, ${number} ${what}` : []));
  return [`${written}: ${count(definitions.length, "definition")}, ${found}${others.join("")}.`];
}

export function formatReferences(references: References, budget = DEFAULT_TEXT_BUDGET): string {
  const { definitions, uses, unsearched, links = [] } = references;
  const share = uses.length > 0 ? DEFINITIONS_SHARE : 1;
  const listed = takeLines(definitions.map(formatDefinition), share * (budget - 2 * CUT_NOTE_TOKENS));
  const more = definitions.length - listed.length;
  const head = [
    ...(references.routes ? listRoutes(references, share * (budget - 2 * CUT_NOTE_TOKENS)) : summarise(references)),
    ...listed,
    ...(more > 0 ? [`… and ${count(more, "more definition")}. Choose with Type.name or --defined-in.`] : []),
    ...(definitions.some(({ runsUnnamed }) => runsUnnamed) ? [RUNS_UNNAMED] : []),
    ...(unsearched > 0 ? [describeUnsearched(unsearched)] : []),
  ];
  const others = listBlocks(references);
  // A field's link has already picked out the likely lines, and a long list of the rest would bury them.
  const unlikely = others.filter(({ isBrief }) => isBrief && links.some(({ kind }) => kind === "field"));
  const isFolded = unlikely.length > MAX_UNLIKELY_FILES;
  const lines = count(unlikely.flatMap((block) => block.uses).length, "more line");
  const tail = isFolded
    ? ["", `Unlikely, by name alone: ${lines} in ${count(unlikely.length, "file")}. --json lists them.`]
    : [];
  const blocks = [...listLinkBlocks(links), ...others.filter((block) => !isFolded || !unlikely.includes(block))];
  return [...head, ...formatBlocks(blocks, budget - costOf([...head, ...tail]) - CUT_NOTE_TOKENS), ...tail]
    .join("\n")
    .trimStart();
}
