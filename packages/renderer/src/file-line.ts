// A file's line in a map.
import type { FileModel } from "@project-map/core-model";
import { type Forms, listNames } from "./lines.js";
import { routeFields } from "./route-fields.js";
import { inlineProse, quotePath } from "./text.js";

/** How many names each list of a file's line holds, in its short and its full form. */
const FIELD_NAMES = [2, 6] as const;
/** A URL is looked for by name, so where there is room a file lists many more of its routes. */
const ROUTE_NAMES = 40;

export function fileForms({ name, purpose, fields, test }: FileModel, words: string | undefined): Forms {
  const head = (text: string | undefined): string => `- ${quotePath(name)}${text ? `: ${inlineProse(text)}` : ""}`;
  const line = (shown: FileModel["fields"], limit: number, routes = limit): string =>
    [
      head(words ?? purpose),
      ...shown.flatMap(([label, names]) =>
        label === "routes" ? routeFields(names, routes) : `${label}: ${listNames(names, limit)}`,
      ),
    ].join(" | ");
  const tested = test === true ? " | tested" : ` | test: ${quotePath(test ?? "")}`;
  const full = (routes: number): string => line(fields, FIELD_NAMES[1], routes) + (test ? tested : "");
  return [head(words), line(fields.slice(0, 1), FIELD_NAMES[0]), full(FIELD_NAMES[1]), full(ROUTE_NAMES)];
}
