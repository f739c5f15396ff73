import { type Config, DEFAULT_CONFIG } from "@project-map/core-model";
import { decodeText } from "@project-map/source-facts";
import type { ErrorObject } from "ajv";
import { distance } from "fastest-levenshtein";
import { type ParseError, parse } from "jsonc-parser";
import type { Diagnostic } from "../base/diagnostic.js";
import { ProjectMapError } from "../base/errors.js";
import { checkSchema } from "./check-schema.js";
import { CONFIG_NAME } from "./config-name.js";
import { describeJsonError, LENIENT_JSON } from "./json-syntax.js";
import { cleanTeamWords } from "./team-words.js";

export interface LoadedConfig {
  readonly config: Config;
  readonly diagnostics: readonly Diagnostic[];
}

const KEYS = Object.keys(DEFAULT_CONFIG);

const GLOBS = 'must be a list of globs, such as ["docs/old"]';
const RULES: Readonly<Record<string, string>> = {
  ignore: GLOBS,
  include: GLOBS,
  describe: 'must give each path some words, such as { "src/auth": "Login and sessions" }',
  workflows: 'must be a list such as [{ "task": "add a carrier", "read": ["src/carriers/registry.ts"] }]',
  testCommand: 'must be a command, such as "make test"',
};

function fail(problem: string): never {
  throw new ProjectMapError("config", `${CONFIG_NAME}: ${problem}`);
}

function parseJson(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, LENIENT_JSON);
  if (errors[0]) fail(describeJsonError(text, errors[0]));
  return value === undefined ? {} : value;
}

function describeUnknownKey(key: string): string {
  const gap = (known: string): number => distance(key.toLowerCase(), known.toLowerCase());
  const nearest = KEYS.reduce((best, known) => (gap(known) < gap(best) ? known : best));
  return `${CONFIG_NAME}: the unknown key ${JSON.stringify(key)} is ignored. Did you mean "${nearest}"?`;
}

function describeWrongValue(error: ErrorObject, given: Readonly<Record<string, unknown>>): string {
  const key = error.instancePath.split("/")[1];
  if (key === undefined) return 'the file must hold one object, such as { "tagCap": 8 }.';
  const allowed: unknown = error.params.allowedValues;
  let rule = error.message ?? "is not valid";
  if (Array.isArray(allowed)) rule = `must be one of ${allowed.map((value) => JSON.stringify(value)).join(", ")}`;
  rule = RULES[key] ?? rule;
  // The team's words can run to pages, of which only the wrong entry is worth showing.
  const isEntry = (key === "describe" || key === "workflows") && error.instancePath !== `/${key}`;
  const place = error.instancePath.slice(key.length + 2).replaceAll("~1", "/");
  const actual = isEntry ? `holds ${JSON.stringify(error.data)} at ${place}` : `is ${JSON.stringify(given[key])}`;
  return `"${key}" ${rule}, but ${actual}. Correct it, or remove it to get the default.`;
}

export function parseConfig(bytes: Uint8Array): LoadedConfig {
  const text = decodeText(bytes) ?? fail("the file is binary, or UTF-16 without a BOM. Save it as UTF-8.");
  const given = parseJson(text) as Readonly<Record<string, unknown>>;
  const garbled = Object.entries(given ?? {}).find((entry) => JSON.stringify(entry).includes("\ufffd"));
  if (garbled) fail(`"${garbled[0]}" holds text that is not UTF-8. Save the file as UTF-8.`);
  const errors = checkSchema(given);
  const wrong = errors.find((error) => error.keyword !== "additionalProperties");
  if (wrong) fail(describeWrongValue(wrong, given));
  const known = Object.entries(given).filter(([key]) => KEYS.includes(key));
  const config: Config = { ...DEFAULT_CONFIG, ...(Object.fromEntries(known) as Partial<Config>) };
  const refuse = (key: string, path: string): never =>
    fail(`"${key}" names ${JSON.stringify(path)}, which is outside the project. Give a path from the root.`);
  return {
    config: { ...config, ...cleanTeamWords(config, refuse) },
    diagnostics: errors.map((error) => ({
      code: "unknown-config-key",
      path: CONFIG_NAME,
      message: describeUnknownKey(String(error.params.additionalProperty)),
    })),
  };
}
