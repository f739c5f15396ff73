import { UNKNOWN_PART } from "@project-map/core-model";
import { type Code, dottedName } from "./code.js";

export const VERBS = ["get", "post", "put", "patch", "delete", "head", "options"];

/** A piece of a path that starts with a slash and ends without one, so that pieces can be put end to end. */
export function segment(path: string): string {
  const bare = path.replace(/^\/+|(?<!\/)\/+$/g, "");
  return bare && `/${bare}`;
}

/** As `segment`, where a closing slash makes another URL. A lone slash is still the URL of what lies above. */
export function strictSegment(path: string): string {
  return path === "/" ? "" : withLeadingSlash(path);
}

export function withLeadingSlash(path: string): string {
  return path === "" || path.startsWith("/") ? path : `/${path}`;
}

/** Stands for a constant until the files are linked. `otherwise` is used if there is none. */
export function constantPart(name: string, otherwise?: string): string {
  return otherwise === undefined ? `«${name}»` : `«${name}|${otherwise}»`;
}

/** The path that code spells, where no variable is followed. */
export function pathIn(code: Code | undefined): string {
  if (code?.kind === "text") return code.text;
  if (code?.kind === "join") return code.items.map(pathIn).join("");
  const name = dottedName(code);
  return name ? constantPart(name) : UNKNOWN_PART;
}
