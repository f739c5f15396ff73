import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, dottedName } from "./code.js";

export const VERBS = ["get", "post", "put", "patch", "delete", "head", "options"];

/** A piece of a path that starts with a slash and ends without one, so that pieces can be put end to end. */
export function segment(path: string): string {
  const bare = path.replace(/^\/+|(?<!\/)\/+$/g, "");
  return bare && `/${bare}`;
}

/** Stands for a constant until the files are linked. */
export function constantPart(name: string): string {
  return `«${name}»`;
}

/** The path that code spells, where no variable is followed. */
export function pathIn(code: Code | undefined): string {
  if (code?.kind === "text") return code.text;
  if (code?.kind === "join") return code.items.map(pathIn).join("");
  const name = dottedName(code);
  return name ? constantPart(name) : UNKNOWN_PART;
}
