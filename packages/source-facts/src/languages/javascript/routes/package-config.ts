// What the config of Next.js, SvelteKit or Nuxt changes about the URLs of its package's files.
import { dirOf, nameOf, UNKNOWN_PART } from "@project-map/core-model";
import { SPREAD } from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { fieldOf, itemsIn, optionIn, pathOf, referenceTo, textsIn, type Value } from "../../../routes/values.js";
import { packageRouter } from "./file-routes.js";
import { extensionRouter, OWN_EXTENSIONS } from "./next.js";
import { KIT } from "./sveltekit.js";

type Table = ReadonlyMap<string, Value>;

const UNKNOWN_PREFIX = `/${UNKNOWN_PART}`;
const DEPENDENCIES: Readonly<Record<string, string>> = { next: "next", svelte: KIT, nuxt: "nuxt" };

function readNext(config: Table, router: string, out: RouteCollector): string | undefined {
  // A rewrite or a redirect has a `basePath` of its own.
  if (config.has("source")) return undefined;
  if (referenceTo(config.get("trailingSlash")) === "true") out.mount({ router, prefix: "", closes: true });
  const extensions = config.get("pageExtensions");
  const known = textsIn(extensions);
  if (extensions && known.length < itemsIn(extensions).length) return UNKNOWN_PREFIX;
  for (const extension of extensions ? [OWN_EXTENSIONS, ...known] : []) {
    out.names.set(extensionRouter(router, extension), router);
  }
  return config.has("basePath") ? pathOf(config.get("basePath")) : undefined;
}

function readKit(config: Table): string | undefined {
  const kit = config.get("kit");
  if (fieldOf(fieldOf(kit, "files"), "routes")) return UNKNOWN_PREFIX;
  const base = kit?.kind === "table" ? optionIn(fieldOf(kit, "paths"), "base") : optionIn(kit, "base");
  return base && pathOf(base);
}

function readNuxt(config: Table): string | undefined {
  const strategy = textsIn(fieldOf(config.get("i18n"), "strategy"))[0];
  if (fieldOf(config.get("dir"), "pages") || strategy === "prefix") return UNKNOWN_PREFIX;
  const base = optionIn(config.get("app"), "baseURL");
  return base && pathOf(base);
}

function frameworkOf(path: string): { name: string; router: string } {
  const [name = ""] = nameOf(path).split(".");
  return { name, router: packageRouter(DEPENDENCIES[name] ?? name, dirOf(path)) };
}

export const packageConfig: Framework = {
  files: /(^|\/)(next|svelte|nuxt)\.config\.\w+$/,
  table(config, { out, source }) {
    const { name, router } = frameworkOf(source.path);
    const prefix =
      name === "next" ? readNext(config, router, out) : name === "nuxt" ? readNuxt(config) : readKit(config);
    if (prefix !== undefined) out.mount({ router, prefix: segment(prefix) });
  },
  finish({ out, source, globals }) {
    const { router } = frameworkOf(source.path);
    const stated = out.mounts.filter(({ closes }) => !closes);
    const prefixes = new Set(stated.map(({ prefix }) => prefix));
    const config = globals.get("default");
    const parts =
      config?.kind === "table"
        ? [...config.fields].flatMap(([key, part]) => (key.startsWith(SPREAD) ? part : []))
        : [config];
    const isImported = parts.some((part) => part?.kind === "name" && !part.name.includes("("));
    const isAssigned = [...source.matches(/\.(?:basePath|pageExtensions|base|baseURL)\s*=[^=]/g)].length > 0;
    // Tables that disagree are chosen between when the program runs.
    const isUnknown = prefixes.size > 1 || isAssigned || (isImported && prefixes.size === 0);
    out.mounts.splice(0, out.mounts.length, ...out.mounts.filter(({ closes }) => closes));
    for (const prefix of isUnknown ? [UNKNOWN_PREFIX] : prefixes) if (prefix) out.mount({ router, prefix });
  },
};
