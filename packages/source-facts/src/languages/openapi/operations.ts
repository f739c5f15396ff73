// The operations of an API description, with the prefix of its first server. Only queries ask for them.
import { Lines } from "@project-map/core-model";

export const VERB = /^(get|put|post|delete|options|head|patch|trace)$/;
export const VERSION = /(^|["'])(openapi|swagger)["']?\s*:\s*["']?\d/m;

export interface Operation {
  /** In capitals. */
  readonly verb: string;
  readonly path: string;
  readonly id?: string;
  readonly line: number;
}

type Table = Readonly<Record<string, unknown>>;

function tableOf(value: unknown): Table {
  return typeof value === "object" && value !== null ? (value as Table) : {};
}

async function parse(text: string): Promise<Table> {
  try {
    return tableOf(
      /^\s*\{/.test(text) ? JSON.parse(text) : (await import("yaml")).default.parse(text, { logLevel: "error" }),
    );
  } catch {
    // The file's facts report the syntax error.
    return {};
  }
}

/** The path of a server's URL. A variable has its default value. */
function prefixOf(...holders: Table[]): string {
  const server = holders.map(({ servers }) => tableOf(tableOf(servers)[0])).find(({ url }) => typeof url === "string");
  const written = server?.url ?? holders.at(-1)?.basePath;
  const url = (typeof written === "string" ? written : "").replace(/\{(\w+)\}/g, (whole, name: string) => {
    const value = tableOf(tableOf(server?.variables)[name]).default;
    return typeof value === "string" ? value : whole;
  });
  return url.replace(/^(?:[^/]*\/\/)?[^/]*/, "").replace(/\/$/, "");
}

/** The parsers keep no positions, so a key is looked for in the text, from the key that it lies in. */
function findKey(text: string, key: string, from: number): number {
  const found = [`"${key}"`, `'${key}'`, ` ${key}:`].map((each) => text.slice(from, from + 200_000).indexOf(each));
  return from + Math.min(...(found.some((at) => at >= 0) ? found.filter((at) => at >= 0) : [0]));
}

/** None if the text is no OpenAPI or Swagger file. */
export async function readOperations(text: string): Promise<Operation[]> {
  const document = VERSION.test(text) ? await parse(text) : {};
  const [lines, operations]: [Lines, Operation[]] = [new Lines(text), []];
  let at = Math.max(0, text.search(/(?:^|")paths"?\s*:/m));
  for (const [path, item] of Object.entries(tableOf(document.paths))) {
    at = findKey(text, path, at);
    for (const [verb, value] of Object.entries(tableOf(item)).filter(
      ([key]) => VERB.test(key) && path.startsWith("/"),
    )) {
      const operation = tableOf(value);
      operations.push({
        verb: verb.toUpperCase(),
        path: prefixOf(operation, tableOf(item), document) + path,
        ...(typeof operation.operationId === "string" && { id: operation.operationId }),
        line: lines.lineAt(findKey(text, verb, at)),
      });
    }
  }
  return operations;
}
