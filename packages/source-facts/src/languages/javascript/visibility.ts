// Nuxt, and Vite with unplugin-vue-components, import components and composables by their names.
import { ancestorsOf, joinPath, type SourceTree, stemOf } from "@project-map/core-model";
import type { Visibility } from "../../use-rules.js";

/** The nearest directory whose config turns auto-imports on, and whose naming applies there. */
export function findApp(from: string, tree: SourceTree): { dir: string; naming: "nuxt" | "vue" } | undefined {
  for (const dir of ancestorsOf(from)) {
    const configs = tree.filesIn(dir).filter((name) => /^(nuxt|vite)\.config\./.test(name));
    if (configs.some((name) => name.startsWith("nuxt"))) return { dir, naming: "nuxt" };
    if (configs.some((name) => tree.providersOf("bundler:components").includes(joinPath(dir, name))))
      return { dir, naming: "vue" };
  }
  return undefined;
}

/** One spelling for `CartList` and `cart-list`. */
export function tagKey(name: string): string {
  return name.replace(/[-_/]/g, "").toLowerCase();
}

/** A scope is an application's directory. Outside such an application, a file sees only what it imports. */
export const visibility: Visibility = {
  declaresIn({ path, facts, tree }) {
    const app = tree && facts.provides.length > 0 ? findApp(path, tree) : undefined;
    // Nuxt knows `base/Button.vue` as `BaseButton`, so the name that the file declares is not seen.
    const start = `${app?.naming}:${path.endsWith(".vue") ? tagKey(stemOf(path)) : "use"}`;
    return app && facts.provides.some((name) => name.startsWith(start)) ? [app.dir] : [];
  },
  sees: ({ path, tree }) => [(tree && findApp(path, tree)?.dir) ?? []].flat(),
};
