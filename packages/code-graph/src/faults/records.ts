// Types such as Python's data classes, whose constructor takes their fields.
import type { Declared } from "../files/code-file.js";
import { annotationsOf, membersOf } from "./marks.js";

/** Undefined for any other type, and for one whose constructor may take other parameters. */
export function recordFieldsOf(site: Declared): Declared[] | undefined {
  const { file, term } = site;
  const records = file.rules.checks?.records;
  if (!records || term.bases?.length || annotationsOf(site).join() !== records.mark) return undefined;
  if (records.options.some((name) => file.named(name).length > 0)) return undefined;
  const members = membersOf(site);
  const isInMethod = ({ term: { at } }: Declared): boolean =>
    members.some((each) => each.term.form === "function" && each.term.start <= at && at < each.term.end);
  const fields = members.filter((each) => each.term.form === "field" && !isInMethod(each));
  return fields.every((each) => each.term.type !== undefined)
    ? fields.sort((a, b) => a.term.at - b.term.at)
    : undefined;
}

/** Whether a value follows the field's type. */
export const hasDefault = ({ term }: Declared): boolean => term.end > (term.head?.[1] ?? 0);
