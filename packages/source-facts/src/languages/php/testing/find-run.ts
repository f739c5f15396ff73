import { ancestorsOf, isWithin, joinPath, pathBelow } from "@project-map/core-model";
import { captures, type Table, tableAt, textOf, textsOf } from "../../../manifests/manifest.js";
import { readJsonc } from "../../../manifests/read-jsonc.js";
import { isLiteral, readSteps, type ScriptStep, valuesOf } from "../../../testing/script-steps.js";
import {
  type FindRun,
  findAbove,
  pathWordOf,
  runAlone,
  runByPath,
  setupOf,
  variableOf,
} from "../../../testing/test-run.js";
import type { PhpunitSetup } from "./phpunit-config.js";

/** In PHPUnit's own order. */
const CONFIGS = ["phpunit.xml", "phpunit.dist.xml", "phpunit.xml.dist"];
const GROUP = /(?:@group\s+|\bGroup\(\s*["']|->group\(\s*["'])([\w-]+)/g;

function findScriptStep(composer: Table): ScriptStep | undefined {
  const { test, tests } = tableAt(composer, "scripts");
  const steps = readSteps(textsOf(test ?? tests).join("\n"));
  return steps.find(({ words }) => words.some((word) => /(^|[/-])(phpunit|pest|paratest)$/.test(word)));
}

/** Before 10.4, PHPUnit ran the first of several files and dropped the rest in silence. */
function takesSeveralFiles(tools: Table): boolean {
  const allowsOnly = (name: string, least: number): boolean =>
    (textOf(tools[name]) ?? "0").split("|").every((range) => range === "" || Number(/\d+/.exec(range)?.[0]) >= least);
  return allowsOnly("phpunit/phpunit", 11) || allowsOnly("pestphp/pest", 3);
}

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^composer\.json$/, project);
  if (dir === undefined) return undefined;
  const has = (path: string): boolean => project.has(joinPath(dir, path));
  const { json: composer } = await readJsonc(project.text(joinPath(dir, "composer.json")));
  const tools = { ...tableAt(composer, "require"), ...tableAt(composer, "require-dev") };
  const bin = textOf(tableAt(composer, "config")["bin-dir"])?.replace(/\/$/, "") ?? "vendor/bin";
  if (has("codeception.yml") || has("codeception.dist.yml"))
    return runAlone(test, dir, `${pathWordOf(`${bin}/codecept`)} run`);
  const text = project.text(test);
  if (/^abstract class\b/m.test(text) && !/^(final )?class\b/m.test(text))
    return { reason: "its class is abstract, so its tests run in its subclasses" };
  const step = findScriptStep(composer);
  const named = valuesOf(step?.words ?? [], "-c", "--configuration").filter(isLiteral);
  const near = ancestorsOf(test).filter((each) => isWithin(each, dir));
  const found = near.flatMap((each) => CONFIGS.map((name) => pathBelow(joinPath(each, name), dir))).find(has);
  const config = named[0] ?? found;
  const isPest = "pestphp/pest" in tools || has("tests/Pest.php");
  if (!config && !isPest && !("phpunit/phpunit" in tools)) {
    const hasScript = "test" in tableAt(composer, "scripts");
    return hasScript && !step ? { dir, start: "composer test" } : undefined;
  }
  const isBridged = "symfony/phpunit-bridge" in tools && !("phpunit/phpunit" in tools);
  const bridge = has("bin/phpunit") ? "bin/phpunit" : `${bin}/simple-phpunit`;
  const phpunit = isBridged ? bridge : `${bin}/phpunit`;
  const program = isPest ? `${bin}/pest` : phpunit;
  const { excluded = [] } = (await setupOf<PhpunitSetup>(joinPath(dir, config ?? ""), project)) ?? {};
  const words = [
    ...(step?.env ?? []).filter(isLiteral).map(variableOf),
    pathWordOf(program),
    ...(config && !CONFIGS.includes(config) ? ["-c", pathWordOf(config)] : []),
    // The flag replaces the config's list.
    ...(captures(text, GROUP).some((group) => excluded.includes(group)) ? ["--exclude-group none"] : []),
  ];
  return (takesSeveralFiles(tools) ? runByPath : runAlone)(test, dir, words.join(" "));
};
