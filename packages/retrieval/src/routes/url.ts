// A URL as a person or a client writes it.

export interface Url {
  readonly verb?: string;
  /** In lower case. A part that the client fills in is `*`. */
  readonly steps: readonly string[];
  readonly hasClosingSlash?: boolean;
  /** `none` where the code spells out its host, so that no base URL adds steps. `likely` where a client may add some. */
  readonly base?: "none" | "likely";
}

const URL = /^(?:([A-Za-z]{3,7}) +)?(?:https?:\/\/[^/\s]+|\$?\{[^{}]*\}|…)?(\/(?:\$?\{[^{}]*\}|[^\s?#])*)(?:[?#]\S*)?$/;
/** `:id`, `{id}`, `${id}`, `#{id}`, `<int:id>`, `[id]` and `%s`. */
const PLACEHOLDER = /[$#]?\{+[^{}]*\}+|<[^<>]*>|\[+[^[\]]*\]+|(?<![a-z\d]):[a-z_]\w*\??|\*\w*|%[sv]|%d(?![\da-f])|…/g;

/** Takes `/api/users/7`, `GET /api/users/:id` and `https://example.com/api/users?page=2`. */
export function parseUrl(written: string): Url | undefined {
  const [, verb, path] = URL.exec(written.trim()) ?? [];
  if (path === undefined) return undefined;
  const steps = path.toLowerCase().replace(PLACEHOLDER, "*").replace(/\*+/g, "*").split("/").filter(Boolean);
  return { verb: verb?.toUpperCase(), steps, hasClosingSlash: path.endsWith("/") };
}
