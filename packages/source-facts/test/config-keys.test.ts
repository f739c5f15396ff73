import fc from "fast-check";
import { expect, it } from "vitest";
import { exposureOf, isSchema, keepKeys } from "../src/index.js";

const keysOf = (path: string, text: string) =>
  keepKeys(path, text)
    .split("\n")
    .map((line) => line.trim());

it.each([
  ["a.json", '{\n  "db": { "user": "x" },\n  // "old": 1\n  "list": ["a: b", "c"]\n}', ["", "db user", "", "list", ""]],
  [
    "a.yml",
    "db:\n  user: x # note: y\n  hosts:\n    - name: a\n      port: 1\n    - b",
    ["db", "user", "hosts", "name", "port", ""],
  ],
  ["a.yml", "script: |\n  user: x\n\n  pin: y\nnext: 1", ["script", "", "", "", "next"]],
  ["a.yml", "steps:\n  - |\n    pin: y\n  - run: z", ["steps", "", "", "run"]],
  ["a.toml", '[db.main]\nuser = "x"\nkey = """\nabc = 1\n"""\nnext = 1', ["db.main", "user", "key", "", "", "next"]],
  ["a.properties", "db.user=x\\\nabc=1\n#old=1\nnext: 1", ["db.user", "", "", "next"]],
  ["a.ini", "[main]\nkey = x\n  abc=\nnext=1", ["main", "key", "", "next"]],
  [
    "a.xml",
    '<config>\n<add key="Db" value="x"/>\n<!-- <old>\n-->\n<user>x</user>',
    ["config", "add Db", "", "", "user"],
  ],
  ["a.plist", "<dict>\n<key>Db</key>\n<string>x</string>", ["dict", "Db", "string"]],
])("keeps the keys of %s on their lines: %j", (path, text, keys) => {
  expect(keysOf(path, text)).toEqual(keys);
});

it("keeps no part of any value", () => {
  const value = fc.array(fc.constantFrom("zebra", ": ", "=", " ", "\n", '"', "'", "- ", "#", "<", "\\", "[", "]"), {
    maxLength: 12,
  });
  fc.assert(
    fc.property(value, (parts) => {
      const text = parts.join("");
      const files = {
        "a.json": JSON.stringify({ key: text, list: [text] }, null, 1),
        "a.yml": `key: ${JSON.stringify(text)}\nblock: |\n${text.replace(/^/gm, "  ")}\nlist:\n  - ${JSON.stringify(`${text} `)}`,
        "a.toml": `key = """\n${text.replace(/["\\]/g, "\\$&")}\n"""`,
        "a.xml": `<a b="${text.replace(/["<]/g, "&#34;")}"><![CDATA[${text}]]>${text.replaceAll("<", "&lt;")}</a>`,
      };
      for (const [path, content] of Object.entries(files)) expect(keepKeys(path, content)).not.toContain("zebra");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it("tells a spec or a schema from a config that only points to one", () => {
  expect(
    ["openapi: 3.1.0", '{\n "swagger": "2.0"', '{ "$schema": "https://json-schema.org/draft/2020-12/schema"'].map(
      isSchema,
    ),
  ).toEqual([true, true, true]);
  expect(['{ "$schema": "https://example.com/app.json"', "swagger:\n  password: x"].map(isSchema)).toEqual([
    false,
    false,
  ]);
});

it.each(
  Object.entries({
    text: "src/a.ts schema.prisma api/openapi.yaml .github/workflows/ci.yml app/AndroidManifest.xml Dockerfile config/locales/en.yml a.html.erb notes.txt",
    keys: "config/database.yml appsettings.json web.config app.yml.dist values.yaml.j2 .eslintrc locales/secrets.json schema-registry/application.yml",
    secret: ".env .env.example prod.env.local id_rsa server.pem credentials passwords.txt terraform.tfstate",
    lock: "yarn.lock",
    binary: "a.png",
  }).flatMap(([exposure, paths]) => paths.split(" ").map((path) => [path, exposure])),
)("exposes %s as %s", (path, exposure) => {
  expect(exposureOf(path)).toBe(exposure);
});
