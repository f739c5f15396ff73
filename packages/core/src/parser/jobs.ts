import { extractFacts, readOccurrences } from "@project-map/source-facts";

/** The two tiers in which a file is read. A parser's process is told which one by its name. */
export const JOBS = { facts: extractFacts, occurrences: readOccurrences };

export type Job = keyof typeof JOBS;
export type ResultOf<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
