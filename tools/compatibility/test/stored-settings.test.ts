import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { FIXTURES, openBuild, WORKSPACE } from "./support/build.js";
import { openSettings, SETUPS, STORED_NODE } from "./support/settings.js";

const { install, uninstall } = await openBuild(WORKSPACE).loadLibrary();
const releases = readdirSync(FIXTURES).filter((release) => existsSync(join(FIXTURES, release, "settings.json")));

describe.each(releases)("the agents' settings that %s wrote", (release) => {
  const stored = JSON.parse(readText(FIXTURES, `${release}/settings.json`).replaceAll(STORED_NODE, process.execPath));

  describe.each(Object.entries(SETUPS))("in %s", (name, setup) => {
    test("are upgraded in place, and then removed whole", async () => {
      const [old, fresh] = [openSettings(setup, stored[name]), openSettings(setup, setup.own)];
      await install(old.options);
      await install(fresh.options);
      // Which files hold the instructions depends on which ones the release made, and so does the order of events.
      const settingsOf = (files) =>
        Object.entries<string>(files)
          .filter(([path]) => !path.endsWith(".md"))
          .map(([path, text]) => [path, path.endsWith(".json") ? JSON.parse(text) : text]);
      expect(settingsOf(old.read())).toEqual(settingsOf(fresh.read()));
      await uninstall(old.options);
      expect(old.read()).toEqual(setup.own);
    });

    test("are removed by uninstall, which leaves the user's own", async () => {
      const old = openSettings(setup, stored[name]);
      expect(old.read()).not.toEqual(setup.own);
      await uninstall(old.options);
      expect(old.read()).toEqual(setup.own);
    });
  });
});
