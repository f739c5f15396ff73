// The value of a variable or a parameter at one of its uses, after the assignments before it.
import type { NameTerm } from "@project-map/source-facts";
import { type Declared, type Site, valuesOf } from "../files/code-file.js";
import { ABSENT, anyOf, concatenate, type Evaluator, type Frame, isText, type Knowns, NOT_KNOWN } from "./known.js";

/** Of more assignments before a use, the last ones count. */
const MAX_WRITES = 16;

function isWrite({ term }: Site<NameTerm>): boolean {
  return term.given !== undefined;
}

/** Whether the name is read by the assignment itself, as in `url = url + query`. */
function liesIn({ term }: Site<NameTerm>, write: Site<NameTerm>): boolean {
  const given = write.file.site(write.term.given as number).term;
  return write.term.at < term.at && "end" in given && term.at < given.end;
}

async function firstValueOf(evaluator: Evaluator, site: Declared, frame: Frame, writes: Set<unknown>): Promise<Knowns> {
  const given = frame.given?.get(site);
  if (given) return given();
  const [first] = valuesOf(site);
  // A parameter's value is only its default.
  if (site.term.form === "parameter") return NOT_KNOWN;
  return first && !writes.has(first.id) ? evaluator.evaluate(first, frame) : [];
}

/**
 * The terms have no flow of control. An assignment replaces the earlier values if the variable has been read since, or
 * if it builds on them, and is otherwise one more branch. An appended part is left off if it is made from a missing value.
 */
export async function evaluateVariable(
  evaluator: Evaluator,
  site: Declared,
  frame: Frame,
  use?: Site<NameTerm>,
): Promise<Knowns> {
  const { file, id, term } = site;
  const names = file
    .named(term.name ?? "")
    .filter((name): name is Site<NameTerm> => name.term.kind === "name" && name.term.binding === id)
    .sort((a, b) => a.term.at - b.term.at);
  const isInOrder = use !== undefined && (term.inside !== undefined || use.term.inside === undefined);
  const before = names.filter((name) => !use || !isInOrder || name.term.at < use.term.at);
  const writes = before.filter((name) => isWrite(name) && !(use && liesIn(use, name))).slice(-MAX_WRITES);
  const reads = names.filter((name) => !isWrite(name));
  const isReplacing = (write: Site<NameTerm>, at: number): boolean => {
    const since = writes[at - 1]?.term.at ?? term.at;
    const isRead = (read: Site<NameTerm>): boolean =>
      (since < read.term.at && read.term.at < write.term.at && read.term.parent !== undefined) || liesIn(read, write);
    return isInOrder && !write.term.isAppended && term.form !== "parameter" && reads.some(isRead);
  };
  const last = writes.findLastIndex(isReplacing);
  let values =
    last < 0 ? await firstValueOf(evaluator, site, frame, new Set(names.map((name) => name.term.given))) : [];
  for (const write of writes.slice(Math.max(0, last))) {
    const given = file.site(write.term.given as number);
    const added = await evaluator.evaluate(given, frame);
    if (!write.term.isAppended) values = await anyOf([values, added], (each) => each);
    else if (!added.every((each) => each.kind === "nothing" || (isText(each) && each.text.includes(ABSENT)))) {
      const longer = concatenate([values.length > 0 ? values : NOT_KNOWN, added]);
      const mayBeSkipped = given.term.kind === "string" && !given.term.holes;
      values = mayBeSkipped ? await anyOf([values, longer], (each) => each) : longer;
    }
  }
  return values.length > 0 ? values : NOT_KNOWN;
}
