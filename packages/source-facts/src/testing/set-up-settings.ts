// The files that a test runner loads before the tests, where its config is data and not a program.
import { nameOf } from "@project-map/core-model";
import type { SourceFile } from "../language.js";
import { captures, type Table, tableAt, textOf, textsOf } from "../manifests/manifest.js";
import { readJsonc } from "../manifests/read-jsonc.js";

export interface SetUpSettings {
  /** The family of the languages whose tests it runs. */
  readonly family: string;
  /** As written: paths, or names that the runner looks up. */
  readonly files: readonly string[];
  /** The directory that they start from, below the config's own. */
  readonly root?: string | undefined;
}

/** The keys under which Jest, Vitest and Playwright take such files. */
export const SET_UP_KEYS = [
  "setupFiles",
  "setupFilesAfterEnv",
  "globalSetup",
  "globalTeardown",
  "testEnvironment",
  "snapshotSerializers",
];

const CONFIG = /^(package\.json|jest\.config\.json|\.mocharc\.(jsonc?|ya?ml)|\.rspec|phpunit(\.dist)?\.xml(\.dist)?)$/;
const REQUIRE_FLAG = /(?:^|\s)(?:-r|--require|--import|--file|--preload)[ =]["']?([^\s"']+)/g;

export function isRunnerSettings(path: string): boolean {
  return CONFIG.test(nameOf(path));
}

function ofJest(config: Table): SetUpSettings {
  return {
    family: "javascript",
    files: SET_UP_KEYS.flatMap((key) => textsOf(config[key])),
    root: textOf(config.rootDir),
  };
}

function ofMocha(config: Table): SetUpSettings {
  return { family: "javascript", files: [config.require, config.file].flatMap(textsOf) };
}

function ofPackage(json: Table): SetUpSettings[] {
  const script = textOf(tableAt(json.scripts).test) ?? "";
  const byDefault = /\b(react-scripts|craco) test\b/.test(script) ? ["src/setupTests"] : [];
  const files = [...captures(script, REQUIRE_FLAG), ...byDefault];
  return [
    ofJest(tableAt(json.jest)),
    ofMocha(tableAt(json.mocha)),
    ofMocha(tableAt(json.ava)),
    { family: "javascript", files },
  ];
}

async function readYaml(text: string): Promise<Table> {
  const { default: yaml } = await import("yaml");
  try {
    return tableAt(yaml.parse(text, { logLevel: "error" }));
  } catch {
    return {};
  }
}

async function readBootstrap(text: string): Promise<string[]> {
  const { openMarkup } = await import("../text/markup.js");
  const files: string[] = [];
  const ignore = (): void => {};
  openMarkup("xml", {
    open: ignore,
    attribute: (name, value) => files.push(...(name === "bootstrap" ? textsOf(value) : [])),
    close: ignore,
    text: ignore,
  })(text);
  return files;
}

export async function readSetUpSettings({ path, text }: SourceFile): Promise<SetUpSettings[]> {
  const name = nameOf(path);
  if (name === ".rspec") {
    const files = captures(text.replace(/^\s*#.*/gm, ""), REQUIRE_FLAG);
    return [{ family: "ruby", files: files.flatMap((file) => [`spec/${file}`, `lib/${file}`, file]) }];
  }
  if (name.startsWith("phpunit")) return [{ family: "php", files: await readBootstrap(text) }];
  const json = /\.ya?ml$/.test(name) ? await readYaml(text) : (await readJsonc(text)).json;
  return name === "package.json" ? ofPackage(json) : [name.startsWith("jest") ? ofJest(json) : ofMocha(json)];
}
