// Nuxt, and Vite with unplugin-vue-components, import components and composables by their names.

import { type ImpliedFact, isWithin, stemOf } from "@project-map/core-model";
import type { Extracted, ImpliedResolver, SourceFile } from "../../../language.js";
import { findApp, tagKey } from "../visibility.js";

const TAG = /<([A-Z]\w*|[a-z]\w*(?:-\w+)+)(?=[\s/>])/g;
const COMPOSABLE = /(?<![\w$.]|function )use[A-Z]\w*(?=[(<])/g;
const NOT_TEMPLATE = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[\s\S]*?(?:<\/\1|$)/g;
const COMMENT = /^[ \t]*(?:\/\/|\/?\*).*/gm;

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

export function findAutoImports({ path, text }: SourceFile, facts: Extracted): Pick<Extracted, "implied" | "provides"> {
  const tags = path.endsWith(".vue") ? [...text.replace(NOT_TEMPLATE, "").matchAll(TAG)] : [];
  const calls = text.search(COMPOSABLE) < 0 ? [] : (text.replace(COMMENT, "").match(COMPOSABLE) ?? []);
  const used = [...tags.map(([, tag = ""]) => tagKey(tag)), ...calls];
  const bindings = used.length > 0 ? (facts.imports ?? []).flatMap((imported) => imported.bindings ?? []) : [];
  const bound = new Set(
    [...bindings.map(({ name, as }) => as ?? name), ...(facts.symbols ?? []).map(({ name }) => name)].map(tagKey),
  );
  const implied: ImpliedFact[] = [{ names: used.filter((name) => !bound.has(tagKey(name))) }];
  return { implied, provides: namesProvided(path, facts) };
}

export const resolveAutoImports: ImpliedResolver = ({ names }, { path: from, tree }) => {
  const app = findApp(from, tree);
  if (!app) return [];
  return names.flatMap((name) => {
    const keys = [name, name.replace(/^lazy/, "")].map((plain) => `${app.naming}:${plain}`);
    const [files = []] = keys
      .map((key) =>
        tree.providersOf(key).filter((path) => isWithin(path, app.dir) && findApp(path, tree)?.dir === app.dir),
      )
      .filter((found) => found.length > 0);
    return files.length === 1 ? files : [];
  });
};
