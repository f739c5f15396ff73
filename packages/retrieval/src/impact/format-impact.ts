import { groupBy } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { isTest } from "@project-map/source-facts";
import { CUT_NOTE_TOKENS, costOf, count, DEFAULT_TEXT_BUDGET } from "../fit-text.js";
import { toLine } from "../plain-text.js";
import { describeUnsearched } from "../search/unsearched.js";
import { type AffectedFile, describeRole, describeTie } from "./affected-file.js";
import { formatBroken } from "./broken/format-broken.js";
import { formatTests } from "./commands/format-tests.js";
import type { Impact } from "./find-impact.js";
import { section } from "./section.js";

const NO_CHANGE = "Nothing has changed. Name files, or compare with a branch or commit: --base main.";
const NOT_COMPARED =
  "None of these files is source that differs from the base, so nothing was checked. With no file named, the whole change is.";
const MAX_NAMES = 8;
/** Files that are two steps or more from the change seldom need an edit, so only the first few are named. */
const MAX_INDIRECT = 10;
/** Of the room that the sections before it have left. */
const SHARES = { broken: 0.6, companions: 0.4, tests: 0.7, changed: 0.4 };

function listChanged({ changed, whole, declarations }: Impact): string[] {
  const byFile = groupBy(declarations, ({ path }) => path);
  const isWhole = new Set(whole);
  return changed.map((path) => {
    const listed = (byFile.get(path) ?? []).filter(({ removed }) => removed || !isWhole.has(path));
    const names = listed
      .sort((a, b) => Number(b.removed) - Number(a.removed))
      .map(({ name, removed }) => (removed ? `${name} (removed)` : name));
    const rest = names.length > MAX_NAMES ? [`${names.length - MAX_NAMES} more`] : [];
    const parts = [...(isWhole.has(path) ? ["the whole file"] : []), ...names.slice(0, MAX_NAMES), ...rest];
    return `${quotePath(path)}: ${toLine(parts.join(", ")) || "no declaration"}`;
  });
}

function formatAffected(file: AffectedFile): string {
  const { path, line, in: around, via, certain, link } = file;
  if (line === undefined) return `${quotePath(path)} ${certain ? "imports" : "names"} ${quotePath(via)}`;
  const place = `${quotePath(path)}:${line}${around ? ` in ${toLine(around)}` : ""}`;
  if (link) return `${place} ${describeRole(link)} ${toLine(via)}${certain ? "" : " (a guess)"}`;
  return `${place} ${toLine(describeTie(file))}`;
}

export function formatImpact(impact: Impact, budget = DEFAULT_TEXT_BUDGET): string {
  const { affected, tests, reasons } = impact;
  if (impact.changed.length === 0) return NO_CHANGE;
  let left = budget - 2 * CUT_NOTE_TOKENS;
  const take = (share: number, format: (tokens: number) => string[]): string[] => {
    const lines = format(share * left);
    left -= costOf(lines);
    return lines;
  };
  const companions = impact.companions
    .filter(({ path }) => !impact.broken.some((each) => each.path === path))
    .map(({ path, line, reason }) => `${quotePath(path)}:${line} ${toLine(reason)}`);
  const leading = [
    ...take(SHARES.broken, (tokens) => formatBroken(impact, tokens)),
    ...take(SHARES.companions, (tokens) =>
      section("May need the same change (guesses, best first):", companions, tokens),
    ),
    ...take(SHARES.tests, (tokens) => formatTests(impact, tokens)),
    ...take(SHARES.changed, (tokens) => section("Changed:", listChanged(impact), tokens)),
  ];
  const others = affected.filter(({ path }) => !Object.hasOwn(reasons, path) || !isTest(path));
  const near = others.filter(({ distance }) => distance === 1);
  // What depends on a mere match of names is seldom affected.
  const far = others.filter(({ distance, certain }) => distance > 1 && certain);
  const direct = section("Affected:", near.map(formatAffected), left);
  const indirect = section("Affected through those:", far.map(formatAffected), left - costOf(direct), MAX_INDIRECT);
  const none =
    others.length === 0
      ? [`No other ${tests.length > 0 ? "file but tests" : "file"} was found to depend on it.`, ""]
      : [];
  const lines = [...leading, ...direct, ...indirect, ...none];
  const notes = [
    impact.cut && "The search stopped at its limit, so files further from the change may be affected too.",
    impact.unsearched > 0 && describeUnsearched(impact.unsearched),
    (near.length + far.length < others.length || lines.some((line) => line.startsWith("… and "))) &&
      `--json lists all ${affected.length > 0 ? `${count(affected.length, "affected file")} and ` : ""}${count(tests.length, "test")}.`,
  ].filter(Boolean);
  return [...lines, notes.join(" ")].join("\n").trimEnd();
}

/** Only what is broken, for a git hook or a CI job. */
export function formatCheck(impact: Impact, budget = DEFAULT_TEXT_BUDGET): string {
  if (impact.changed.length === 0) return NO_CHANGE;
  return formatBroken(impact, budget).join("\n").trimEnd() || NOT_COMPARED;
}
