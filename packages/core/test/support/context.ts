import { makeRepo } from "@project-map/test-support";
import { reportContext } from "../../src/host.js";
import { type ContextOptions, type ContextResult, context } from "../../src/index.js";

/** Many short functions. */
export const filler = (name: string, count: number) =>
  Array.from(
    { length: count },
    (_, at) => `export function ${name}${at}(value: number) {\n  return value * ${at};\n}\n`,
  ).join("\n");

/** One function, with a line for each step. */
export function steps(name: string, count: number) {
  const body = Array.from({ length: count }, (_, at) => `  const ${name}Step${at} = prepare(input, "stage ${at}");\n`);
  return `export function ${name}(input: string) {\n${body.join("")}}\n`;
}

export const ask = (files: Record<string, string>, request: string, options: Partial<ContextOptions> = {}) =>
  context({ cwd: makeRepo(files), request, source: true, ...options });

export const textOf = async (...asked: Parameters<typeof ask>) => reportContext(await ask(...asked));

export const shownOf = ({ files }: ContextResult, path: string) =>
  (files.find((file) => file.path === path)?.excerpts ?? []).map(({ text }) => text).join("\n…\n");

export const rangesOf = ({ files }: ContextResult) =>
  files.flatMap(({ path, excerpts = [] }) => excerpts.map(({ start, end }) => `${path}:${start}-${end}`));
