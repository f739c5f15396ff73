import { nameOf } from "@project-map/core-model";
import type { Reader } from "../../language.js";
import { manifestFacts, resolveBeside, type Table, tableAt, textOf, textsOf } from "../../manifests/manifest.js";
import { laravelApplication } from "./routes/laravel-files.js";

const ecosystem = "composer";
const FRAMEWORKS = { "laravel/framework": "Laravel", "symfony/framework-bundle": "Symfony" };

function testCommand(json: Table): string | undefined {
  const script = ["test", "tests"].find((name) => name in tableAt(json, "scripts"));
  if (script) return `composer ${script}`;
  const tools = tableAt(json, "require-dev");
  if ("pestphp/pest" in tools) return "vendor/bin/pest";
  return "phpunit/phpunit" in tools ? "vendor/bin/phpunit" : undefined;
}

export const composerManifest: Reader = {
  extract({ path, text }) {
    let json: Table;
    try {
      json = tableAt(JSON.parse(text));
    } catch {
      return { problem: "invalid JSON", manifest: { ecosystem } };
    }
    const command = testCommand(json);
    const bins = textsOf(json.bin);
    const isLaravel = "laravel/framework" in tableAt(json, "require");
    const facts = manifestFacts({
      ecosystem,
      name: textOf(json.name),
      description: textOf(json.description),
      bins: bins.map((specifier) => ({ name: nameOf(specifier), specifier })),
      // Hooks are run by Composer itself.
      scripts: Object.keys(tableAt(json, "scripts")).filter((name) => !/^(pre|post)-/.test(name)),
      runner: "composer run",
      frameworks: Object.entries(FRAMEWORKS).flatMap(([name, title]) =>
        name in tableAt(json, "require") ? title : [],
      ),
      test: command ? { command } : undefined,
    });
    return isLaravel && json.type !== "library" ? { ...facts, routing: laravelApplication(path) } : facts;
  },
  resolve: resolveBeside,
};
