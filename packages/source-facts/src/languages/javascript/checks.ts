import { ancestorsOf, dirOf, extensionOf, pathBelow, resolvePath } from "@project-map/core-model";
import globals from "globals";
import type { Checks } from "../../checks.js";

const isTyped = (path: string, text: string): boolean =>
  (/\.[cm]?tsx?$/.test(path) || /<script[^>]*\blang=["']tsx?["']/.test(text)) && !text.includes("@ts-nocheck");

const EXTENSIONS = "ts tsx js jsx mjs cjs mts cts d.ts json vue svelte node wasm coffee".split(" ");
const PLATFORMS = ["ios", "android", "native", "web"].flatMap((os) =>
  ["ts", "tsx", "js"].map((each) => `${os}.${each}`),
);
const ALIAS = /^(?:@@?|~~?|#|\$lib)(?=\/)/;
/** A loader's syntax, and the steps that SvelteKit and React Router look for among generated types. */
const NOT_A_PATH = /[?!*]|\/[$+]/;

function pathsFor(path: string, from: string): string[] {
  const stem = path.replace(/\.[cm]?jsx?$/, "");
  const own = /\.[cm]?tsx?$/.test(from) ? "ts" : "js";
  const isSpelt = extensionOf(path) && /\.([cm]?[jt]sx?|json|vue|svelte|s?css|svg|png)$/.test(path);
  return [
    isSpelt ? path : `${stem}.${own}`,
    path.endsWith("/") ? `${path}index` : `${path}/package.json`,
    ...(extensionOf(path) ? [path] : []),
    ...[...EXTENSIONS, ...PLATFORMS].flatMap((each) => [`${stem}.${each}`, `${path}/index.${each}`]),
  ];
}

export const checks: Checks = {
  refusesCalls: (path, text) => (isTyped(path, text) ? "missing or extra" : undefined),
  judgesNewCalls: true,
  givenMembers:
    /^(constructor|prototype|__proto__|name|length|call|apply|bind|to(Locale)?String|valueOf|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|should)$/,
  isPredeclared: (name) => [globals.builtin, globals.browser, globals.node].some((each) => Object.hasOwn(each, name)),
  openingNames: ["__index", "assign", "Proxy", "defineProperty", "defineProperties"],
  moduleOpeningNames: ["__exportStar", "defineProperty", "assign"],
  members: (path, text) => (isTyped(path, text) ? "unheard" : undefined),
  abstractMark: /\b(abstract|declare)\b/,
  requiresFields: true,
  extenders: /^(assign|extend|setPrototypeOf|definePropert(y|ies))$|mixin/i,
  augmentation: /\bdeclare\s+(module|global)\b/,
  overrideMark: { modifier: "override" },
  notGivenToObjects: /^(name|length)$/,
  hasPlainEnums: true,

  async localImport({ specifier }, from, _, resolve) {
    if (NOT_A_PATH.test(specifier)) return undefined;
    const alias = ALIAS.exec(specifier)?.[0];
    let base = /^\.\.?(\/|$)/.test(specifier) ? dirOf(from) : undefined;
    // An alias stands for the folder from which it leads back to this very file.
    for (const dir of alias ? ancestorsOf(from) : [])
      if ((await resolve(`${alias}/${pathBelow(from, dir)}`)) === from) base ??= dir;
    const path = base === undefined ? undefined : resolvePath(base, specifier.slice(alias ? alias.length + 1 : 0));
    return path === undefined ? undefined : { paths: pathsFor(path, from) };
  },
};
