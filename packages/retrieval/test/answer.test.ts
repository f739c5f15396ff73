import type { SymbolFact } from "@project-map/core-model";
import { describe, expect, it } from "vitest";
import { ask, pathsFor, segmentOf } from "./graph.js";

const symbol = (name: string, line: number, more: Partial<SymbolFact> = {}): SymbolFact => ({
  name,
  line,
  kind: "function",
  exported: true,
  signature: name,
  ...more,
});

describe("matching", () => {
  it.each([
    ["source maps", "const sourceMap = 1"],
    ["sourcemap", "SOURCE_MAP = 1"],
    ["source map", "let sourcemap"],
    ["optimization", "class Optimizer {}"],
    ["urls", "parseURLs()"],
    ["http server", "new HTTPServer()"],
    ["größe", "// Die Größe"],
    ["сессия", "// Сессия истекла"],
    ["ログイン", "// ユーザーのログイン処理"],
    ["404", "status(404)"],
    ["update", "update()"],
  ])("%s finds %s", async (request, text) => {
    expect(await pathsFor(request, { "a.ts": "nothing here", "b.ts": text })).toEqual(["b.ts"]);
  });

  it.each([
    ["Korean, with particles in the request", "결제를 취소하는 코드", "결제 취소 처리", "배송 조회 처리"],
    ["Korean, with particles in the text", "결제 취소", "결제를 취소합니다", "제품을 소개한 결과"],
    ["Korean, with other endings", "결제가 취소되었을 때", "결제를 취소합니다", "배송이 조회되었다"],
    ["Korean, with other spacing", "결제취소", "결제 취소", "배송 취소"],
    ["Korean, decomposed in the request", "결제를 취소".normalize("NFD"), "결제 취소", "겨울 배송"],
    ["Korean, decomposed in the text", "결제를 취소", "결제는 취소".normalize("NFD"), "겨울".normalize("NFD")],
    ["Korean, after an English word", "coupon을", "coupon이 만료", "배송을 조회"],
    ["Japanese", "支払いを取り消すコード", "支払いの取り消し", "配送を調べる"],
    ["Japanese, decomposed", "ログが", "ログの".normalize("NFD"), "ロックが"],
    ["Japanese, before an English word", "token", "ユーザーtoken", "ユーザー"],
    ["Thai", "โค้ดที่ยกเลิกการชำระเงิน", "ยกเลิกการชำระเงินแล้ว", "ติดตามการจัดส่ง"],
    ["Lao", "ຍົກເລີກການຈ່າຍເງິນ", "ການຈ່າຍເງິນຖືກຍົກເລີກ", "ຕິດຕາມການຂົນສົ່ງ"],
    ["Khmer", "បោះបង់ការទូទាត់", "ការទូទាត់ត្រូវបានបោះបង់។", "តាមដានការដឹកជញ្ជូន។"],
    ["Myanmar", "ငွေပေးချေမှုကို ပယ်ဖျက်ပါ", "ငွေပေးချေမှု ပယ်ဖျက်ခြင်း", "ပို့ဆောင်မှု ရှာဖွေခြင်း"],
  ])("finds the file and the line of words that no space sets apart: %s", async (_, request, right, wrong) => {
    const { files } = await ask(request, { "a.ts": `// ${wrong}`, "b.ts": `start();\n// ${right}` });
    expect(files[0]).toMatchObject({ path: "b.ts", line: 2, reason: expect.stringContaining("text has") });
  });

  it("finds a decomposed file name, and nothing through a particle alone", async () => {
    const path = "결제취소.ts".normalize("NFD");
    expect(await pathsFor("결제를 취소하는", { "a.ts": "// 조회를 하는", [path]: "" })).toEqual([path]);
  });

  it("finds nothing through filler alone, and names the words that no file has", async () => {
    expect(await ask("please fix the flux capacitor", { "a.ts": "// please fix the build" })).toEqual({
      files: [],
      omitted: 0,
      unmatched: ["flux", "capacitor"],
      unsearched: {},
    });
  });
});

describe("ranking", () => {
  it("prefers words that stand together", async () => {
    const texts = { "a.ts": "limit alpha\nrate beta", "b.ts": "alpha beta\nrate limit" };
    expect(await pathsFor("rate limit", texts)).toEqual(["b.ts", "a.ts"]);
  });

  it("prefers a match in the path", async () => {
    expect(await pathsFor("cookie", { "a.ts": "cookie", "cookie.ts": "cookie" })).toEqual(["cookie.ts", "a.ts"]);
  });

  it("prefers the declaration of a name to its uses", async () => {
    const texts = { "a.ts": "loadUser(); loadUser()", "b.ts": "function loadUser() {}" };
    const facts = { "b.ts": { symbols: [symbol("loadUser", 1)] } };
    expect(await pathsFor("loadUser is slow", texts, { facts })).toEqual(["b.ts", "a.ts"]);
  });

  it.each([
    ["retry backoff", "src/z.ts"],
    ["how does the retry backoff work, for example", "src/z.ts"],
    ["the retry backoff test", "test/a.test.ts"],
    ["retry backoff docs", "docs/a.md"],
    ["retry backoff in the playground", "playground/a.ts"],
  ])("puts code first unless the request points elsewhere: %s", async (request, first) => {
    const paths = ["docs/a.md", "playground/a.ts", "src/z.ts", "test/a.test.ts"];
    expect((await pathsFor(request, Object.fromEntries(paths.map((path) => [path, "retry backoff"]))))[0]).toBe(first);
  });

  it.each(["crash in test/x/y.ts", "crash at /home/ci/app/test/x/y.ts:10:2", "crash in test\\x\\y.ts."])(
    "puts a file first whose path is given: %s",
    async (request) => {
      const [first] = (await ask(request, { "crash.ts": "crash", "test/x/y.ts": "" })).files;
      expect(first).toMatchObject({ path: "test/x/y.ts", reason: expect.stringContaining("named in the request") });
    },
  );

  it("does not let documents crowd the code out", async () => {
    const docs = [..."abcdef"].map((name) => [`docs/retry-backoff-${name}.md`, "retry backoff"]);
    const others = Array.from({ length: 60 }, (_, at) => [`src/${at}.ts`, ""]);
    const paths = await pathsFor("retry backoff", {
      ...Object.fromEntries([...docs, ...others]),
      "src/net.ts": "retry",
    });
    expect(paths.slice(0, 5)).toContain("src/net.ts");
  });

  it("follows past commits to a file that lacks the words, but not a sweep", async () => {
    const sweep = Array.from({ length: 40 }, (_, at) => `${at}.ts`);
    const commits = [
      { subject: "Stop the flicker", paths: ["b.ts", "gone.ts"] },
      { subject: "Reformat after flicker", paths: ["a.ts", ...sweep] },
    ];
    expect((await ask("flicker", { "a.ts": "", "b.ts": "" }, { commits })).files).toMatchObject([
      { path: "b.ts", reason: "changed by similar commits" },
    ]);
  });

  it("learns what a commit scope stands for", async () => {
    const commits = [
      { subject: "fix(ui): one", paths: ["b.ts"] },
      { subject: "fix(db): two ui", paths: ["a.ts"] },
    ];
    expect(await pathsFor("feat(ui): paging", { "a.ts": "paging", "b.ts": "paging" }, { commits })).toEqual([
      "b.ts",
      "a.ts",
    ]);
  });

  it("follows a matching test to its subject", async () => {
    const { files } = await ask(
      "expired coupon",
      { "cart.py": "", "tests/test_cart.py": "rejects an expired coupon" },
      { tests: { "tests/test_cart.py": "cart.py" } },
    );
    expect(files.find((file) => file.path === "cart.py")?.reason).toBe("its test matches");
  });

  it("is not swayed by outdated entries or by how files are spread over segments", async () => {
    const now = { "a.ts": "queue drain", "b.ts": "queue", "c.ts": "drain drain" };
    const segments = [
      segmentOf({ "c.ts": now["c.ts"], "b.ts": "drain queue queue", "gone.ts": "drain" }),
      segmentOf(now),
    ];
    expect(await ask("drain queue", now, {}, segments)).toEqual(await ask("drain queue", now));
  });
});

describe("an entry", () => {
  it("says why, where, and what tests it", async () => {
    const lines = [
      "function open() {}",
      "/** Ends it. */",
      "function close() {",
      "  if (idle) expire();",
      "}",
      "function expireAll() {}",
    ];
    const texts = {
      "src/auth/session.ts": lines.join("\n"),
      "src/db/session.ts": "",
      "test/auth/session.test.ts": "",
      "test/db/session.test.ts": "",
      "test/login.test.ts": "",
    };
    const facts = {
      "src/auth/session.ts": {
        doc: "Keeps\nusers \u001b[31min.",
        symbols: [symbol("open", 1), symbol("close", 3, { owner: "Store", end: 5 }), symbol("expireAll", 6)],
      },
    };
    const tests = { "test/auth/session.test.ts": "src/auth/session.ts" };
    const imports = { "test/login.test.ts": ["src/auth/session.ts"] };
    expect((await ask("expire idle sessions", texts, { facts, tests, imports })).files[0]).toEqual({
      path: "src/auth/session.ts",
      reason: "path has sessions; text has expire, idle",
      summary: "Keeps users [31min.",
      line: 4,
      symbols: [
        { name: "Store.close", line: 3 },
        { name: "expireAll", line: 6 },
      ],
      tests: ["test/auth/session.test.ts"],
      indexes: [".pi-map.index.md"],
    });
  });

  it("starts at the declaration that the request names", async () => {
    const texts = { "a.ts": "const LOAD_USER_KEY = loadUser;\nfunction loadUser() {}" };
    const facts = { "a.ts": { symbols: [symbol("LOAD_USER_KEY", 1), symbol("loadUser", 2)] } };
    const [first] = (await ask("loadUser", texts, { facts })).files;
    expect([first?.line, first?.symbols[0]]).toEqual([2, { name: "loadUser", line: 2 }]);
  });

  it("falls back to the tests that import a file", async () => {
    const texts = { "src/token.ts": "needle", "test/login.test.ts": "", "test/helper.ts": "" };
    const imports = { "test/login.test.ts": ["src/token.ts"], "test/helper.ts": ["src/token.ts"] };
    expect((await ask("needle", texts, { imports })).files[0]?.tests).toEqual(["test/login.test.ts"]);
  });
});
