// Checks the layer rules in the workspace that is the current directory.
import { existsSync, readdirSync } from "node:fs";
import { cruise } from "dependency-cruiser";
import extractTsConfig from "dependency-cruiser/config-utl/extract-ts-config";
import { RULES } from "./rules.js";

const TSCONFIG = "tsconfig.base.json";

const sources = ["apps", "packages", "tools"]
  .filter((group) => existsSync(group))
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .filter((dir) => existsSync(dir));

const { output } = await cruise(
  sources,
  {
    validate: true,
    ruleSet: { forbidden: RULES, options: { tsConfig: { fileName: TSCONFIG } } },
    doNotFollow: { path: "node_modules" },
    exclude: { path: "/src/.*/test/" },
    tsPreCompilationDeps: true,
  },
  { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  { tsConfig: extractTsConfig(TSCONFIG) },
);

const { violations, totalCruised } = output.summary;
for (const { rule, from, to, cycle } of violations) {
  const way = cycle?.map((step) => step.name) ?? [to];
  console.error(`${rule.name}: ${[from, ...way].join(" -> ")}`);
}
if (violations.length > 0) {
  console.error("The rules and their reasons are in tools/tooling/layers/rules.js.");
  process.exitCode = 1;
} else console.log(`Checked the layers of ${totalCruised} modules.`);
