import { ancestorsOf, isWithin } from "@project-map/core-model";
import type { Place } from "./neighbour.js";

/** A glob from the package, and whether what it matches is shipped. The last rule that matches decides. */
export interface Rule {
  readonly glob: string;
  readonly ships: boolean;
}

export const SHIP_ALL: Rule = { glob: "**", ships: true };

/** A pattern in the syntax of .gitignore, whose `!` turns the rule around. */
export function ruleOf(pattern: string, ships: boolean): Rule {
  if (pattern.startsWith("!")) return ruleOf(pattern.slice(1), !ships);
  const bare = pattern.replace(/\/$/, "");
  return { glob: bare.includes("/") ? bare.replace(/^\//, "") : `**/${bare}`, ships };
}

export function rulesOfIgnoreFile(text: string): Rule[] {
  const lines = text.split("\n").map((line) => line.trim());
  return [SHIP_ALL, ...lines.filter((line) => /^!?[^#!]/.test(line)).map((line) => ruleOf(line, false))];
}

async function compile(glob: string): Promise<(path: string) => boolean> {
  const pattern = glob.replace(/\/\*\*$/, "");
  // Most entries are plain paths, and then no matcher is loaded.
  if (!/[*?{[(]/.test(pattern)) return (path) => isWithin(path, pattern);
  const { default: micromatch } = await import("micromatch");
  const matches = micromatch.matcher(pattern, { dot: true });
  return (path) =>
    matches(path) ||
    ancestorsOf(path)
      .slice(0, -1)
      .some((dir) => matches(dir));
}

export async function shipsAny(rules: readonly Rule[], paths: readonly string[]): Promise<boolean> {
  const compiled = await Promise.all(rules.map(async ({ glob, ships }) => ({ matches: await compile(glob), ships })));
  return paths.some((path) => compiled.findLast(({ matches }) => matches(path))?.ships);
}

/** Of a tool's entry for the maps and its entry for our state directory, those that its rules lack. */
export async function listNeeded(place: Place, rules: readonly Rule[], maps: string, state: string): Promise<string[]> {
  return [
    ...((await shipsAny(rules, place.artifacts())) ? [maps] : []),
    ...((await shipsAny(rules, place.state)) ? [state] : []),
  ];
}
