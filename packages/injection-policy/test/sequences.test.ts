import { DEFAULT_CONFIG, type InjectionMode } from "@project-map/core-model";
import { describe, expect, it } from "vitest";
import {
  budgetFor,
  decideInjections,
  type Entry,
  judgeAnswer,
  judgeEdit,
  loadRootPair,
  type Moment,
  scanConversation,
  versionOf,
} from "../src/index.js";
import { makeMaps } from "./maps.js";

const TREE = { ".": {}, src: {}, test: {} };
const TARGET = { path: "test/a.ts", exists: true };

/** A host reduced to a list of entries. */
function converse(mode: InjectionMode, { maps = makeMaps(TREE), window = 200_000, cwd = "." } = {}) {
  const history: Entry[] = [];
  let outgoing: Entry[] = [];
  const read = (path: string) => maps[path];
  const situation = () => ({
    mode,
    expansion: "full",
    cwd,
    read,
    root: loadRootPair(read),
    budget: budgetFor(DEFAULT_CONFIG, window),
    conversation: scanConversation({ outgoing, history }),
  });
  const add = (...entries: Entry[]) => {
    history.push(...entries);
    outgoing.push(...entries);
  };
  const step = (moment: Moment, entry: Entry) => {
    add(entry);
    const injections = decideInjections(situation(), moment);
    add(...injections);
    return injections.map((one) => (one.kind === "block" ? `block of ${Object.keys(one.versions).length}` : one.kind));
  };
  return {
    maps,
    add,
    last: () => outgoing.at(-1),
    ask: (text: string) => step("request", { kind: "request", text }),
    tool: (entry: Entry = { kind: "search" }) => step("tool", entry),
    read: (path: string) => add({ kind: "read", path, version: maps[path] && versionOf(maps[path]) }),
    edit: (target = TARGET) => judgeEdit(situation(), [target]),
    editAll: (...paths: string[]) =>
      judgeEdit(
        situation(),
        paths.map((path) => ({ path, exists: false })),
      ),
    answer: (text: string) => judgeAnswer(situation(), text),
    change(path: string) {
      maps[path] += "- changed\n";
    },
    compact(kept = 0) {
      outgoing = [{ kind: "summary" }, ...outgoing.slice(outgoing.length - kept)];
    },
  };
}

describe("injection", () => {
  it("restores the whole block when a compaction has kept only a later update of the root pair", () => {
    const chat = converse("strong");
    chat.ask("Fix the login");
    chat.change(".pi-map.md");
    expect(chat.ask("Fix the logout")).toEqual(["block of 2"]);
    chat.compact(2);
    expect([chat.tool(), chat.tool(), chat.ask("Fix the rest")]).toEqual([["block of 4"], [], []]);
  });

  it.each([
    ["off", [], [], [], []],
    ["advisory", ["hint"], ["block of 4"], [], []],
    ["strong", ["hint"], ["block of 4"], ["block of 2"], ["block of 4"]],
    ["strict", ["hint"], ["block of 4"], ["block of 2"], ["block of 4"]],
  ] as const)("in %s, before init, after it, after a change and after a compaction", (mode, ...expected) => {
    const chat = converse(mode, { maps: {} });
    const beforeInit = [...chat.ask("hello"), ...chat.ask("Map this project")];
    Object.assign(chat.maps, makeMaps(TREE));
    const afterInit = chat.tool();
    chat.change(".pi-map.md");
    const afterChange = chat.ask("Fix the login");
    chat.compact();
    expect([beforeInit, afterInit, afterChange, chat.ask("thanks")]).toEqual(expected);
  });

  it.each(["Fix the login", "How does the server work?", "hmm, the other one", "这个项目怎么样"])(
    "adds nothing for %j while the block is current, and the root pair once it changed",
    (request) => {
      const chat = converse("strong");
      expect([chat.ask("hi"), chat.ask(request)]).toEqual([["block of 4"], []]);
      chat.change(".pi-map.index.md");
      expect([chat.ask("Thanks!"), chat.ask(request), chat.ask(request)]).toEqual([[], ["block of 2"], []]);
    },
  );

  it("makes a trivial turn relevant once the agent edits", () => {
    const chat = converse("strong");
    chat.ask("Plan a fix");
    chat.change(".pi-map.md");
    expect([chat.ask("ok"), chat.tool({ kind: "edit", path: "a.ts" })]).toEqual([[], ["block of 2"]]);
  });

  it("preloads after an init that the user agreed to with one word", () => {
    const chat = converse("strong", { maps: {} });
    expect([chat.ask("Should we map this?"), chat.ask("yes")]).toEqual([["hint"], []]);
    Object.assign(chat.maps, makeMaps(TREE));
    expect(chat.tool()).toEqual(["block of 4"]);
  });

  it("appends a changed root pair at most once per request", () => {
    const chat = converse("strong");
    chat.ask("Add two packages");
    const changes = [1, 2].map(() => {
      chat.change(".pi-map.md");
      return chat.tool();
    });
    expect([...changes, chat.ask("Go on with the third")]).toEqual([["block of 2"], [], ["block of 2"]]);
  });

  it("goes by the last block when the root pair changes back", () => {
    const chat = converse("strong");
    chat.ask("Look around");
    chat.change(".pi-map.md");
    chat.ask("And on this branch?");
    Object.assign(chat.maps, makeMaps(TREE));
    expect(chat.ask("And back on main?")).toEqual(["block of 2"]);
  });

  it("names other outdated artifacts once, in one line", () => {
    const chat = converse("strong", { cwd: "test" });
    chat.ask("Look around");
    chat.change("src/.pi-map.index.md");
    expect([chat.ask("thanks"), chat.ask("Where is the login?")]).toEqual([[], ["outdated"]]);
    expect(chat.last()).toMatchObject({ text: expect.stringMatching(/^[^\n]+: "\.\.\/src\/\.pi-map\.index\.md"\.$/) });
    expect(chat.ask("And the logout?")).toEqual([]);
  });

  it("restores the block in the middle of a run, whatever quotes the marker", () => {
    const chat = converse("strong");
    chat.ask("Look around");
    const { text } = chat.last() as { text: string };
    chat.compact();
    chat.add({ kind: "request", text });
    expect([chat.tool(), chat.tool()]).toEqual([["block of 4"], []]);
  });

  it("expands up to the cap when the window is unknown", () => {
    expect([0, 100].map((window) => converse("strong", { window }).ask("hi"))).toEqual([
      ["block of 4"],
      ["block of 2"],
    ]);
  });

  it("gives one notice for a deleted root artifact, and gates nothing", () => {
    const chat = converse("strict");
    delete chat.maps[".pi-map.md"];
    expect(chat.ask("Fix it")).toEqual(["notice"]);
    expect(chat.last()).toMatchObject({ text: expect.stringContaining("The root .pi-map.md is missing") });
    expect([chat.ask("Fix it"), chat.edit()]).toEqual([[], { action: "allow" }]);
  });
});

describe("the protocol path", () => {
  it.each([
    ["off", "allow", "allow"],
    ["advisory", "allow", "block"],
    ["strong", "remind", "block"],
    ["strict", "block", "block"],
  ] as const)("in %s: %s a blind edit, %s an edit of an artifact", (mode, blind, artifact) => {
    const chat = converse(mode);
    chat.ask("Fix it");
    chat.add({ kind: "bypass", paths: ["src"] });
    expect([chat.edit().action, chat.edit({ path: "src/.pi-map.md", exists: true }).action]).toEqual([blind, artifact]);
  });

  it("reminds once per request", () => {
    const chat = converse("strong");
    chat.ask("Fix it");
    chat.add({ kind: "reminder" });
    expect(chat.edit().action).toBe("allow");
    chat.ask("Fix another");
    expect(chat.edit().action).toBe("remind");
  });

  it("names what is left to read, and asks again after someone else's change or a compaction", () => {
    const chat = converse("strict");
    const left = (target = TARGET) => /First read (.*), then/.exec(JSON.stringify(chat.edit(target)))?.[1];
    chat.ask("Fix it");
    expect(left()).toBe("test/.pi-map.md, test/a.ts");
    expect(left({ path: "test/new/deep/b.ts", exists: false })).toBe("test/.pi-map.md");
    expect(left({ path: "new.ts", exists: false })).toBeUndefined();
    chat.read("test/.pi-map.md");
    expect(left()).toBe("test/a.ts");
    chat.read("test/a.ts");
    chat.change("test/.pi-map.md");
    expect(left()).toBe("test/.pi-map.md (changed since you saw it)");
    chat.add({ kind: "own-change", versions: { "test/.pi-map.md": versionOf(chat.maps["test/.pi-map.md"] ?? "") } });
    expect(left()).toBeUndefined();
    chat.compact();
    expect(left()).toBe(".pi-map.index.md, .pi-map.md, test/.pi-map.md, test/a.ts");
  });

  it("lets a bypass last for its paths and its request", () => {
    const chat = converse("strict");
    chat.ask("Fix it");
    chat.add({ kind: "bypass", paths: ["test"] });
    expect([chat.edit().action, chat.edit({ path: "src/a.ts", exists: true }).action]).toEqual(["allow", "block"]);
    chat.ask("Again");
    expect(chat.edit().action).toBe("block");
  });

  const QUESTION = "How is the server structured?";
  const CLAIM = "The HTTP layer depends on the store.";
  it.each([
    ["strict", QUESTION, "It has three parts.", [], true],
    ["strict", "Tell me about it", CLAIM, [], true],
    ["strict", QUESTION, CLAIM, [{ kind: "read", path: "README.md" }], true],
    ["strict", QUESTION, "Which server do you mean?", [], false],
    ["strict", "Tabs or spaces?", "It depends on the team.", [], false],
    ["strict", QUESTION, CLAIM, [{ kind: "read", path: "src/a.ts" }], false],
    ["strict", QUESTION, CLAIM, [{ kind: "bypass" }], false],
    ["strict", QUESTION, CLAIM, [{ kind: "follow-up", text: "" }], false],
    ["strong", QUESTION, CLAIM, [], false],
  ] as const)("in %s, %j answered with %j after %j: follow-up %s", (mode, request, answer, entries, expected) => {
    const chat = converse(mode);
    chat.ask(request);
    chat.add(...entries);
    expect(chat.answer(answer)?.kind === "follow-up").toBe(expected);
  });
});

it("opens a map once for an edit of many files, and gates only those that no bypass covers", () => {
  const opened: string[] = [];
  const get = (maps: Record<string, string>, path: string) => opened.push(path) && maps[path];
  const chat = converse("strict", { maps: new Proxy(makeMaps(TREE), { get }), window: 1 });
  chat.ask("Add the tests");
  chat.add({ kind: "bypass", paths: ["src", "test/a.ts", "tes"] });
  expect(chat.editAll("src/deep/a.ts", "test/a.ts")).toEqual({ action: "allow" });
  opened.length = 0;
  expect(chat.editAll("src/a.ts", "test/b.ts", "test/new/c.ts")).toMatchObject({
    text: expect.stringContaining("First read test/.pi-map.md, then"),
  });
  expect(opened.filter((path) => path === "test/.pi-map.md")).toHaveLength(1);
});
