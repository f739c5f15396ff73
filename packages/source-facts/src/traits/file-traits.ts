import {
  type Area,
  areaOf,
  baseNameOf,
  extensionOf,
  type FileKind,
  type FileTraits,
  memoise,
  nameOf,
  stemOf,
} from "@project-map/core-model";
import { findLanguage, findRoutesReader, findSetupReader, LANGUAGES, MANIFESTS } from "../registry.js";

function table<T extends string>(groups: Readonly<Record<T, string>>): ReadonlyMap<string, T> {
  const entries = Object.entries(groups) as [T, string][];
  return new Map(entries.flatMap(([value, keys]) => keys.split(" ").map((key): [string, T] => [key, value])));
}

const KINDS = table({
  document: "md mdx markdown rst adoc",
  markup:
    "html htm css scss sass less styl pug hbs ejs erb haml slim eex heex leex njk jinja jinja2 j2 twig liquid tmpl tpl " +
    "gohtml gotmpl tera mustache handlebars cshtml razor xaml jsp ftl",
  config: "json jsonc json5 yaml yml toml ini cfg conf properties xml plist",
  lock: "lock lockb sum",
  secret: "pem key p12 pfx jks keystore env tfvars",
  asset:
    "png jpg jpeg gif webp avif ico icns svg bmp tif tiff psd ai sketch mp3 mp4 wav ogg webm mov flac " +
    "woff woff2 ttf otf eot pdf zip gz tgz bz2 xz 7z tar jar wasm exe dll so dylib a o class pyc bin",
});

const LOCK_NAMES = LANGUAGES.flatMap(({ lockFiles }) => lockFiles ?? []);
const TEST_NAME = /[._-](unit)?(test|spec)s?(-d)?\.\w+$|^test[_-].*\.\w+$/;
const TEST_ENDING = /(^|[._-])((unit)?(test|spec)s?(-d)?|cy|t)$|\.?(Tests?|TestCase|Spec|Suite|IT)$/;
const TEST_START = /^[Tt]est[-_]|^Test(?=[A-Z])/;
const FRONT_STEM = /^(index|main|lib|mod)$/;
const SECRET_NAME = /^(\.env(\..*)?|\.envrc|\.npmrc|\.netrc|\.pypirc|id_(rsa|dsa|ecdsa|ed25519))$/;
const SCRIPT_PATH = /(^|\/)(s?bin|exe|libexec|scripts?|tools|hack)\/(.*\/)?[^./]+$/;

/** Undefined for what is not source, and `other` for source that no parser reads. */
export function languageOf(path: string): string | undefined {
  return findLanguage(path)?.name;
}

export function kindOf(path: string): FileKind {
  return kindOfName(nameOf(path));
}

const kindOfName = memoise((name): FileKind => {
  if (SECRET_NAME.test(name)) return "secret";
  if (MANIFESTS.some((manifest) => manifest.name.test(name))) return "manifest";
  if (LOCK_NAMES.some((lock) => lock.test(name))) return "lock";
  if (findLanguage(name)) return "source";
  if (name === "README" || name === "README.txt") return "document";
  return KINDS.get(extensionOf(name)) ?? (name.startsWith(".") ? "config" : "other");
});

export function isNotebook(path: string): boolean {
  return extensionOf(path) === "ipynb";
}

export function isRoutesConfig(path: string): boolean {
  return findRoutesReader(path) !== undefined && !isTest(path);
}

export function mayHoldTestSetup(path: string): boolean {
  return findSetupReader(path) !== undefined;
}

export function mayHoldManifest(path: string): boolean {
  return kindOf(path) === "manifest" || findLanguage(path)?.descriptor.manifestSources?.test(nameOf(path)) === true;
}

/**
 * A file without an extension in `bin/`, `scripts/` or the like. It is read, and is source if it has a known shebang.
 */
export function mayBeScript(path: string): boolean {
  return SCRIPT_PATH.test(path) && kindOf(path) === "other";
}

/** Only source is a test by its name: `api-spec.md` and `docker-compose.test.yml` are none. */
export function hasTestName(path: string): boolean {
  return isTestName(nameOf(path));
}

const isTestName = memoise((name) => {
  const language = findLanguage(name);
  const isNamed = language && (TEST_NAME.test(name) || language.descriptor.tests?.files?.test(name));
  return isNamed === true && kindOf(name) === "source";
});

/** `Cart` for `CartTest.java`, `cart` for `test_cart.py`, and `cart.service` for `cart.service.spec.ts`. */
export function withoutTestWord(path: string): string {
  const name = baseNameOf(path);
  // One word marks the test. `test_api_spec.py` and `IndexSpecTest.java` have the other from their subject.
  return name.replace(/^test_/.test(name) || !TEST_ENDING.test(name) ? TEST_START : TEST_ENDING, "");
}

/** A test, or a helper or fixture of tests. */
export function isTest(path: string): boolean {
  return areaOfFile(path) === "test";
}

/** The file stands for its directory: `index.ts`, `mod.rs`, `__init__.py`. */
export function isFrontFile(path: string): boolean {
  return FRONT_STEM.test(stemOf(path)) || findLanguage(path)?.descriptor.frontFiles?.test(nameOf(path)) === true;
}

export function areaOfFile(path: string): Area {
  return areaOf(path, { hasTestName: hasTestName(path) });
}

export function traitsOf(path: string): FileTraits {
  return traitsOfName(nameOf(path));
}

const traitsOfName = memoise((name): FileTraits => {
  const { name: language, descriptor } = findLanguage(name) ?? {};
  const matches = (pattern: RegExp | undefined): boolean => pattern?.test(name) === true;
  return {
    kind: kindOf(name),
    language,
    hasTestName: hasTestName(name),
    isFront: isFrontFile(name),
    isSettings: name.startsWith(".") || matches(descriptor?.settingsFiles),
    isTypes: matches(descriptor?.typeFiles),
    isForBrowser: matches(descriptor?.browserFiles),
    isShell: descriptor?.isShell === true,
  };
});
