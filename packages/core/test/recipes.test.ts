import { makeRepo, readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { init, patch, validate } from "../src/index.js";

const KINDS = ["discord", "email", "google_chat", "slack", "sms", "webhook"];
const each = (line, kinds = KINDS) => kinds.map((kind) => `    ${line(kind)},\n`).join("");
const memberOf = (kind) => ({ [`app/integrations/${kind}/transport.py`]: "class Transport:\n    pass\n" });

const APP = {
  ...Object.assign({}, ...KINDS.map(memberOf)),
  "app/models.py": `TRANSPORTS: dict[str, str] = {\n${each((kind) => `"${kind}": "app.integrations.${kind}.transport.Transport"`)}}\n`,
  "app/urls.py": `urlpatterns = [\n${each((kind) => `path("", include("app.integrations.${kind}.urls"))`)}]\n`,
  "app/views.py": `def channels(request):\n  return {\n${each((kind) => `"enable_${kind}": True`)}  }\n`,
  "app/alerts.py": `URGENT = [\n${each((kind) => `"alert.${kind}"`, KINDS.slice(0, 2))}]\n`,
};

const workflowsIn = (cwd) => /## workflows\n([^<]*)/.exec(readText(cwd, ".pi-map.index.md"))[1].trim();

test("a recipe names the tables that list a family in strings, and follows edits of them", async () => {
  const cwd = makeRepo(APP);
  await init({ cwd });
  const start = "- add an integration -> read: app/integrations/discord/.pi-map.index.md, app/models.py";
  expect(workflowsIn(cwd)).toBe(`${start}, app/urls.py, app/views.py | symbols: TRANSPORTS, urlpatterns`);

  writeFiles(cwd, { "app/urls.py": "urlpatterns = []\n" });
  await patch({ cwd, files: ["app/urls.py"] });
  expect(workflowsIn(cwd)).toBe(`${start}, app/views.py | symbols: TRANSPORTS`);
  expect((await validate({ cwd })).findings).toEqual([]);
});

test("a table that was written before its members finds them when they come", async () => {
  const cwd = makeRepo({ "app/models.py": APP["app/models.py"] });
  await init({ cwd });
  expect(workflowsIn(cwd)).toBe("");
  for (const kind of KINDS) {
    writeFiles(cwd, memberOf(kind));
    await patch({ cwd, files: Object.keys(memberOf(kind)) });
  }
  expect(workflowsIn(cwd)).toContain("add an integration");
  expect((await init({ cwd })).written).toEqual([]);
});
