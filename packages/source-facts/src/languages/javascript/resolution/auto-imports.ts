// Nuxt, and Vite with unplugin-vue-components, import components and composables by their names.

import { isWithin } from "@project-map/core-model";
import type { ImpliedResolver } from "../../../language.js";
import { findApp } from "../visibility.js";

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
