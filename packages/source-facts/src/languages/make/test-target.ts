import { nameOf } from "@project-map/core-model";
import { mayHoldSecret } from "@project-map/secrets";
import type { SourceFile } from "../../language.js";
import { listOf, tableAt, textOf, textsOf } from "../../manifests/manifest.js";
import { isLiteral, readSteps } from "../../testing/script-steps.js";
import type { TestTask } from "../../testing/test-task.js";

interface Target {
  readonly needs: readonly string[];
  readonly lines: readonly string[];
}

const TEST_TARGETS = ["test", "tests"];
const MAX_STEPS = 50;
const RULE = /^@?([A-Za-z][^:=#\n]*(?:=(?:"[^"\n]*"|'[^'\n]*')[^:=#\n]*)*)::?(?![:=])([^#\n]*)/;
const VARIABLE = /^(export )?(\w+)[ \t]*[:?]?=[ \t]*([^#\n]*)/gm;

/** Make and just both write `name: needs`, and an indented recipe below it. */
function readRules(written: string, isJust: boolean): Map<string, Target> {
  const text = written.replace(/^define\b[\s\S]*?(?:^endef|(?![\s\S]))/gm, "").replace(/\\\n\s*/g, " ");
  const assignments = [...text.matchAll(VARIABLE)].map(([, exported, name = "", value = ""]) => ({
    exported,
    name,
    value: isJust ? value.trim().replace(/^(["'])(.*)\1$/, "$2") : value.trim(),
  }));
  const values = new Map(assignments.map(({ name, value }) => [name, value]));
  const exports = assignments.flatMap(({ exported, name, value }) => (exported ? `export ${name}='${value}'` : []));
  const expand = (line: string): string =>
    line.replace(/\$[({](\w+)[)}]|\{\{ *(\w+) *\}\}/g, (all, make, just) => values.get(make ?? just) ?? all);
  const targets = new Map<string, Target>();
  let lines: string[] = [];
  for (const line of text.split("\n")) {
    if (/^[ \t]/.test(line)) lines.push(expand(line.trim().replace(/^[@+-]+/, "")));
    const [, head, needs = ""] = RULE.exec(line.slice(0, 1000)) ?? [];
    if (head === undefined) continue;
    lines = [...exports];
    const [first = "", ...others] = head.trim().split(/\s+/);
    // In a justfile the other words are parameters, and a recipe that requires one cannot be run as it is.
    if (isJust && !/=/.test(head) && others.some((word) => !word.startsWith("*"))) continue;
    for (const name of isJust ? [first] : [first, ...others]) targets.set(name, { needs: needs.split(/\s+/), lines });
  }
  return targets;
}

async function readTaskfile(text: string): Promise<Map<string, Target>> {
  const { default: yaml } = await import("yaml");
  const tasks = Object.entries(tableAt(yaml.parse(text, { logLevel: "error" }), "tasks"));
  return new Map(
    tasks.map(([name, task]) => {
      const { cmd, cmds, deps, env } = tableAt(task);
      const commands = [cmd, cmds, textsOf(task)].flat();
      const needs = [...textsOf(deps), ...[...listOf(deps), ...commands].flatMap((one) => textsOf(tableAt(one).task))];
      const exports = Object.entries(tableAt(env)).flatMap(([key, value]) =>
        typeof value === "object" ? [] : `export ${key}='${String(value)}'`,
      );
      const lines = commands.flatMap((one) => textOf(one) ?? textsOf(tableAt(one).cmd));
      return [name, { needs, lines: [...exports, ...lines] }];
    }),
  );
}

export async function readTestTarget({ path, text }: SourceFile): Promise<TestTask | undefined> {
  const tool = /just|task/i.exec(nameOf(path))?.[0].toLowerCase() ?? "make";
  const targets = tool === "task" ? await readTaskfile(text) : readRules(text, tool === "just");
  const name = TEST_TARGETS.find((each) => targets.has(each));
  if (!name) return undefined;
  // A set's iterator also visits what is added meanwhile.
  const reached = new Set([name]);
  for (const each of reached) for (const need of targets.get(each)?.needs ?? []) reached.add(need);
  const steps = [...reached].flatMap((each) => readSteps(targets.get(each)?.lines.join("\n") ?? ""));
  return {
    command: `${tool} ${name}`,
    steps: steps.slice(0, MAX_STEPS).map(({ env, words }) => ({
      env: env.filter(isLiteral),
      // The first words say which program it is.
      words: mayHoldSecret(words.join(" ")) ? words.slice(0, 2) : words,
    })),
  };
}
