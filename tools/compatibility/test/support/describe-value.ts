/** Programs branch on these fields, so their values are promised. Of any other, only the type is. */
const DECISIVE =
  /\.(ok|code|kind|patchMode|isError|dryRun|changed\[\]|ignored\[\]|enriched\[\]|hookEventName|decision|permission(Decision)?)$/;

/** One line for each field of a result, however deep. */
export function describeValue(at: string, value: unknown): string[] {
  if (Array.isArray(value)) return [`${at}: array`, ...value.flatMap((item) => describeValue(`${at}[]`, item))];
  if (typeof value === "object" && value !== null)
    return Object.entries(value).flatMap(([key, field]) => describeValue(`${at}.${key}`, field));
  if (value === undefined) return [];
  return [`${at}: ${DECISIVE.test(at) ? JSON.stringify(value) : typeof value}`];
}
