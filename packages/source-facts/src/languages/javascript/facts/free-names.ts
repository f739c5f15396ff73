// The components and composables that a file uses without an import, and those that it offers to other files.
import type { Node } from "@babel/types";
import { stemOf } from "@project-map/core-model";
import type { Extracted, SourceFile } from "../../../language.js";
import type { Script } from "../syntax/script.js";
import { walkTo } from "../syntax/walk.js";
import { tagKey } from "../visibility.js";

/** A template has no tree here. Comments, scripts and styles are matched only to be passed over. */
const TAG = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[\s\S]*?(?:<\/\1|$)|<([A-Z]\w*|[a-z]\w*(?:-\w+)+)(?=[\s/>])/g;
const COMPOSABLE = /(?<![\w$.])use[A-Z]\w*/g;

function wordsOf(name: string): string[] {
  return name.split(/[-_/]|(?<=[a-z\d])(?=[A-Z])/).map((word) => word.toLowerCase());
}

/**
 * Nuxt's name for a component: its directories and file name, without repeated words. `base/form/FormInput.vue` is
 * `BaseFormInput`.
 */
function nuxtName(below: string): string {
  const dirs = below.split("/").slice(0, -1).flatMap(wordsOf);
  const own = stemOf(below) === "index" ? [] : wordsOf(stemOf(below));
  const repeated = dirs.findIndex((_, at) => dirs.slice(at).every((word, place) => word === own[place]));
  return [...(repeated < 0 ? dirs : dirs.slice(0, repeated)), ...own].join("");
}

function namesProvided(path: string, { symbols = [] }: Extracted): string[] {
  const below = /(?:^|\/)components\/(.+\.vue)$/.exec(path)?.[1];
  if (below) return [`nuxt:${nuxtName(below)}`, `vue:${tagKey(stemOf(below))}`];
  if (!/(^|\/)(composables|stores)\/[^/]+$/.test(path)) return [];
  return symbols.flatMap(({ name, exported, owner }) =>
    exported && !owner && /^use[A-Z]/.test(name) ? `nuxt:${name}` : [],
  );
}

function isDeclaredBy(parent: Node | undefined, node: Node, outer: Node | undefined): boolean {
  if (parent?.type === "ObjectProperty") return outer?.type === "ObjectPattern" && parent.value === node;
  if (parent && "params" in parent && (parent.params as Node[]).includes(node)) return true;
  return parent !== undefined && "id" in parent && parent.id === node;
}

/** The `useCart` of `useCart()`, unless the file declares that name anywhere. */
function findComposables(script: Script, isBound: (name: string) => boolean): string[] {
  const [called, declared] = [new Set<string>(), new Set<string>()];
  const matches = [...script.text.matchAll(COMPOSABLE)].filter(([name]) => !isBound(name));
  walkTo(script, matches, ({ node, parent }) => {
    if (node.type !== "Identifier") return;
    if (parent?.node.type === "CallExpression" && parent.node.callee === node) called.add(node.name);
    else if (isDeclaredBy(parent?.node, node, parent?.parent?.node)) declared.add(node.name);
  });
  return [...called].filter((name) => !declared.has(name));
}

export function findAutoImports(
  { path, text }: SourceFile,
  script: Script,
  facts: Extracted,
): Pick<Extracted, "implied" | "provides"> {
  let bound: ReadonlySet<string> | undefined;
  const isBound = (name: string): boolean => {
    bound ??= new Set(
      [
        ...(facts.imports ?? []).flatMap(({ bindings = [] }) => bindings.map(({ name, as = name }) => as)),
        ...(facts.symbols ?? []).map(({ name }) => name),
      ].map(tagKey),
    );
    return bound.has(tagKey(name));
  };
  const tags = path.endsWith(".vue") ? [...text.matchAll(TAG)].flatMap(({ 2: tag }) => tag ?? []) : [];
  const names = [...tags.filter((tag) => !isBound(tag)).map(tagKey), ...findComposables(script, isBound)];
  return { implied: [{ names }], provides: namesProvided(path, facts) };
}
