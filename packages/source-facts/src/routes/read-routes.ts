import type { RoutingFacts } from "@project-map/core-model";
import { isTest } from "../traits/file-traits.js";
import type { AnnotatedType } from "./annotated.js";
import type { Code } from "./code.js";
import { RouteCollector } from "./collector.js";
import type { Framework, RouteSource } from "./framework.js";
import { constantPart } from "./paths.js";
import { FileTracer } from "./tracer.js";

const PATH_LITERAL = /["'`](\/[\w{][\w/{}:.<>-]{0,80})["'`](?=[ \t]*(?:[;,)}\n#]|\/\/|as const))/g;
const DEFINITION = /\b([A-Za-z_]\w*)(?: ?: ?&?[\w' [\]]+| string)? *:?[=:] *(?:([\w.]+) \+ )?$/;
const PATH_NAME = /^[A-Z]|.(Prefix|Path|Url|URL|Route|_prefix|_path|_url)$|^prefix$/;
/** In these files a constant may have any name. */
const SETTINGS_FILE = /(config|settings|const|paths|prefix|mount|urls|endpoints)[^/]*(\/index\.\w+)?$/i;
const MAX_CONSTANTS = 200;

/** Any file may hold a prefix that another uses. A name that is given two values is left out. */
function findConstants({ path: file, text, isCodeAt }: RouteSource): Map<string, string> {
  const values = new Map<string, string>();
  const ambiguous = new Set<string>();
  for (const { index, 1: path = "" } of text.matchAll(PATH_LITERAL)) {
    const before = text.slice(Math.max(0, index - 80), index);
    const { 0: definition = "", 1: name, 2: base } = DEFINITION.exec(before) ?? [];
    if (!name || !(PATH_NAME.test(name) || SETTINGS_FILE.test(file)) || !isCodeAt(index - definition.length)) continue;
    const value = base ? constantPart(base) + path : path;
    if ((values.get(name) ?? value) !== value) ambiguous.add(name);
    values.set(name, value);
  }
  return new Map([...values].filter(([name]) => !ambiguous.has(name)).slice(0, MAX_CONSTANTS));
}

/** The routes and mounts in a test are its own props, and are left out. */
export function readRoutes(file: RouteSource, frameworks: readonly Framework[]): RoutingFacts | undefined {
  if (isTest(file.path)) return undefined;
  const out = new RouteCollector();
  const signalled = frameworks.filter(({ signal, files }) => files?.test(file.path) || signal?.test(file.text));
  const found = [...new Set([...signalled, ...signalled.flatMap(({ uses = [] }) => uses)])];
  let code: readonly Code[] | undefined;
  let types: readonly AnnotatedType[] | undefined;
  const source: RouteSource = {
    ...file,
    code: () => (code ??= file.code()),
    annotated: () => (types ??= file.annotated()),
  };
  for (const framework of found) framework.read?.(source, out);
  if (found.some(({ call, table }) => call || table)) new FileTracer(source, found, out).run();
  for (const [name, value] of findConstants(file)) out.constants.set(name, value);
  return out.result();
}
