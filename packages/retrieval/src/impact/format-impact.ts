import { quotePath } from "@project-map/renderer";
import { CUT_NOTE_TOKENS, costOf, count, DEFAULT_TEXT_BUDGET } from "../fit-text.js";
import { formatBroken } from "./broken/format-broken.js";
import { formatTests } from "./commands/format-tests.js";
import { describeImpact, type Remark } from "./describe-impact.js";
import type { Impact } from "./find-impact.js";
import { section } from "./section.js";

const NO_CHANGE = "Nothing has changed. Name files, or compare with a branch or commit: --base main.";
const NOT_COMPARED =
  "None of these files is source that differs from the base, so nothing was checked. With no file named, the whole change is.";
/** Files that are two steps or more from the change seldom need an edit, so only the first few are named. */
const MAX_INDIRECT = 10;
/** Of the room that the sections before it have left. */
const SHARES = { broken: 0.6, companions: 0.4, tests: 0.7, changed: 0.4 };

const formatRemark = ({ path, line, text }: Remark): string =>
  `${quotePath(path)}${line === undefined ? "" : `:${line}`} ${text}`;

export function formatImpact(impact: Impact, budget = DEFAULT_TEXT_BUDGET): string {
  const { affected, tests } = impact;
  if (impact.changed.length === 0) return NO_CHANGE;
  let left = budget - 2 * CUT_NOTE_TOKENS;
  const take = (share: number, format: (tokens: number) => string[]): string[] => {
    const lines = format(share * left);
    left -= costOf(lines);
    return lines;
  };
  const { companions, changed, near, far, doubtful, limits } = describeImpact(impact);
  const changedLines = changed.map(({ path, text }) => `${quotePath(path)}: ${text}`);
  const leading = [
    ...take(SHARES.broken, (tokens) => formatBroken(impact, tokens)),
    ...take(SHARES.companions, (tokens) =>
      section("May need the same change (guesses, best first):", companions.map(formatRemark), tokens),
    ),
    ...take(SHARES.tests, (tokens) => formatTests(impact, tokens)),
    ...take(SHARES.changed, (tokens) => section("Changed:", changedLines, tokens)),
  ];
  const direct = section("Affected:", near.map(formatRemark), left);
  const indirect = section("Affected through those:", far.map(formatRemark), left - costOf(direct), MAX_INDIRECT);
  const none =
    near.length + far.length + doubtful === 0
      ? [`No other ${tests.length > 0 ? "file but tests" : "file"} was found to depend on it.`, ""]
      : [];
  const lines = [...leading, ...direct, ...indirect, ...none];
  const notes = [
    ...limits,
    (doubtful > 0 || lines.some((line) => line.startsWith("… and "))) &&
      `--json has the whole lists: ${affected.length > 0 ? `${count(affected.length, "affected file")} and ` : ""}${count(tests.length, "test")}.`,
  ].filter(Boolean);
  return [...lines, notes.join(" ")].join("\n").trimEnd();
}

/** Only what is broken, for a git hook or a CI job. */
export function formatCheck(impact: Impact, budget = DEFAULT_TEXT_BUDGET): string {
  if (impact.changed.length === 0) return NO_CHANGE;
  return formatBroken(impact, budget).join("\n").trimEnd() || NOT_COMPARED;
}
