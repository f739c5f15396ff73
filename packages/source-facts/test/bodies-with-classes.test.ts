import { describe, expect, it } from "vitest";
import { Occurrences, readOccurrences, type Term } from "../src/index.js";
import { loadGrammar } from "./samples.js";

async function readTerms(path: string, text: string): Promise<Term[]> {
  const stored = await readOccurrences({ path, text }, loadGrammar);
  const terms = stored === "" ? undefined : new Occurrences(stored);
  return Array.from({ length: terms?.size ?? 0 }, (_, id) => terms?.get(id) as Term);
}

const CALLS = [
  {
    path: "Mail.java",
    text: 'class Mail { @Timed <T> void send(String to, int... ids) { send("ann", 1, 2); } }',
    parameters: ["to", "ids..."],
    given: ["string", "plain", "plain"],
  },
  {
    path: "Mail.kt",
    text: 'class Mail {\n  @Timed fun <T> send(to: String, tries: Int = 1, vararg ids: Int) { send("ann", tries = 2) { } }\n}',
    parameters: ["to", "tries?", "ids..."],
    given: ["string", "tries: plain", "declaration"],
  },
  {
    path: "Mail.cs",
    text: 'class Mail { [Timed] void send<T>(string to, int tries = 1, params int[] ids) { send("ann", tries: 2, this); } }',
    parameters: ["to", "tries?", "ids..."],
    given: ["string", "tries: plain", "self"],
  },
];

describe.each(CALLS)("the body of $path", ({ path, text, parameters, given }) => {
  it.each(["\n", "\r\n"])(
    "records parameters, arguments, annotations and a string's call, with %j",
    async (newline) => {
      const terms = await readTerms(path, text.replaceAll("\n", newline));
      const nameOf = (id: number | null | undefined) => (terms[id ?? -1] as { name?: string } | undefined)?.name;
      const method = terms.filter((term) => term.kind === "declaration").find(({ name }) => name === "send");
      const declared = method?.parameters?.map((id) => terms[id]).filter((term) => term?.kind === "declaration");
      expect(declared?.map(({ name, isOptional, isRest }) => name + (isOptional ? "?" : isRest ? "..." : ""))).toEqual(
        parameters,
      );
      const annotations = method?.annotations?.map((id) => terms[id]).filter((term) => term?.kind === "call");
      expect(annotations?.map(({ callee }) => nameOf(callee))).toEqual(["Timed"]);

      const call = terms[terms.find(({ kind }) => kind === "string")?.parent ?? -1];
      if (call?.kind !== "call") throw new Error("The string has no call.");
      expect(nameOf(call.callee)).toBe("send");
      expect(
        call.arguments.map((id, at) => [nameOf(call.labels?.[at]) ?? [], terms[id]?.kind].flat().join(": ")),
      ).toEqual(given);
    },
  );

  it("reads a long chain of calls to its end", async () => {
    const terms = await readTerms(path, text.replace('send("ann"', `a${".b()".repeat(1000)}.send("ann"`));
    expect(terms.filter((term) => term.kind === "name" && term.name === "b")).toHaveLength(1000);
  });

  it("reads every start of the file, as an editor may have saved it", async () => {
    for (let end = text.indexOf("{"); end < text.length; end++) {
      const terms = await readTerms(path, text.slice(0, end));
      expect(terms.some((term) => "name" in term && term.name === "Mail")).toBe(true);
    }
  });
});
