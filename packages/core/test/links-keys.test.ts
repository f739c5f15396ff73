import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRepo } from "@project-map/test-support";
import { describe, expect, it } from "vitest";
import { reportContext, reportImpact } from "../src/host.js";
import { context, impact, refs } from "../src/index.js";
import { lines, linksIn, linksOf, printRefs } from "./support/links.js";

const SHOP = {
  "src/cart.ts": lines("export function addItem(bus: any) {", '  bus.emit("order.item.added", 1);', "}"),
  "src/stock.ts": lines(
    "export function watchStock(bus: any) {",
    '  bus.on("order.item.added", () => 1);',
    '  bus.off("order.item.added");',
    "}",
  ),
  "src/item.ts": lines("export const added = (row: any) => row.added;"),
};

describe("an event", () => {
  it("is matched whole, with its senders apart from its listeners", async () => {
    expect(await printRefs(SHOP, "order.item.added")).toBe(
      [
        "Event order.item.added: 2 lines in 2 files.",
        "Sent by:",
        "src/cart.ts",
        ' 2 in addItem: bus.emit("order.item.added", 1);',
        "Listened to by:",
        "src/stock.ts",
        ' 2 in watchStock: bus.on("order.item.added", () => 1);',
        "",
        'Text "order.item.added": 1 line in 1 file.',
        "As a whole string:",
        "src/stock.ts",
        ' 3 in watchStock: bus.off("order.item.added");',
      ].join("\n"),
    );
    expect(await printRefs(SHOP, "order.line.added")).toMatch(
      /^No declaration of order.line.added was found, and no searched file has that text\.[^\n]*$/,
    );
  });

  it("is followed through constants, patterns and annotations, and across languages", async () => {
    const files = {
      "web/events.ts": lines("export const Events = {", '  PAID: "order.paid",', "};"),
      "web/pay.ts": lines(
        'import { Events } from "./events";',
        "export const pay = (bus: any) => bus.publish(Events.PAID);",
      ),
      "web/any.ts": lines(
        `export const tell = (bus: any, what: string) => bus.emit(\`order.\${what}\`);`,
        'export const log = (bus: any) => bus.on("order.*", print);',
      ),
      "web/sort.ts": lines(
        "export function sort(event: any) {",
        "  switch (event.name) {",
        '    case "order.paid":',
        "  }",
        '  Event.create({ name: "order.paid" });',
        "}",
      ),
      "Mail.java": lines("class Mail {", '  @KafkaListener(topics = {"order.paid"})', "  void thank() {}", "}"),
      "jobs.py": lines(
        '@app.task(name="order.paid")',
        "def bill():",
        '    app.send_task("order.paid")',
        '    print("order.paid")',
      ),
    };
    const cwd = makeRepo(files);
    const places = [
      "declaration web/events.ts:2",
      "sender jobs.py:3",
      "sender web/any.ts:1?",
      "sender web/pay.ts:2",
      "sender web/sort.ts:5",
      "listener Mail.java:2",
      "listener jobs.py:1",
      "listener web/any.ts:2?",
      "check web/sort.ts:3",
    ];
    const { "event order.paid": found = [], ...rest } = await linksIn(cwd, "order.paid");
    expect([found.toSorted(), rest]).toEqual([places.toSorted(), { "text order.paid": ["string jobs.py:4"] }]);
    for (const name of ["Events.PAID", "Mail.thank"])
      expect(await linksIn(cwd, name)).toEqual({ "event order.paid": found });
  });

  it.each([
    ["a.ts", 'export const PAID = "order.paid";\nbus.emit(PAID);\nbus.emit("audit", "order.paid");\n'],
    ["a.go", 'package a; const Paid = "order.paid"\nfunc f() { bus.Publish(ctx, Paid) }\n'],
    ["A.java", 'class A { static final String PAID = "order.paid";\nvoid f() { bus.publish(PAID); } }\n'],
    ["A.php", "<?php class A { const PAID = 'order.paid';\nfunction f() { event(self::PAID); } }\n"],
  ])("is followed through a constant in %s, and is no payload", async (path, text) => {
    const found = await linksOf({ [path]: text }, "order.paid");
    expect(found["event order.paid"]).toEqual([`declaration ${path}:1`, `sender ${path}:2`]);
  });

  it("affects its listeners when its sender is renamed", async () => {
    const cwd = makeRepo(SHOP);
    writeFileSync(join(cwd, "src/cart.ts"), SHOP["src/cart.ts"].replace("item.added", "grown"));
    expect((await impact({ cwd })).affected).toMatchObject([{ path: "src/stock.ts", via: "order.item.added" }]);
  });

  it("may be a queue, or be named by a type", async () => {
    const cwd = makeRepo({
      "queue.ts": lines(
        'export const mails = new Queue("mails");',
        'export const send = () => mails.add("welcome", {});',
        'new Worker("mails", run);',
      ),
      "go.mod": "module shop\n",
      "a.go": lines(
        "package shop",
        "type PaidEvent struct{}",
        'func (e *PaidEvent) Name() string { return "order.paid" }',
        "func pay() { events.Dispatch(&PaidEvent{}) }",
        "func init() { events.RegisterListener((&PaidEvent{}).Name(), nil) }",
      ),
    });
    expect(await linksIn(cwd, "order.paid")).toEqual({
      "event order.paid": ["declaration a.go:3", "sender a.go:4", "listener a.go:5"],
    });
    expect(await linksIn(cwd, "mails")).toEqual({
      "event mails": ["declaration queue.ts:1", "sender queue.ts:2", "listener queue.ts:3"],
    });
  });

  it("leads from a sender to its listeners in context and impact", async () => {
    const cwd = makeRepo(SHOP);
    const asked = await context({ cwd, request: "order.item.added", source: true });
    expect(asked.files.map(({ path }) => path).sort()).toEqual(["src/cart.ts", "src/stock.ts"]);
    expect(reportContext(asked)).toContain(
      "Sent by: cart.ts:2 (shown above)\nListened to by: stock.ts:2 (shown above)",
    );
    expect(reportContext(await context({ cwd, request: "addItem", source: true }))).toContain(
      "Listeners of order.item.added: src/stock.ts:2",
    );
    writeFileSync(join(cwd, "src/cart.ts"), SHOP["src/cart.ts"].replace(", 1", ", 2"));
    expect(reportImpact(await impact({ cwd }))).toContain(
      "src/stock.ts:2 in watchStock is a listener of the event order.item.added",
    );
  });
});

describe("a setting", () => {
  it("is listed with what sets it and what reads it, and without a value", async () => {
    const files = {
      ".env.example": lines("MAIL_HOST=zebra.example"),
      "compose.yml": lines(
        "services:",
        "  web:",
        "    environment:",
        "      - MAIL_HOST=zebra",
        `      - RELAY=\${MAIL_HOST:-zebra}`,
      ),
      Dockerfile: lines("FROM node", "ENV MAIL_HOST=mail"),
      "src/config.ts": lines(
        "export const host = process.env.MAIL_HOST;",
        "const { MAIL_HOST } = process.env;",
        "// MAIL_HOST is old",
      ),
      "src/send.ts": lines('import { host } from "./config";', "export const send = () => connect(host);"),
      "send.py": lines("import os", "def send():", '    return os.environ["MAIL_HOST"], os.getenv("MAIL_HOST_2")'),
      "send.go": lines("package a", "type C struct {", '\tHost string `env:"MAIL_HOST"`', "}"),
    };
    const { "setting MAIL_HOST": places = [] } = await linksOf(files, "MAIL_HOST");
    expect(places.toSorted()).toEqual([
      "definition .env.example:1",
      "definition Dockerfile:2",
      "definition compose.yml:4",
      "reader compose.yml:5",
      "reader send.go:3",
      "reader send.py:3",
      "reader src/config.ts:1",
      "reader src/config.ts:2",
      "reader src/send.ts:2",
    ]);
    expect(JSON.stringify(await refs({ cwd: makeRepo(files), name: "MAIL_HOST" }))).not.toContain("zebra");
  });

  it("may be written, be named by a constant, or fill a field", async () => {
    const files = {
      "a.py": lines("import os", 'os.environ["MAIL_HOST"] = "x"', 'NAME = "MAIL_HOST"', "host = os.getenv(NAME)"),
      "b.py": lines("class Mail(BaseSettings):", "    mail_host: str"),
    };
    expect((await linksOf(files, "MAIL_HOST"))["setting MAIL_HOST"]).toEqual([
      "definition a.py:2",
      "reader a.py:4",
      "reader b.py:2?",
    ]);
  });

  it("may be a nested key", async () => {
    const cwd = makeRepo({
      "src/main/resources/application.yml": lines("db:", "  host: zebra", "mail:", "  host: zebra"),
      "src/main/java/A.java": lines("class A {", `  @Value("\${mail.host:local}") String host;`, "}"),
      "appsettings.json": JSON.stringify({ Mail: { Host: "zebra" }, Host: "zebra" }, null, 1),
      "B.cs": lines("class B {", '  string Host() => Configuration["Mail:Host"];', "}"),
      "config/post.php": lines("<?php", "return ['from' => [", "  'name' => env('FROM_NAME', 'Shop'),", "]];"),
      "app/C.php": lines("<?php", "function sender() { return config('post.from.name'); }"),
    });
    const sets = ["definition appsettings.json:3", "definition src/main/resources/application.yml:4"];
    expect(await linksIn(cwd, "mail.host")).toEqual({
      "setting mail.host": [...sets, "reader src/main/java/A.java:2"],
    });
    expect(await linksIn(cwd, "Mail:Host")).toEqual({ "setting Mail:Host": [...sets, "reader B.cs:2"] });
    expect(await linksIn(cwd, "post.from.name")).toEqual({
      "setting post.from.name": ["definition config/post.php:3", "reader app/C.php:2"],
    });
    const { affected } = await impact({ cwd, files: ["src/main/resources/application.yml"] });
    expect(affected).toMatchObject([
      { path: "src/main/java/A.java", via: "mail.host", link: { kind: "setting", role: "reader" } },
    ]);
  });
});

describe("any other text", () => {
  it("is matched whole", async () => {
    const files = {
      "a.ts": lines('throw new Error("No such parcel");', "// No such parcel, then", "// No such parcels"),
    };
    expect(await linksOf(files, "No such parcel")).toEqual({ "text No such parcel": ["string a.ts:1", "part a.ts:2"] });
  });

  it("confirms no guess at a secret", async () => {
    expect(await linksOf({ "a.py": lines('password = "Zq01-vLm4x9Tr"') }, "Zq01-vLm4x9Tr")).toEqual({});
  });
});

describe("a handler and a template", () => {
  const files = {
    "package.json": '{"dependencies":{"express":"4"}}',
    "server/app.ts": lines(
      'import express from "express";',
      'import { showParcel } from "./parcels";',
      "const app = express();",
      'app.get("/api/parcels/:id", showParcel);',
      "app.listen(1);",
    ),
    "server/parcels.ts": lines(
      "export function showParcel(_: any, response: any) {",
      '  response.render("parcels/show");',
      "}",
    ),
    "server/views/parcels/show.ejs": lines("<p></p>"),
    "client/api.ts": lines(`export const load = (id: string) => fetch(\`/api/parcels/\${id}\`);`),
  };

  it("lead to their requests and renderers", async () => {
    const cwd = makeRepo(files);
    expect(await linksIn(cwd, "showParcel")).toEqual({
      "route GET /api/parcels/:id": ["route server/app.ts:4", "handler server/parcels.ts:1", "request client/api.ts:1"],
    });
    expect(await linksIn(cwd, "parcels/show")).toEqual({
      "template server/views/parcels/show.ejs": [
        "template server/views/parcels/show.ejs:1",
        "renderer server/parcels.ts:2",
      ],
    });
    for (const request of ["showParcel", "GET /api/parcels/7"])
      expect(reportContext(await context({ cwd, request, source: true }))).toContain(
        "Requested by:\nclient/api.ts\n  1",
      );
    writeFileSync(
      join(cwd, "server/parcels.ts"),
      files["server/parcels.ts"].replace("response.", "response.status(201)."),
    );
    expect(reportImpact(await impact({ cwd }))).toContain(
      "client/api.ts:1 in load is a request of the route GET /api/parcels/:id",
    );
  });
});
