import { UNKNOWN_PART } from "@project-map/core-model";

/** `^(?P<id>\d+)/$` as `<id>/`. From the first piece that is neither a plain name nor a named group, it is unknown. */
export function fromRegExp(pattern: string): string {
  return pattern
    .replace(/«[^»]*»/g, UNKNOWN_PART)
    .replace(/^\^|\/\?\$?$|\$$|\\Z$/g, (end) => (end.startsWith("/") ? "/" : ""))
    .replace(/\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)(?![?*])/g, "<$1>")
    .replace(/(?:(?<!\\)[([|.]|\\[a-zA-Z]|.[?*+{]).*/, UNKNOWN_PART)
    .replaceAll("\\", "");
}
