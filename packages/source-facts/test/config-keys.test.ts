import fc from "fast-check";
import { expect, it } from "vitest";
import { exposureOf, exposureOfText, keepKeys as keep, readKeys } from "../src/index.js";

const keepKeys = (path: string, text: string) => keep(text, readKeys(path, text));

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
  ["nginx.conf", "server {\n  listen 80;\n}\nmax-clients 9\nadmin zebra", ["server", "listen", "", "max-clients", ""]],
  [".env.example", "export LOG_LEVEL=info\n# old\nPORT=1", ["LOG_LEVEL", "", "PORT"]],
  [
    "a.yml",
    `url: \${DB_URL:zebra}\nenv:\n  - name: LOG_LEVEL\n    value: ZEBRA_X`,
    ["url DB_URL", "env", "name LOG_LEVEL", "value"],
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

it("drops a key that looks like a secret", () => {
  expect(keepKeys("vault", "Zq01vLm4x9Tr=\nuser: shop").trim()).toBe("user");
  expect(keepKeys("a.json", '{"Zq01vLm4x9Tr": {"user": 1}}').trim()).toBe("user");
});

it.each([
  ["api.yml", "openapi: 3.1.0", "text"],
  ["api.json", '{\n "swagger": "2.0"', "text"],
  ["a.json", '{ "$schema": "https://json-schema.org/draft/2020-12/schema"', "text"],
  ["hooks/pre-push", "#!/bin/sh\nmake test", "text"],
  ["web/manifest.json", '{\n  "name": "Shop"', "text"],
  ["a.json", '{ "$schema": "https://example.com/app.json"', "keys"],
  ["a.yml", "swagger:\n  password: x", "keys"],
  ["deploy.sh.bak", "#!/bin/sh", "keys"],
  [".github/actions/up/db.yml", "apiVersion: v1\nkind: ConfigMap", "keys"],
  ["k8s/manifest.json", '{\n  "apiVersion": "v1"', "keys"],
])("judges %s by its text, %j", (path, text, exposure) => expect(exposureOfText(path, text)).toBe(exposure));

it.each(
  [
    ...[
      "src/a.ts schema.prisma api/openapi.yaml .github/workflows/ci.yml app/AndroidManifest.xml config/locales/en.yml",
      "Dockerfile Dockerfile.dev LICENSE a.html.erb notes.txt up.bat config.php.dist backup.py old/a.ts",
    ].map((paths) => ["text", paths]),
    [
      "keys",
      "config/database.yml appsettings.json web.config app.yml.dist values.yaml.j2 .eslintrc locales/secrets.json",
    ],
    ["keys", "schema-registry/application.yml k8s/manifest.yaml app.yml.production group_vars/all db/pgpass users.csv"],
    [
      "keys",
      "app.yml~ settings.py.bak settings.py.orig.1 #a.php# a.rb.~2~ Makefile.old a.tfstate a.tfstate.1700.backup",
    ],
    ["secret", ".env prod.env.local prod.env.bak .env~ id_rsa server.pem server.pem.old credentials passwords.txt"],
    ["lock", "yarn.lock"],
    ["binary", "a.png"],
  ].flatMap(([exposure, paths]) => paths.split(" ").map((path) => [path, exposure])),
)("exposes %s as %s", (path, exposure) => {
  expect(exposureOf(path)).toBe(exposure);
});
