// What an agent is told, before it hands over, of the places that its edits have left broken.
import type { InjectionMode } from "@project-map/core-model";
import { quotePath } from "@project-map/renderer";
import { isTest } from "@project-map/source-facts";
import { pathFrom } from "./situation.js";

const MAX_PLACES = 10;
const LEAD = "project-map: your edits for this request left";

export interface BrokenPlace {
  /** Relative to the root. */
  readonly path: string;
  readonly line: number;
  readonly message: string;
  /** The file that lacks what the line needs. */
  readonly missingFrom?: string;
}

export function mayHoldBack(mode: InjectionMode | undefined): boolean {
  return mode === "strong" || mode === "strict";
}

/** Some hosts send a hook's follow-up as if the user had typed it. */
export function isOwnFollowUp(request: string): boolean {
  return request.includes(LEAD);
}

/** `cwd` is the agent's directory, relative to the root. A message may name the `edited` files, from the root too. */
export function describeBroken(
  places: readonly BrokenPlace[],
  edited: readonly string[],
  cwd: string,
): string | undefined {
  if (places.length === 0) return undefined;
  const [count, them] = places.length === 1 ? ["1 place", "it"] : [`${places.length} places`, "them"];
  const paths = new Set([...edited, ...places.map(({ missingFrom }) => missingFrom)]);
  const respell = (word: string): string => (paths.has(word) ? pathFrom(cwd, word) : word);
  const describe = ({ path, line, message }: BrokenPlace): string =>
    `${quotePath(pathFrom(cwd, path))}:${line} ${message.replace(/[^\s,:;]*[^\s.,:;]/g, respell)}`;
  const ordered = places.toSorted((a, b) => Number(isTest(a.path)) - Number(isTest(b.path)));
  const left = places.length - MAX_PLACES;
  return [
    `${LEAD} ${count} broken.`,
    ...ordered.slice(0, MAX_PLACES).map(describe),
    ...(left > 0 ? [`… and ${left} more, which project_map_impact can list.`] : []),
    `Mend ${them}, or say in your answer why not. This check is not repeated.`,
  ].join("\n");
}
