// Which runner, and which of its configs, takes a test file. A runner passes over a file that is not its own.
import micromatch from "micromatch";
import type { TestHome } from "../../language.js";

const CONFIG = /^(vitest|jest|playwright|cypress)([.-][\w.-]+)?\.config(\.[\w.-]+)?\.(?:[cm]?[jt]s|json)$/;
/** How a test shows its runner. Tests of Playwright often import it through a file of fixtures, but ask for a page. */
const OWN_RUNNERS = [
  ["playwright", /["']@playwright\/test["']|\btest(?:\.\w+){0,4}\(.{0,500}async \(\{[^{}]*\bpage\b/],
  ["cypress", /^[ \t]*cy\.\w+\(/m],
] as const;
const STARTS: Readonly<Record<string, string>> = {
  vitest: "npx vitest run",
  jest: "npx jest",
  playwright: "npx playwright test",
  cypress: "npx cypress run --spec",
};

interface Config {
  readonly name: string;
  readonly runner: string;
  /** The runner finds it without a flag. */
  readonly isDefault: boolean;
}

function listConfigs({ names }: TestHome): Config[] {
  return names.flatMap((name) => {
    const [, runner, before, after] = CONFIG.exec(name) ?? [];
    return runner ? [{ name, runner, isDefault: !before && !after }] : [];
  });
}

/** A config is a program, so only the globs that it spells out are known. Undefined if it has none under the keys. */
function matchesGlobs(config: string, keys: string, file: string): boolean | undefined {
  const text = config.replace(/\b(?:coverage|deps|optimizeDeps)["']?:\s*\{[^{}]*\}/g, "");
  const lists = text.matchAll(new RegExp(`\\b(?:${keys})["']?:\\s*\\[((?:'[^'\\n]*'|"[^"\\n]*"|[^\\]'"])*)\\]`, "g"));
  const globs = [...lists].flatMap(([, list = ""]) => list.match(/'[^'\n]+'|"[^"\n]+"/g) ?? []);
  const patterns = globs.map((glob) => glob.slice(1, -1).replace(/^(?:\.|<rootDir>)\//, "")).filter(Boolean);
  return patterns.length > 0 ? micromatch([file], patterns, { dot: true }).length > 0 : undefined;
}

/** Undefined if the configs leave it open. */
function chooseConfig(configs: readonly Config[], file: string, home: TestHome): Config | undefined {
  const includes = ({ name }: Config): boolean | undefined => matchesGlobs(home.text(name), "include|testMatch", file);
  const excludes = ({ name }: Config): boolean => matchesGlobs(home.text(name), "exclude", file) === true;
  const usual = configs.filter(({ isDefault }) => isDefault);
  const willing = configs.filter((config) => includes(config) && !(config.isDefault && excludes(config)));
  const [only] = usual.length === 1 ? usual : [];
  const isOpen = only && configs.length > 1 && (includes(only) === false || excludes(only));
  return willing.find(({ isDefault }) => isDefault) ?? willing[0] ?? (isOpen ? undefined : only);
}

/** The command, with `{dir}` in the place of the files. */
function commandFor(file: string, home: TestHome): string | undefined {
  const manifest = home.manifest("npm");
  if (!manifest) return undefined;
  const configs = listConfigs(home);
  const text = home.text(file);
  const [own] = OWN_RUNNERS.find(([runner, sign]) => sign.test(text) && configs.some((c) => c.runner === runner)) ?? [];
  if (own) return `${STARTS[own]} {dir}`;
  const general = configs.filter(({ runner }) => runner === "vitest" || runner === "jest");
  const config = chooseConfig(general, file, home);
  if (config && !config.isDefault) return `${STARTS[config.runner]} -c ${config.name} {dir}`;
  return manifest.test?.scoped ?? (config && `${STARTS[config.runner]} {dir}`);
}

export function runTests(files: readonly string[], home: TestHome): string[] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const command = commandFor(file, home);
    if (command) groups.set(command, [...(groups.get(command) ?? []), file]);
  }
  return [...groups].map(([command, group]) =>
    command.replace(/\S*\{dir\}/, (one) =>
      group.map((file) => one.replace("{dir}", file)).join(command.includes("--spec") ? "," : " "),
    ),
  );
}
