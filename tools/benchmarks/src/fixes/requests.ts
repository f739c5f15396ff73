import { readFileSync } from "node:fs";

/** A real fix, and the request that should lead to it. */
export interface Request {
  readonly repo: string;
  readonly commit: string;
  readonly request: string;
}

export function readRequests(file: string): readonly Request[] {
  return JSON.parse(readFileSync(file, "utf8")).fixes;
}
