import { describe, expect, it } from "vitest";
import { addToPayload, readShellCommand, scanPayload } from "../src/index.js";
import { classifyRequest } from "../src/intent.js";

it.each([
  ["Thanks!", "trivial"],
  ["ok, looks good 👍", "trivial"],
  ["谢谢", "trivial"],
  ["Thanks. Now rename the store", "edit"],
  ["can you fix how the login does work", "edit"],
  ["How does the scheduler work?", "architecture"],
  ["Give me an overview", "architecture"],
  ["What does update do?", "ambiguous"],
  ["is it done?", "ambiguous"],
  ["Répare la connexion", "ambiguous"],
])("classifies %j as %s", (request, intent) => {
  expect(classifyRequest(request)).toBe(intent);
});

it.each([
  ["cat a.ts 'b c.ts' 2>/dev/null | head -5", ["a.ts", "b c.ts"], false, false],
  ["ls && git status", [], false, false],
  ['rg "a|b" src', [], true, false],
  ["cd src && cat a.ts; cd ../lib/ && head b.ts", ["src/a.ts", "lib/b.ts"], false, false],
  ["cd ~ && cat a.ts", [], false, false],
  ["cat $FILE", [], false, true],
  ["grep -i '=> `a`$' src # it's fine", [], true, false],
  ["cat file2>/dev/null; cat a.ts | wc -l; cat my\\ b.ts", ["my b.ts"], false, false],
  ["sed -n '1,5p;9p' a.ts", ["1,5p;9p", "a.ts"], false, false],
  ["sed -n 'w b.ts' a.ts", ["w b.ts", "a.ts"], false, true],
  ['echo "a\\" "; touch b; echo "c"', [], false, true],
  ["cat <<EOF\ncat a.ts\nEOF", [], false, true],
  ["rg --pre ./unpack a", [], true, true],
  ["cat a.ts > b.ts", [], false, true],
  ["sed -i s/a/b/ a.ts", [], false, true],
  ['echo "$(touch a)"', [], false, true],
  ["git status; git checkout main", [], false, true],
  ["npm test", [], false, true],
])("reads the command %j", (command, printed, searches, mayWrite) => {
  expect(readShellCommand(command)).toMatchObject({ printed, searches, mayWrite });
});

describe("the payload fallback", () => {
  const block = (hash: string) => `<project-map root-pair="${hash}" root=".">\n…\n</project-map>`;
  const formats: Record<string, (texts: string[]) => object> = {
    "plain chat": (texts) => ({ messages: texts.map((content) => ({ role: "user", content })) }),
    Anthropic: (texts) => ({ messages: [{ role: "user", content: texts.map((text) => ({ type: "text", text })) }] }),
    Responses: (texts) => ({ input: texts.map((text) => ({ role: "user", content: [{ type: "input_text", text }] })) }),
    Gemini: (texts) => ({ contents: texts.map((text) => ({ role: "user", parts: [{ text }] })) }),
    Bedrock: (texts) => ({ messages: texts.map((text) => ({ role: "user", content: [{ text }] })) }),
  };

  it.each(Object.entries(formats))("finds the last block, and adds a missing one, in %s", (_name, format) => {
    expect(scanPayload(format(["hi", block("aa"), block("bb"), "more"]))).toBe("bb");
    const quoting = format([`Summary: ${block("aa")}`]);
    expect(scanPayload(quoting)).toBeUndefined();
    const added = addToPayload(quoting, block("cc"));
    expect(scanPayload(added)).toBe("cc");
    expect(JSON.stringify(added)).toContain("Summary: ");
  });

  it("does not count an answer or a file that starts with the marker", () => {
    const messages = [
      { role: "assistant", content: block("aa") },
      { role: "tool", content: block("aa") },
      { role: "user", content: [{ type: "tool_result", content: [{ type: "text", text: block("aa") }] }] },
    ];
    expect(scanPayload({ messages })).toBeUndefined();
  });

  it.each([null, "text", {}, { messages: [null, 1] }])("leaves the unknown body %j alone", (payload) => {
    expect([scanPayload(payload), addToPayload(payload, block("aa"))]).toEqual([undefined, undefined]);
  });
});
