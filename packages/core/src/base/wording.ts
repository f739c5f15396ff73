import { quotePath } from "@project-map/renderer";

export const PATHS_NAMED = 3;

export function count(amount: number, one: string, many = `${one}s`): string {
  // The first call of `toLocaleString` loads locale data, which takes a twentieth of a whole patch.
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? one : many}`;
}

export function namePaths(paths: readonly string[], limit = PATHS_NAMED): string {
  const rest = paths.length > limit ? ` and ${paths.length - limit} more` : "";
  return paths.slice(0, limit).map(quotePath).join(", ") + rest;
}
