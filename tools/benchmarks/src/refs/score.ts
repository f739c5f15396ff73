import type { RefsResult } from "@project-map/core";
import { type Answer, isTrueUse, type Place } from "./answers.js";

export type Fault = "missed" | "uncertain" | "wrong";

/** Counts of lines. */
export interface Score {
  /** Those that the oracle ties to the declaration or to an override of it. */
  readonly direct: number;
  /** Those that it ties to a member which the declaration overrides or implements. */
  readonly through: number;
  /** Of `direct` and `through`. */
  readonly listed: number;
  /** Of `direct`. */
  readonly certain: number;
  /** Called certain, where the oracle says that it is no direct use. */
  readonly wrong: number;
  /** Called certain, where the oracle cannot know. */
  readonly unjudged: number;
  readonly faults: readonly { readonly fault: Fault; readonly place: Place }[];
}

type Result = Pick<RefsResult, "definitions" | "uses">;

/** Whether each listed line is certain. A file may define the name twice, and the uses of the other one do not count. */
function listLines({ path, lines }: Answer, { definitions, uses }: Result): Map<Place, boolean> {
  const isAsked = definitions.map(({ line }) => lines[`${path}:${line}`] === "definition");
  const listed = new Map<Place, boolean>();
  for (const use of uses) {
    if (use.definition !== undefined && isAsked.includes(true) && !isAsked[use.definition]) continue;
    const place = `${use.path}:${use.line}`;
    listed.set(place, use.certain || listed.get(place) === true);
  }
  return listed;
}

/** `files` are those that the oracle read. */
export function scoreAnswer(answer: Answer, result: Result, files: ReadonlySet<string>): Score {
  const listed = listLines(answer, result);
  const truths = Object.keys(answer.lines).filter((place) => isTrueUse(answer.lines[place]));
  const direct = new Set(truths.filter((place) => answer.lines[place] !== "through"));
  const missed = truths.filter((place) => !listed.has(place));
  const uncertain = [...direct].filter((place) => listed.get(place) === false);
  const doubtful = [...listed].flatMap(([place, certain]) => (certain && !direct.has(place) ? [place] : []));
  const wrong = doubtful.filter(
    (place) => answer.lines[place] !== "unknown" && files.has(place.slice(0, place.lastIndexOf(":"))),
  );
  const faults = Object.entries({ missed, uncertain, wrong }) as [Fault, Place[]][];
  return {
    direct: direct.size,
    through: truths.length - direct.size,
    listed: truths.length - missed.length,
    certain: [...direct].filter((place) => listed.get(place)).length,
    wrong: wrong.length,
    unjudged: doubtful.length - wrong.length,
    faults: faults.flatMap(([fault, places]) => places.map((place) => ({ fault, place }))),
  };
}
