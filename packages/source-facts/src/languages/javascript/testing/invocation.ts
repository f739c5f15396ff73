// How one step of a script starts a test runner.
import { nameOf } from "@project-map/core-model";
import { areLiteral, type ScriptStep } from "../../../testing/script-steps.js";
import type { Runner } from "./selection.js";

export interface Flag {
  readonly name: string;
  /** The flag and its value, as the script has them. */
  readonly words: readonly string[];
  readonly value?: string | undefined;
}

export interface Invocation {
  readonly runner: Runner;
  readonly env: readonly string[];
  /** Up to the flags, with any wrapper: `dotenv -e .env.test -- vitest run`. */
  readonly program: readonly string[];
  /** Without those that watch, measure, or choose among a file's tests. */
  readonly flags: readonly Flag[];
  /** The paths or patterns that the script limits the runner to. */
  readonly filters: readonly string[];
  /** Set if a word cannot be copied into a command. The runner is then started through this script. */
  readonly script?: string | undefined;
}

/** How a script starts each runner, and how we start it for a single run. */
const STARTS: readonly (readonly [written: RegExp, runner: Runner, start?: string])[] = [
  [/^vitest(?! (bench|typecheck|list|related|init)\b)( (run|watch|dev))?(?= |$)/, "vitest", "vitest run"],
  [/^vp test( (run|watch))?(?= |$)/, "vitest", "vp test run"],
  [/^jest(?= |$)/, "jest"],
  [/^(react-scripts|craco|react-app-rewired) test(?= |$)/, "jest", "$1 test --watchAll=false"],
  [/^vue-cli-service test:unit(?= |$)/, "jest"],
  [/^playwright test(?= |$)/, "playwright"],
  [/^cypress run(?= |$)/, "cypress"],
  [/^(_|ts-)?mocha(?= |$)/, "mocha"],
  [/^ava(?= |$)/, "ava"],
  [/^bun test(?= |$)/, "bun"],
  [/^deno test(?= |$)/, "deno"],
  [/^(node|tsx)(?=( .*)? --test( |$))/, "node"],
];
/** Programs that start the rest of the line with more variables or Node's own flags. */
const WRAPPER = /^(dotenvx?|env-cmd|node|tsx|xvfb-run)$/;
/** Programs that only measure the rest of the line. */
const MEASURER = /^(c8|nyc)$/;
const EXEC = /^((npx|bunx|pnpm( exec)?|yarn( run| exec)?|npm exec( --)?) )/;

const DROPPED =
  /^(-[wut]|-g|--(no-)?(run|watch.*|coverage.*|collectCoverage.*|experimental-test-coverage|test-coverage.*|passWithNoTests|pass-with-no-tests|update.*|shard|changed.*|onlyChanged|lastCommit|testNamePattern|test-name-pattern|f?grep|grep-invert|invert|filter|record|key|parallel))$/;
/** Flags that take no value, so that a word after one is a filter. Any other flag is taken to have one. */
const SWITCH =
  /^(-[iwuAb]|--no-.*|--allow-.*|--(experimental|enable)-(?!loader).*|--(run|watch|watchAll|coverage|passWithNoTests|pass-with-no-tests|update|updateSnapshot|silent|verbose|ci|runInBand|forceExit|detectOpenHandles|logHeapUsage|colors?|bail|globals|recursive|exit|check-leaks|parallel|invert|test|test-force-exit|expose-gc|component|e2e|headless|typecheck|doc))$/;
/** A script with one of these waits for a person. */
const INTERACTIVE = /^--(ui|headed|debug|inspect)/;

function readArguments(words: readonly string[], runner: Runner): Pick<Invocation, "flags" | "filters"> {
  const flags: Flag[] = [];
  const filters: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (word === "--") continue;
    if (!word.startsWith("-")) {
      filters.push(word);
      continue;
    }
    const [name = "", attached] = word.split(/=(.*)/s);
    const next = words[at + 1];
    const follows = attached === undefined && next !== undefined && !next.startsWith("-") && !SWITCH.test(name);
    if (follows) at++;
    const value = follows ? next : attached;
    const isTimeout = name === "-t" && runner === "mocha";
    const isInterface = name === "-u" && runner === "mocha";
    if (/^--(testPathPatterns?|spec)$/.test(name) && value)
      filters.push(...(runner === "cypress" ? value.split(/,(?![^{]*\})/) : [value]));
    else if (isInterface && next !== undefined) flags.push({ name, words: [word, words[++at] ?? ""] });
    else if (isTimeout || !DROPPED.test(name)) flags.push({ name, value, words: follows ? [word, next] : [word] });
  }
  return { flags, filters };
}

/** `node_modules/.bin/jest` and `node_modules/jest/bin/jest.js` are `jest`. */
function programOf(word: string): string {
  return word.includes("node_modules/") ? nameOf(word).replace(/\.[cm]?js$/, "") : word;
}

/** `script` names the script if the step is its last, and so gets the arguments that the script is given. */
export function readInvocation(step: ScriptStep, script: string | undefined): Invocation | undefined {
  const skipped = EXEC.exec(step.words.join(" "))?.[0].trim().split(" ").length ?? 0;
  const words = step.words.slice(skipped);
  const [first = ""] = words;
  const isWrapped = WRAPPER.test(first) || MEASURER.test(first);
  for (let at = 0; at < (isWrapped ? Math.min(words.length, 20) : 1); at++) {
    const line = [programOf(words[at] ?? ""), ...words.slice(at + 1)].join(" ");
    const [pattern, runner, start] = STARTS.find(([written]) => written.test(line)) ?? [];
    const written = pattern?.exec(line)?.[0];
    if (!pattern || !runner || !written) continue;
    const isInteractive = (word: string): boolean =>
      INTERACTIVE.test(word) && !(runner === "mocha" && /^--ui/.test(word));
    if (words.some(isInteractive)) return undefined;
    const wrapper = MEASURER.test(first) ? [] : words.slice(0, at);
    const own = (start ? written.replace(pattern, start) : written).split(" ");
    // Node is given the runner's own file.
    if (/^(node|tsx)$/.test(wrapper[0] ?? "")) own[0] = words[at] ?? "";
    const rest = readArguments(words.slice(at + written.split(" ").length), runner);
    const program = [...wrapper, ...own];
    if (areLiteral([...step.env, ...words])) return { runner, env: step.env, program, ...rest };
    // The script's own flags then stay in force, so they must not watch or leave tests out.
    const isPlain = !words.some((word) => /^(-t|--(watch|testNamePattern|grep|shard|changed|onlyChanged))/.test(word));
    const flags = rest.flags.filter((flag) => areLiteral(flag.words));
    const isSure = script !== undefined && isPlain && areLiteral(rest.filters) && runner !== "cypress";
    return isSure ? { runner, env: [], program: [], flags, filters: rest.filters, script } : undefined;
  }
  return undefined;
}
