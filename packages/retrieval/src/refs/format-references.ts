import { groupBy } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { areaOfFile } from "@project-map/source-facts";
import {
  CUT_NOTE_TOKENS,
  CUT_REMEDY,
  costOf,
  count,
  DEFAULT_TEXT_BUDGET,
  fitsWithin,
  takeLines,
  takeWithin,
} from "../fit-text.js";
import { rangeOf, withKind } from "../outline/format-outline.js";
import { toLine } from "../plain-text.js";
import { formatQuote } from "../quoting.js";
import { describeUnsearched } from "../search/unsearched.js";
import type { Use } from "../use.js";
import { listRoutes, REQUESTS } from "./format-routes.js";
import { createLikelihood, MAX_QUOTED_GUESSES } from "./likely-use.js";
import type { Definition, References } from "./types.js";

const DEFINITIONS_SHARE = 0.3;
/** Of the room for uses, the part that shows lines even when it leaves files unnamed. */
const QUOTED_SHARE = 0.3;
/** A test calls the same thing over and over. */
const QUOTED_IN_TEST = 3;
const MAX_LINES_IN_BRIEF = 8;
const MAX_NAME_LENGTH = 120;
const BY_NAME_ALONE = "By name alone, so perhaps something else:";
const LESS_LIKELY = "Less likely, also by name alone:";
const RUNS_UNNAMED = "Code can run this without its name, as it does an operator, so some uses may be missing.";

/** The uses in one file under one heading. */
interface Block {
  readonly heading: string;
  readonly uses: readonly Use[];
  /** Those to print: an import says nothing where the file has another use. */
  readonly shown: readonly Use[];
  readonly path: string;
}

function isByName({ certain, definition }: Use): boolean {
  return !certain && definition === undefined;
}

function formatDefinition(definition: Definition): string {
  const { path, owner, name, signature } = definition;
  const text = withKind(definition, signature).replace(name, () => (owner ? `${owner}.${name}` : name));
  return `${quotePath(path)}:${rangeOf(definition)} ${toLine(text)}`;
}

function quoted({ path, shown }: Block): string[] {
  const placeOf = (use: Use): string => {
    if (use.kind === "override") return ` override in ${toLine(use.in ?? "")}`;
    return use.in ? ` in ${toLine(use.in)}` : "";
  };
  const limit = areaOfFile(path) === "test" && shown.length > QUOTED_IN_TEST + 1 ? QUOTED_IN_TEST : shown.length;
  const rest = shown.slice(limit).map(({ line }) => line);
  return [
    quotePath(path),
    ...shown.slice(0, limit).map((use) => ` ${use.line}${placeOf(use)}${formatQuote(use)}`),
    ...(rest.length > 0 ? [` also ${rest.join(", ")}`] : []),
  ];
}

function brief({ heading, path, shown }: Block): string[] {
  const aroundOf = (use: Use): string | undefined => (heading === LESS_LIKELY ? undefined : use.in);
  const places = [...groupBy(shown.slice(0, MAX_LINES_IN_BRIEF), aroundOf)].map(
    ([around, uses]) => `${uses.map(({ line }) => line).join(", ")}${around ? ` in ${toLine(around)}` : ""}`,
  );
  const rest = shown.length > MAX_LINES_IN_BRIEF ? [`${shown.length - MAX_LINES_IN_BRIEF} more`] : [];
  return [`${quotePath(path)}: ${[...places, ...rest].join("; ")}`];
}

function listBlocks({ routes, definitions, uses }: References): Block[] {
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
      [...groupBy(ofOne, ({ path }) => path)].map(([path, inFile]) => {
        const inOrder = inFile.sort((a, b) => a.line - b.line);
        const others = inOrder.filter(({ kind }) => kind !== "import");
        return {
          heading,
          path,
          uses: inOrder,
          shown: others.length > 0 ? others : inOrder,
        };
      }),
    );
}

function summarise({ name, definitions, uses, nearest }: References): string {
  const written = toLine(name, MAX_NAME_LENGTH);
  const certain = uses.filter((use) => use.certain);
  const unsure = uses.filter(isByName).length;
  if (definitions.length === 0) {
    const offer = nearest.length > 0 ? ` Nearest: ${toLine(nearest.join(", "))}.` : "";
    const why = unsure > 0 ? " Local variables and the names of dependencies have none here." : "";
    return `No declaration of ${written} was found.${why}${offer}`;
  }
  const files = new Set(certain.map(({ path }) => path)).size;
  const found =
    certain.length > 0
      ? `${count(certain.length, "use")} in ${count(files, "file")}`
      : `no ${uses.length > 0 ? "certain " : ""}use`;
  const through = uses.filter((use) => use.through !== undefined).length;
  const others = [
    [through, "through another name"],
    [uses.length - certain.length - through - unsure, "possible"],
    [unsure, "by name alone"],
  ].flatMap(([number, what]) => (number ? `, ${number} ${what}` : []));
  return `${written}: ${count(definitions.length, "definition")}, ${found}${others.join("")}.`;
}

function describeCut(unnamed: readonly Block[], briefs: number): string[] {
  const uses = unnamed.flatMap((block) => block.uses);
  const unsure = uses.filter(isByName).length;
  const files = count(new Set(unnamed.map(({ path }) => path)).size, "file");
  const cuts = [
    briefs > 0 && `the text of the lines in ${count(briefs, "file")}`,
    uses.length > 0 && `${count(uses.length, "use")} in ${files}${unsure > 0 ? ` (${unsure} by name alone)` : ""}`,
  ].filter(Boolean);
  return cuts.length > 0 ? ["", `Cut: ${cuts.join(", and ")}. ${CUT_REMEDY}.`] : [];
}

/** Names as many files as fit, and quotes the lines of the first ones with what is left. */
export function formatReferences(references: References, budget = DEFAULT_TEXT_BUDGET): string {
  const { definitions, uses, unsearched } = references;
  const share = uses.length > 0 ? DEFINITIONS_SHARE : 1;
  const listed = takeLines(definitions.map(formatDefinition), share * (budget - 2 * CUT_NOTE_TOKENS));
  const more = definitions.length - listed.length;
  const head = [
    ...(references.routes ? listRoutes(references, share * (budget - 2 * CUT_NOTE_TOKENS)) : [summarise(references)]),
    ...listed,
    ...(more > 0 ? [`… and ${count(more, "more definition")}. Choose with Type.name or --defined-in.`] : []),
    ...(definitions.some(({ runsUnnamed }) => runsUnnamed) ? [RUNS_UNNAMED] : []),
    ...(unsearched > 0 ? [describeUnsearched(unsearched)] : []),
  ];
  const blocks = listBlocks(references);
  const headings = new Map(
    blocks.map((block, at) => [block, block.heading === blocks[at - 1]?.heading ? [] : ["", block.heading]]),
  );
  const linesOf = (block: Block, format: typeof brief): string[] => [...(headings.get(block) ?? []), ...format(block)];
  const room = budget - costOf(head) - CUT_NOTE_TOKENS;
  const fitsBriefly = fitsWithin(
    blocks.flatMap((block) => linesOf(block, brief)),
    room,
  );
  const named = fitsBriefly ? blocks : takeWithin(blocks, (1 - QUOTED_SHARE) * room, (block) => linesOf(block, brief));
  let left = room - costOf(named.flatMap((block) => linesOf(block, brief)));
  let briefs = 0;
  const body = named.flatMap((block) => {
    if (block.heading === LESS_LIKELY) return linesOf(block, brief);
    // A line costs at least a token, which spares the estimate for a file with thousands.
    const extra = block.shown.length > left ? left + 1 : costOf(quoted(block)) - costOf(brief(block));
    const isQuoted = extra <= left;
    if (isQuoted) left -= extra;
    else briefs++;
    return linesOf(block, isQuoted ? quoted : brief);
  });
  return [...head, ...body, ...describeCut(blocks.slice(named.length), briefs)].join("\n");
}
