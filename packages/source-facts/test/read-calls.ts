import { Occurrences, readOccurrences } from "../src/index.js";
import { loadGrammar } from "./samples.js";

/** What a file's terms say of its parameters, calls and fields. */
export async function readCalls(path: string, text: string) {
  const terms = new Occurrences(await readOccurrences({ path, text }, loadGrammar));
  const all = Array.from({ length: terms.size }, (_, id) => terms.get(id));
  const declared = all.filter((term) => term.kind === "declaration");
  return {
    parameters: declared
      .filter(({ form }) => form === "parameter")
      .map(({ name, isRest, isOptional }) => `${isRest ? "..." : ""}${name}${isOptional ? "?" : ""}`),
    fields: Object.fromEntries(
      declared.filter(({ form }) => form === "field").map(({ name, isPrivate }) => [name, isPrivate ?? false]),
    ),
    calls: all.flatMap((call, id) => {
      if (call.kind !== "call") return [];
      const given = call.arguments.map((each) => terms.get(each));
      return {
        arguments: given.map(({ kind }) => kind),
        labels: call.labels?.map((label) => label && (terms.get(label) as { name: string }).name),
        holdsItsStrings: given.every(({ kind, parent }) => kind !== "string" || parent === id),
      };
    }),
  };
}
