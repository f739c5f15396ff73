import type { ImportFact, Series } from "@project-map/core-model";
import { elideSecretsInCode } from "@project-map/secrets";

const MIN_NAMES = 5;
/** More names than this are data, such as the keys of a translation, and not a list of modules. */
const MAX_NAMES = 150;
const MAX_SERIES = 12;
/** A string that is one compound name: "hc.integrations.slack", "enable_slack", "./locales/de". */
const COMPOUND = /["'`]([\w@.][\w@]*[-_./\\:][\w./\\:-]{1,100})["'`]/g;
const SEPARATOR = /[-_./\\:]+/g;
const NAME = /[A-Za-z][\w-]{1,30}(?![\w-])/y;
/** A variable declared on an unindented line. */
const TABLE = /^(?:[a-z]+ )*\$?([A-Za-z_]\w*)(?::[^=\n]*)? *\+?=(?!=)/;
const AT_MARGIN = /\n[^\s)\]}#/]/g;

interface Slot {
  readonly names: Set<string>;
  readonly first: number;
  last: number;
}

/** The top-level variable whose value holds the whole range. */
function findTable(text: string, { first, last }: Slot): string | undefined {
  AT_MARGIN.lastIndex = first;
  if ((AT_MARGIN.exec(text)?.index ?? text.length) < last) return undefined;
  let start = text.lastIndexOf("\n", first) + 1;
  while (start > 1 && /[\s)\]}#/]/.test(text.charAt(start))) start = text.lastIndexOf("\n", start - 2) + 1;
  const head = text.slice(start, start + 200).split("\n", 1)[0] ?? "";
  return /=>|\bfunction\b/.test(head) ? undefined : TABLE.exec(head)?.[1];
}

/**
 * Finds each set of names that follow the same prefix in a file's strings, as `slack` and `zulip` do in "hc.apps.slack"
 * and "hc.apps.zulip". Import specifiers are left out, since they already give edges.
 */
export function findSeries(text: string, imports: readonly ImportFact[]): Series[] {
  const series = listSeries(text, imports);
  // Passwords may share a prefix too. Few files have a series, and only those are searched for secrets.
  const clean = series.length > 0 ? elideSecretsInCode(text) : text;
  return clean === text ? series : listSeries(clean, imports);
}

function listSeries(text: string, imports: readonly ImportFact[]): Series[] {
  const imported = new Set(imports.map(({ specifier }) => specifier));
  const slots = new Map<string, Slot>();
  for (const { 1: compound = "", index } of text.matchAll(COMPOUND)) {
    if (imported.has(compound)) continue;
    for (const separator of compound.matchAll(SEPARATOR)) {
      NAME.lastIndex = separator.index + separator[0].length;
      const prefix = compound.slice(0, NAME.lastIndex);
      const name = NAME.exec(compound)?.[0];
      if (!name) continue;
      const slot = slots.get(prefix) ?? { names: new Set(), first: index, last: index };
      slot.names.add(name.toLowerCase().replace(/[-_]/g, ""));
      slot.last = index;
      slots.set(prefix, slot);
    }
  }
  return [...slots.values()]
    .filter(({ names }) => names.size >= MIN_NAMES && names.size <= MAX_NAMES)
    .sort((a, b) => b.names.size - a.names.size)
    .slice(0, MAX_SERIES)
    .map((slot) => ({ names: [...slot.names].sort(), table: findTable(text, slot) }));
}
