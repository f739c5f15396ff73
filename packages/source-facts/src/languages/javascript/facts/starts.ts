// The file in which an application is mounted on its page, or starts to listen.
import { type ImportFact, type SymbolFact, stemOf } from "@project-map/core-model";
import { nameIn, type Script } from "../syntax/script.js";
import { walkTo } from "../syntax/walk.js";

const STARTING_FILE = /^(main|index|app|server|client|bootstrap|entry[-\w]*)$/i;
/** The packages, and the calls of theirs that start an application. */
const STARTS: readonly (readonly [from: RegExp, call: RegExp])[] = [
  [/^@angular\/platform-browser/, /^bootstrap(Application|Module)$/],
  [/^(react-dom(\/client)?|preact|solid-js\/web)$/, /^(createRoot|hydrateRoot|render|hydrate)$/],
  [/^vue$/, /^(createApp|createSSRApp|Vue)$/],
  [/^svelte$/, /^(mount|hydrate)$/],
  [/^(expo|react-native)$/, /^register(Root)?Component$/],
  [/^(express|koa|fastify|@nestjs\/core|(node:)?https?)$/, /^listen$/],
  [/^@hono\/node-server$/, /^serve$/],
];

/** A file that exports functions is a module for others, whatever it calls, unless it is named `main`. */
export function startsApplication(
  script: Script,
  symbols: readonly SymbolFact[],
  imports: readonly ImportFact[],
): boolean {
  const stem = stemOf(script.path);
  const isModule =
    stem !== "main" && symbols.some(({ exported, kind }) => exported && /^(function|class|reexport)$/.test(kind));
  if (!STARTING_FILE.test(stem) || isModule) return false;
  const calls = STARTS.filter(([from]) => imports.some(({ specifier }) => from.test(specifier))).map(
    ([, call]) => call,
  );
  if (calls.length === 0) return false;
  const isStart = (name: string | undefined): boolean => calls.some((call) => call.test(name ?? ""));
  const candidates = [...script.text.matchAll(/\b\w+/g)].filter(([word]) => isStart(word));
  let isFound = false;
  walkTo(script, candidates, ({ node }) => {
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return;
    isFound ||= isStart(nameIn(node.callee.type === "MemberExpression" ? node.callee.property : node.callee));
  });
  return isFound;
}
