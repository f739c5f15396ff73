// The words in which every answer speaks of a link.
import { kindNamed } from "./kinds.js";
import type { End, Link, Role } from "./link.js";

export function roleOf({ kind }: Pick<Link, "kind">, { role }: Pick<End, "role">): Role {
  return kindNamed(kind).roles[role] as Role;
}

/** `Event order.paid`. */
export function titleOf({ kind, key }: Pick<Link, "kind" | "key">): string {
  const name = kind === "text" || (kind === "translation" && key.includes(" ")) ? `"${key}"` : key;
  return `${kind[0]?.toUpperCase()}${kind.slice(1)} ${name}`;
}

export const legendOf = (places: readonly Pick<End, "certain">[]): string =>
  places.every(({ certain }) => certain) ? "" : " (? is a guess)";
