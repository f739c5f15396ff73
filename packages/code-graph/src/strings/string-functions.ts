// The standard libraries' functions that format, join or pass on strings. They are known by their names.
import type { CallTerm } from "@project-map/source-facts";
import { argumentsOf, calleeOf, labelAt, type Site, valuesOf } from "../files/code-file.js";
import {
  anyOf,
  concatenate,
  type Evaluator,
  type Frame,
  GAP,
  isText,
  type Known,
  type Knowns,
  NOT_KNOWN,
  textOf,
  through,
} from "./known.js";

const FORMATS = /^(sprintf|format|formatted)$/i;
const PLACEHOLDER = /%(?:\(\w+\)|\d\$)?[-+\d.]*[sdvi@]|\{\w*(?::[^{}]*)?\}/g;
const JOINS_STEPS = /^(join|joinpath|urljoin|joinurls?|joinpaths|combine|appendingPathComponent|resolve)$/i;
/** These give their receiver, or else their first argument, in another form. */
const KEEPS =
  /^(to_?s(tr(ing)?)?|str(ing)?|to_owned|as_str|into|trim|strip|freeze|encodeURI(Component)?|quote|PathEscape|ur[li]|parse|create|from|toUri|toHttpUrl|unref|ref|useCallback)$/i;
const CHANGES = /^(concat|replace(All)?|reduce|r?strip|trim\w+)$/i;
const RUNS = /^(computed|useMemo)$/;

/** Fills each placeholder that has an argument, and leaves the others. */
export function fillFormat(
  evaluator: Evaluator,
  formats: Knowns,
  given: readonly Site[],
  frame: Frame,
  labels: readonly (string | undefined)[] = [],
): Promise<Knowns> {
  return anyOf(formats, async (format) => {
    if (!isText(format)) return NOT_KNOWN;
    const parts: Knowns[] = [];
    let [at, next] = [0, 0];
    for (const { 0: written, index } of format.text.matchAll(PLACEHOLDER)) {
      const key = /^(?:\{|%\(|%(?=\d\$))(\w+)/.exec(written)?.[1];
      const numbered = Number(key) - Number(written.startsWith("%"));
      const argument = given[key === undefined ? next++ : Number.isNaN(numbered) ? labels.indexOf(key) : numbered];
      parts.push(
        textOf(format.text.slice(at, index)),
        argument ? await evaluator.evaluate(argument, frame) : NOT_KNOWN,
      );
      at = index + written.length;
    }
    return through(concatenate([...parts, textOf(format.text.slice(at))]), format.from);
  });
}

function joinWith(parts: readonly Knowns[], separator: Knowns): Knowns {
  return concatenate(parts.flatMap((part, at) => (at === 0 ? [part] : [separator, part])));
}

function joinSteps(parts: readonly Knowns[]): Knowns {
  return joinWith(parts, textOf("/")).map((value) =>
    isText(value) ? { ...value, text: value.text.replace(/(?<!:)\/{2,}/g, "/") } : value,
  );
}

/** A reference against a base, as `new URL(path, base)` does. A path from the root keeps only the base's host. */
function resolveAgainst(paths: Knowns, bases: Knowns): Promise<Knowns> {
  return anyOf(paths, (path) => {
    if (!isText(path) || /^(\w+:\/\/|\0)/.test(path.text)) return [path];
    const keep = (base: Known): Known =>
      isText(base) && path.text.startsWith("/")
        ? { ...base, text: /^\w+:\/\/[^/]*/.exec(base.text)?.[0] ?? GAP }
        : base;
    return joinSteps([bases.map(keep), [path]]);
  });
}

/** Only a literal that the text holds is replaced. In an unknown text, a path that is put in is taken to be its end. */
function replace(texts: Knowns, [sought]: Knowns, replacements: Knowns): Promise<Knowns> {
  return anyOf(texts, (value) => {
    const [replacement] = replacements;
    const isPath = replacement && isText(replacement) && /^\/.+\/$/.test(replacement.text);
    if (!isText(value) || /^\0\/?$/.test(value.text)) return isPath ? concatenate([NOT_KNOWN, replacements]) : [value];
    const at = sought && isText(sought) && sought.text !== "" ? value.text.indexOf(sought.text) : -1;
    if (at < 0 || !sought || !isText(sought)) return [value];
    const [before, after] = [value.text.slice(0, at), value.text.slice(at + sought.text.length)];
    return through(concatenate([textOf(before), replacements, textOf(after)]), value.from);
  });
}

/** Undefined for any other call. */
export async function evaluateStringFunction(
  evaluator: Evaluator,
  call: Site<CallTerm>,
  frame: Frame,
): Promise<Knowns | undefined> {
  const callee = calleeOf(call)?.term;
  const name = callee?.name ?? "";
  if (!callee || ![FORMATS, JOINS_STEPS, KEEPS, RUNS, CHANGES].some((each) => each.test(name))) return undefined;
  const given = argumentsOf(call);
  const receiver =
    callee.receiver === undefined ? [] : await evaluator.evaluate(call.file.site(callee.receiver), frame);
  const isMethod = receiver.some(isText);
  const evaluateAll = async (sites: readonly Site[], within = frame): Promise<Knowns[]> => {
    const all: Knowns[] = [];
    for (const site of sites.slice(0, 16)) all.push(await evaluator.evaluate(site, within));
    return all;
  };
  if (FORMATS.test(name)) {
    const skipped = isMethod ? 0 : 1;
    const labels = given.map((_, at) => labelAt(call, at)).slice(skipped);
    const [format = NOT_KNOWN] = isMethod ? [receiver] : await evaluateAll(given.slice(0, 1));
    return fillFormat(evaluator, format, given.slice(skipped), frame, labels);
  }
  const values = await evaluateAll(given);
  const [first = NOT_KNOWN, second] = values;
  if (/^replace/i.test(name)) return second && receiver.length > 0 ? replace(receiver, first, second) : undefined;
  // A path that a fold starts from has its placeholders filled in.
  if (name === "reduce") return second?.some((value) => isText(value) && value.text.includes("/")) ? second : undefined;
  if (/^concat/i.test(name)) return concatenate(isMethod ? [receiver, ...values] : values);
  if (RUNS.test(name)) {
    const [run] = first;
    return run?.kind === "function"
      ? anyOf(valuesOf(run.site), (each) => evaluator.evaluate(each, run.frame))
      : undefined;
  }
  if (JOINS_STEPS.test(name)) {
    const sides = [receiver, ...values];
    const list = sides.flat().find((value) => value.kind === "list");
    const separator = sides.find((side) => side.some(isText));
    if (list) return separator && joinWith(await evaluateAll(list.items, list.frame), separator);
    const steps = isMethod || /^append/.test(name) ? sides : values;
    return steps.length > 1 && steps.flat().some(isText) ? joinSteps(steps) : undefined;
  }
  if (second && /^ur[li]$/i.test(name))
    return name === "Uri" ? resolveAgainst(second, first) : resolveAgainst(first, second);
  if (isMethod) return receiver;
  const isKept =
    name === "freeze" ||
    name === "useCallback" ||
    first.some((value) => isText(value) && (name !== "ref" || value.text.includes("/")));
  return isKept ? first : undefined;
}
