import { groupBy, nameOf, once } from "@project-map/core-model";
import type { Graph } from "../../graph.js";
import { mayHoldSecretAt } from "../../quoting.js";
import type { Broken } from "../broken/broken.js";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import { describeLack, listReasons, type Reason } from "./list-reasons.js";
import { type Ranking, rankCompanions } from "./rank-companions.js";
import { strengthOf } from "./score-history.js";

/** An unchanged file that may need the same change. It is a guess. */
export interface Companion {
  readonly path: string;
  /** Where to look. */
  readonly line: number;
  readonly reason: string;
}

export interface Evidence {
  readonly changes: readonly Change[];
  readonly reach: Reach;
  /** The places that the change has provably left unfinished. */
  readonly broken: readonly Broken[];
}

/**
 * For each place in the list, the least chance at which a file takes it. The chances add up to 1, though a change may
 * lack several files, so one sure file must not silence the next two.
 */
const MIN_CHANCES = [0, 0.003, 0.003, 0.04, 0.04];
/** A weaker reason is not worth a look, and a weaker habit is not worth telling beside another reason. */
const MIN_STRENGTH = { reason: 0.1, secondReason: 0.25 };

const namesakesOf = once((graph: Graph) => groupBy(graph.paths, nameOf));

/** The shortest end of the path that no other file's has. */
function shorten(graph: Graph, path: string): string {
  const others = (namesakesOf(graph).get(nameOf(path)) ?? []).filter((other) => other !== path);
  const steps = path.split("/");
  const tails = steps.map((_, at) => steps.slice(-1 - at).join("/"));
  return tails.find((tail) => !others.some((other) => `/${other}`.endsWith(`/${tail}`))) ?? path;
}

function explain(graph: Graph, path: string, ranking: Ranking, reach: Reach): Companion | undefined {
  const [text, lack] = [ranking.texts.get(path), ranking.lacks.get(path)];
  const name = (other: string): string => shorten(graph, other);
  const maySay = ({ line, quotes }: Reason): boolean =>
    !(line && mayHoldSecretAt(graph, path, line)) && !(quotes && mayHoldSecretAt(graph, quotes.path, quotes.line));
  const unread = lack ? [describeLack(lack, name)] : [];
  const reasons = text ? listReasons({ path, text, ranking, use: reach.files.get(path), nameOf: name }) : unread;
  const best = reasons.find((reason) => reason.strength >= MIN_STRENGTH.reason && maySay(reason));
  const habit = ranking.habits.get(path);
  const isTold = habit && strengthOf(habit) >= (best ? MIN_STRENGTH.secondReason : MIN_STRENGTH.reason);
  const company = habit && (habit.isDirectory ? `files of ${nameOf(habit.path)}/` : name(habit.path));
  const past = isTold && `changed with ${company} in ${habit.shared} of ${habit.commits} commits`;
  const reason = [best?.text, past].filter(Boolean).join("; ");
  const line =
    best?.line ??
    reasons.find((each) => each.line && each.strength > 0 && maySay(each))?.line ??
    text?.symbols[0]?.line ??
    1;
  const prefix = ranking.candidates.generated.has(path) ? "is generated, and " : "";
  return reason ? { path, line, reason: prefix + reason } : undefined;
}

/** What lacks something comes before the lines that need it, since one edit there may mend them all. */
function listCertain(graph: Graph, broken: readonly Broken[], { candidates, ranked, texts }: Ranking): Companion[] {
  const placeOf = (path: string): number => ranked.findIndex((each) => each.path === path) + 1 || ranked.length + 1;
  const lacking = broken.flatMap(({ path, line, missingFrom }) => {
    if (missingFrom === undefined) return [];
    const reason = `lacks what ${shorten(graph, path)}:${line} needs`;
    return [{ path: missingFrom, line: texts.get(missingFrom)?.symbols.at(-1)?.line ?? 1, reason }];
  });
  const needing = broken.map(({ path, line }) => ({ path, line, reason: "is broken at this line" }));
  return [lacking, needing].flatMap((all) =>
    all.filter(({ path }) => candidates.has(path)).sort((a, b) => placeOf(a.path) - placeOf(b.path)),
  );
}

/** Best first. */
export async function findCompanions(graph: Graph, { changes, reach, broken }: Evidence): Promise<Companion[]> {
  if (changes.length === 0) return [];
  const ranking = await rankCompanions(graph, changes, reach);
  const chosen = new Map<string, Companion>();
  for (const companion of listCertain(graph, broken, ranking))
    if (chosen.size < MIN_CHANCES.length && !chosen.has(companion.path)) chosen.set(companion.path, companion);
  const total = ranking.ranked.reduce((sum, { score }) => sum + Math.exp(score), 0);
  for (const { path, score } of ranking.ranked) {
    if (Math.exp(score) / total < (MIN_CHANCES[chosen.size] ?? Number.POSITIVE_INFINITY)) break;
    const companion = chosen.has(path) ? undefined : explain(graph, path, ranking, reach);
    if (companion) chosen.set(path, companion);
  }
  return [...chosen.values()];
}
