// A route's path as steps to match, whichever framework spells it.

import { once, type Route, UNKNOWN_PART } from "@project-map/core-model";

export interface Step {
  /** In lower case: the texts before, between and after its parameters. With only one, it has no parameter. */
  readonly texts: readonly string[];
  /** What a converter or a constraint lets its parameter be. */
  readonly accepts?: (value: string) => boolean;
  /** It takes the rest of the URL. */
  readonly isRest?: boolean;
  /** It stands for a step of a prefix that is not known. */
  readonly isUnknown?: boolean;
}

export interface Pattern {
  readonly steps: readonly Step[];
  /** It starts with a part that is only known when the program runs. */
  readonly hasUnknownStart: boolean;
  readonly hasClosingSlash: boolean;
}

/** A client's base URL, or a route's unknown prefix, may stand for this many steps. */
export const MAX_BASE_STEPS = 3;
const MAX_OPTIONAL_PARTS = 4;
const BRACES = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const PARAMETER = new RegExp(
  String.raw`${BRACES}|<[^<>]*>|\[+[^[\]]*\]+|(?<!\\):[a-z_]\w*(?:\([^()]*\)|${BRACES}|<[^<>]*>)?[?*+]?|\*\w*|…`,
  "gi",
);
const STEP = new RegExp(String.raw`(?:${BRACES}|\([^()]*\)|[^/])+`, "g");
const REST = /^\*|\{\*|\[\.\.\.|<path:|:path\}|\.\.\.\}|[:(]\.[*+][})]|^:\w+[*+]$|^…$/;
/** Rails' `(/:page)`, SvelteKit's `[[lang]]`, `:id?` and `{id?}`. */
const OPTIONAL_PART = /\(((?=[/.:])[^()]*)\)|\[(\[\w[^\]]*\])\]|(\/:\w+)\?|(\/\{[^{}]*\?\})/;
const DIGITS = /^<int[:(]|:(?:int|long)\b|<int>|[:({]\^?(?:\\d|\[0-9\])[+*]\$?[})]/;
const UUID = /^<uuid:|:(?:guid|uuid)\b/;
const CHOICE = /[:(]\(?([\w-]+(?:\|[\w-]+)+)\)?[})]$/;

/** A repository's regular expression is never run, so only the common ones count. */
function constraintOf(parameter: string): Step["accepts"] {
  if (DIGITS.test(parameter)) return (value) => /^-?\d+$/.test(value);
  // People shorten an id that they make up, so any hex digits will do.
  if (UUID.test(parameter)) return (value) => /^[\da-f-]+$/.test(value);
  const choices = CHOICE.exec(parameter)?.[1]?.toLowerCase().split("|");
  return choices && ((value) => choices.includes(value));
}

function toStep(written: string, isLast: boolean): Step {
  const texts = written.split(PARAMETER).map((text) => text.toLowerCase().replaceAll("\\", ""));
  const parameters = written.match(PARAMETER) ?? [];
  if (isLast && REST.test(parameters.at(-1) ?? "") && texts.at(-1) === "") return { texts, isRest: true };
  return {
    texts,
    accepts: texts.join("") === "" ? constraintOf(written) : undefined,
    isUnknown: written === UNKNOWN_PART,
  };
}

/** The path with and without each of its optional parts. */
function spellOut(path: string, parts = MAX_OPTIONAL_PARTS): string[] {
  const found = parts > 0 ? OPTIONAL_PART.exec(path) : null;
  if (!found) return [path];
  const kept = found.slice(1).join("").replace("?}", "}");
  return [kept, ""].flatMap((part) =>
    spellOut(
      path.replace(OPTIONAL_PART, () => part),
      parts - 1,
    ),
  );
}

/** An unknown step inside a path may stand for none, or for several. */
function stretch(path: string): string[] {
  const step = `/${UNKNOWN_PART}`;
  if (!path.includes(`${step}/`)) return [path];
  return Array.from({ length: MAX_BASE_STEPS + 1 }, (_, count) => path.replace(`${step}/`, `${step.repeat(count)}/`));
}

export const patternsOf = once(({ path }: Route): Pattern[] => {
  const rest = path.replace(/^\/?…(?=[/\w])/, "");
  return spellOut(rest)
    .flatMap(stretch)
    .map((each) => ({
      steps: (each.match(STEP) ?? []).map((step, at, all) => toStep(step, at === all.length - 1)),
      hasUnknownStart: rest !== path,
      hasClosingSlash: each.endsWith("/"),
    }));
});

/** The steps that have no parameter, as a client has to spell them. */
export function wordsOf(route: Route): string[] {
  return (patternsOf(route)[0]?.steps ?? []).flatMap(({ texts }) => (texts.length === 1 ? texts : []));
}
