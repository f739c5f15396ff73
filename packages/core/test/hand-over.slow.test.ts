import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { commitAll, git, makeTree, readText, writeFiles } from "@project-map/test-support";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { type Entry, type Host, Session, type ToolCall } from "../src/host.js";
import { init } from "../src/index.js";
import { makeFolder } from "./support/folder.js";
import { makeMapped } from "./support/fresh.js";

const TAX = "export function taxOn(amount: number) {\n  return amount / 5;\n}\n";
const RATE = "export function rateOf() {\n  return 5;\n}\n";
const importer = (name: string, from: string) =>
  `import { ${name} } from "./${from}";\nexport const value = ${name};\n`;
const SHOP = {
  "src/tax.ts": TAX,
  "src/cart.ts": importer("taxOn", "tax"),
  "src/rate.ts": RATE,
  "src/bill.ts": importer("rateOf", "rate"),
};
const RENAME = "perl -pi -e s/taxOn/vatOn/ src/tax.ts";
const COMMIT = "git -c user.name=A -c user.email=a@example.com -c core.hooksPath=/dev/null commit -qam Change";

// A busy machine must not run into the check's limit of time.
const timeout = vi.spyOn(AbortSignal, "timeout").mockImplementation(() => new AbortController().signal);

function replaceIn(cwd: string, path: string, from: string, to: string): void {
  writeFiles(cwd, { [path]: readText(cwd, path).replace(from, to) });
}

/** The user renames a function and leaves src/bill.ts behind. */
const breakRate = (cwd: string) => replaceIn(cwd, "src/rate.ts", "rateOf", "levyOf");

async function startAgent(cwd: string, settings: Partial<Host> = {}) {
  const entries: Entry[] = [];
  const host: Host = {
    cwd,
    checksAnswers: true,
    transcript: { outgoing: entries, history: entries },
    warn: expect.unreachable,
    supervise: (work) => work({}),
    ...settings,
  };
  const session = new Session();
  async function call(toolCall: ToolCall, work: () => void) {
    await session.beforeTool(host, toolCall);
    work();
    return (await session.afterTool(host, toolCall, false)).remarks.join("\n");
  }
  const agent = {
    async ask(text = "Change the tax") {
      entries.push({ kind: "request", text }, ...(await session.beginRequest(host, text)));
      await session.beginModelRequest(host, entries);
    },
    edit: (path: string, from: string, to: string) =>
      call({ id: "edit", kind: "edit", path }, () => replaceIn(cwd, path, from, to)),
    shell: (command: string, meanwhile = () => {}) =>
      call({ id: "shell", kind: "shell", command }, () => {
        execFileSync("sh", ["-c", command], { cwd, stdio: "ignore" });
        meanwhile();
      }),
    async answer(text = "Done.") {
      await session.beforeAnswer(host);
      return session.afterAnswer(host, text)?.text;
    },
    /** The files that the agent is told of. */
    told: async () => [...new Set((await agent.answer())?.match(/^\S+(?=:\d+ )/gm))],
  };
  await agent.ask();
  return agent;
}

test("the agent is told once for each request, and not after the edit", async () => {
  const agent = await startAgent(await makeMapped(SHOP));
  expect(await agent.edit("src/tax.ts", "taxOn", "vatOn")).not.toContain("taxOn");
  expect(await agent.answer()).toMatch(
    /^project-map: your edits for this request left \d places? broken\.\nsrc\/cart\.ts:1 .*taxOn.*\nMend (it|them), or say/s,
  );
  await agent.edit("src/rate.ts", "rateOf", "levyOf");
  expect(await agent.answer()).toBeUndefined();
  await agent.ask();
  await agent.edit("src/bill.ts", '"./rate"', '"./levy"');
  expect(await agent.told()).toEqual(["src/bill.ts"]);
});

test("a finished change draws nothing", async () => {
  const agent = await startAgent(await makeMapped(SHOP));
  await agent.edit("src/tax.ts", "taxOn", "vatOn");
  await agent.shell("perl -pi -e s/taxOn/vatOn/ src/cart.ts");
  expect(await agent.answer()).toBeUndefined();
});

test.each([
  RENAME,
  "grep -rl 'function taxOn' --include=*.ts src | xargs perl -pi -e s/taxOn/vatOn/",
  "git mv src/tax.ts src/vat.ts",
  "rm src/tax.ts",
  `${RENAME} && ${COMMIT}`,
])("`%s` is the agent's edit, and the user's earlier one is not", async (command) => {
  const cwd = await makeMapped(SHOP);
  const agent = await startAgent(cwd);
  breakRate(cwd);
  await agent.shell(command);
  expect(await agent.told()).toEqual(["src/cart.ts"]);
});

test("a new file counts, and so do edits on both sides of a commit", async () => {
  const agent = await startAgent(await makeMapped(SHOP));
  await agent.edit("src/tax.ts", "taxOn", "vatOn");
  await agent.shell(COMMIT);
  await agent.shell(`echo >> src/tax.ts; echo 'import "./missing";' > src/new.ts`);
  expect(await agent.told()).toEqual(["src/cart.ts", "src/new.ts"]);
});

describe("the agent is not told of", () => {
  test("what the user had left broken in the file that it edits", async () => {
    const cwd = await makeMapped({ ...SHOP, "src/rate.ts": RATE + TAX, "src/cart.ts": importer("taxOn", "rate") });
    breakRate(cwd);
    const agent = await startAgent(cwd);
    await agent.edit("src/rate.ts", "taxOn", "vatOn");
    expect(await agent.told()).toEqual(["src/cart.ts"]);
  });

  test.each(["sleep 0", "touch src/tax.ts"])("what the user breaks while `%s` runs", async (command) => {
    const cwd = await makeMapped(SHOP);
    const agent = await startAgent(cwd);
    await agent.edit("src/tax.ts", "taxOn", "vatOn");
    expect(await agent.shell(command, () => breakRate(cwd))).toBe("");
    expect(await agent.told()).toEqual(["src/cart.ts"]);
  });

  test("what changes during a long script", async () => {
    const cwd = await makeMapped({ ...SHOP, "run.sh": "" });
    const agent = await startAgent(cwd);
    onTestFinished(() => void vi.useRealTimers());
    await agent.shell("sh run.sh", () => {
      breakRate(cwd);
      vi.setSystemTime(Date.now() + 60_000);
    });
    expect(await agent.told()).toEqual([]);
  });

  test.each([false, true])("what the user breaks in a file that it has edited (and edits again: %s)", async (again) => {
    const cwd = await makeMapped(SHOP);
    const agent = await startAgent(cwd);
    await agent.edit("src/rate.ts", "5", "6");
    breakRate(cwd);
    if (again) await agent.edit("src/rate.ts", "6", "7");
    expect(await agent.told()).toEqual([]);
  });

  test.each(["git checkout -q other", "git merge -q other", "git stash pop", "sh switch.sh"])(
    "what `%s` brings",
    async (command) => {
      const cwd = await makeMapped({ ...SHOP, "switch.sh": "git checkout -q other\n" });
      git(cwd, "config", "core.hooksPath", "/dev/null");
      git(cwd, "checkout", "-qb", "other");
      breakRate(cwd);
      commitAll(cwd);
      git(cwd, "checkout", "-q", "main");
      breakRate(cwd);
      git(cwd, "stash");
      const agent = await startAgent(cwd);
      await agent.edit("src/tax.ts", "taxOn", "vatOn");
      await agent.shell(command);
      expect(readText(cwd, "src/rate.ts")).toContain("levyOf");
      expect(await agent.told()).toEqual(["src/cart.ts"]);
    },
  );

  test("the edits of a request that was aborted", async () => {
    const agent = await startAgent(await makeMapped(SHOP));
    await agent.edit("src/tax.ts", "taxOn", "vatOn");
    await agent.ask("Stop, and look at the rate");
    expect(await agent.told()).toEqual([]);
  });
});

test("a file that a formatter has laid out anew is still the agent's", async () => {
  const cwd = await makeMapped(SHOP);
  const agent = await startAgent(cwd);
  await agent.edit("src/tax.ts", "taxOn", "vatOn");
  replaceIn(cwd, "src/tax.ts", "amount: number", "\n  amount: number,\n");
  expect(await agent.told()).toEqual(["src/cart.ts"]);
});

test("without git, the earlier files are copies", async () => {
  const cwd = makeTree(SHOP);
  await init({ cwd });
  const agent = await startAgent(cwd);
  await agent.edit("src/rate.ts", "rateOf", "levyOf");
  await agent.shell("perl -pi -e 's/function taxOn/function vatOn/' src/*.ts");
  expect(await agent.told()).toEqual(["src/bill.ts", "src/cart.ts"]);
});

test("a repository whose objects are named by SHA-256 is followed past the limit of copies", async () => {
  const fillers = Array.from({ length: 100 }, (_, at) => [`src/a${at}.ts`, `export const a${at} = ${at};\n`] as const);
  const cwd = makeTree({ ...Object.fromEntries(fillers), ...SHOP });
  git(cwd, "init", "-q", "--object-format=sha256");
  git(cwd, "commit", "-q", "--allow-empty", "-m", "Start");
  git(cwd, "add", ".");
  await init({ cwd });
  const agent = await startAgent(cwd);
  await agent.shell("perl -pi -e 's/function taxOn/function vatOn/' src/*.ts");
  expect(await agent.told()).toEqual(["src/cart.ts"]);
});

test("each joined repository is followed", async () => {
  const cwd = makeFolder({ client: SHOP, server: SHOP });
  await init({ cwd });
  const agent = await startAgent(cwd);
  await agent.edit("client/src/rate.ts", "rateOf", "levyOf");
  await agent.shell("git -C server rm -q src/tax.ts");
  expect(await agent.told()).toEqual(["client/src/bill.ts", "server/src/cart.ts"]);
});

test("paths start at the agent's directory, and a long list is cut, tests first", async () => {
  const users = Array.from({ length: 12 }, (_, at) => [`src/use${at}.ts`, 'import "./side";\n']);
  const root = await makeMapped({
    "src/side.ts": TAX,
    "src/a.test.ts": 'import "./side";\n',
    ...Object.fromEntries(users),
  });
  const agent = await startAgent(join(root, "src"));
  await agent.shell("rm side.ts");
  const text = await agent.answer();
  expect(text).toMatch(/left 13 places broken\.\n(use\d+\.ts:1 .*side\.ts.*\n){10}… and 3 more/);
  expect(text).not.toContain("src/");
});

test.each([
  ["off", ""],
  ["advisory", "project-map: taxOn is gone, but still named at src/cart.ts:2 in value."],
] as const)("%s holds no agent back", async (mode, remark) => {
  const agent = await startAgent(await makeMapped(SHOP), { mode });
  expect(await agent.edit("src/tax.ts", "taxOn", "vatOn")).toBe(remark);
  expect(await agent.answer()).toBeUndefined();
});

test("strict's follow-up comes in the same message", async () => {
  const agent = await startAgent(await makeMapped(SHOP), { mode: "strict" });
  await agent.ask("Explain the architecture");
  await agent.shell(RENAME);
  expect(await agent.answer("It has layers.")).toMatch(/^project-map: your edits.*\n\nproject-map \(strict\)/s);
  expect(await agent.answer("It has layers.")).toBeUndefined();
});

test("the check gives up quietly after five seconds, and is not made without an edit", async () => {
  const agent = await startAgent(await makeMapped(SHOP));
  timeout.mockClear();
  await agent.shell("ls");
  await agent.answer();
  await agent.edit("src/tax.ts", "taxOn", "vatOn");
  timeout.mockReturnValueOnce(AbortSignal.abort());
  expect(await agent.answer()).toBeUndefined();
  expect(timeout.mock.calls).toEqual([[5000]]);
});
