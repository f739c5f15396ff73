// Writes fixtures/<commit> from the built checkout that RELEASE names. See docs/development.md.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { git, makeRepo, startModelServer, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { FIXTURES, openBuild } from "../test/support/build.js";
import { observe, SURFACES } from "../test/support/observe.js";
import { openSettings, SETUPS, STORED_NODE } from "../test/support/settings.js";
import { COMMITTED, IGNORED } from "./projects.js";

test("record a release", async () => {
  if (!process.env.RELEASE) throw new Error("Set RELEASE to the absolute path of a built checkout.");
  const checkout = resolve(process.env.RELEASE);
  const build = openBuild(checkout);
  const home = join(FIXTURES, git(checkout, "rev-parse", "--short=7", "HEAD").trim());
  const succeed = async (root: string, ...args: string[]) => expect((await build.run(root, ...args)).status).toBe(0);
  const store = (root: string, name: string, without: string[]) =>
    cpSync(root, join(home, name), { recursive: true, filter: (path) => !without.includes(basename(path)) });
  rmSync(home, { recursive: true, force: true });

  for (const name of readdirSync(build.dist).filter((name) => name.endsWith(".d.ts")))
    cpSync(join(build.dist, name), join(home, "types", name));
  for (const surface of SURFACES)
    writeFiles(home, { [`${surface}.txt`]: `${(await observe(build, surface)).join("\n")}\n` });

  const committed = makeRepo(COMMITTED);
  const { baseUrl } = await startModelServer(({ dir }) =>
    JSON.stringify({
      role: `Runs the ${dir === "." ? "main" : dir.replaceAll("/", " ")} counter of the shop.`,
      tags: ["retail"],
    }),
  );
  await succeed(committed, "init", "--enrich", "--base-url", baseUrl, "--model", "scripted");
  store(committed, "committed", [".git", "cache"]);

  const ignored = makeRepo(IGNORED);
  await succeed(ignored, "init");
  writeFiles(ignored, { "src/auth/password.ts": "export function hashPassword() {}\n" });
  await succeed(ignored, "patch", "--mode", "small");
  store(ignored, "ignored", [".git"]);

  const { install } = await build.loadLibrary();
  const settings = {};
  for (const [name, setup] of Object.entries(SETUPS)) {
    const { options, read } = openSettings(setup, setup.own);
    await install(options);
    settings[name] = read();
  }
  writeFiles(home, {
    "settings.json": `${JSON.stringify(settings, null, 2).replaceAll(process.execPath, STORED_NODE)}\n`,
  });

  // The stored projects' own ignore rules would keep their maps and state out of a commit.
  git(home, "add", "--force", ".");
});
