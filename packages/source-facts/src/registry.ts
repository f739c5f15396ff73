/// <reference path="./bundler.d.ts" />
import { extensionOf, type FileFacts, nameOf, typedPath } from "@project-map/core-model";
import type { LanguageFrameworks } from "./frameworks/rules.js";
import type { Language, LoadReader, SetupReader, SourceFile } from "./language.js";
import other from "./languages/other/language.js";
import type { UseRules } from "./use-rules.js";

const FOLDERS = import.meta.glob<Language>("./languages/*/language.ts", { eager: true, import: "default" });

/** The descriptor of every folder. The catch-all comes last, so that any other overrides it. */
export const LANGUAGES: readonly Language[] = [
  ...Object.values(FOLDERS).filter((language) => language !== other),
  other,
];

export const MANIFESTS = LANGUAGES.flatMap(({ manifests }) => manifests ?? []);

const ROUTE_FILES = LANGUAGES.flatMap(({ routeFiles }) => routeFiles ?? []);

/** The reader of a config file that declares routes. */
export function findRoutesReader(path: string): LoadReader | undefined {
  return ROUTE_FILES.find((files) => files.path.test(path))?.reader;
}

const TEST_SETUPS = LANGUAGES.flatMap(({ tests }) => tests?.setups ?? []);

/** The reader of what a file says about how tests are run. */
export function findSetupReader(path: string): (() => Promise<SetupReader>) | undefined {
  const name = nameOf(path);
  return TEST_SETUPS.find((setup) => setup.name.test(name))?.reader;
}

const BY_EXTENSION = new Map(
  LANGUAGES.toReversed().flatMap((descriptor) =>
    Object.entries(descriptor.extensions).flatMap(([name, extensions]) =>
      extensions.split(" ").map((extension) => [extension, { name, descriptor }] as const),
    ),
  ),
);

const BY_NAME = LANGUAGES.flatMap((descriptor) =>
  Object.entries(descriptor.names ?? {}).map(([name, pattern]) => ({ name, pattern, descriptor })),
);

export function findClaimant({ path, text }: SourceFile): Language | undefined {
  return LANGUAGES.find(({ claims }) => claims?.name.test(nameOf(path)) && claims.text.test(text));
}

export function findLanguage(path: string): { readonly name: string; readonly descriptor: Language } | undefined {
  return BY_EXTENSION.get(extensionOf(path)) ?? BY_NAME.find(({ pattern }) => pattern.test(nameOf(path)));
}

const useRules = new Map<Language | undefined, Promise<UseRules> | undefined>();

/** The facts tell the language of a file whose name does not. */
export async function loadUseRules(
  path: string,
  facts: Pick<FileFacts, "script" | "claimed"> = {},
): Promise<UseRules | undefined> {
  const claimant = facts.claimed && LANGUAGES.find(({ claims, uses }) => uses && claims?.name.test(nameOf(path)));
  const descriptor = claimant ?? findLanguage(typedPath(path, facts))?.descriptor;
  // A dynamic import goes through the module loader every time.
  if (!useRules.has(descriptor)) useRules.set(descriptor, descriptor?.uses?.());
  return useRules.get(descriptor);
}

const frameworks = new Map<Language | undefined, Promise<LanguageFrameworks> | undefined>();

export function loadFrameworks(language: Language | undefined): Promise<LanguageFrameworks> | undefined {
  if (!frameworks.has(language)) frameworks.set(language, language?.frameworks?.());
  return frameworks.get(language);
}

function familyIn(descriptor: Language | undefined): string | undefined {
  return descriptor && (descriptor.tests?.family ?? Object.keys(descriptor.extensions)[0]);
}

/** Files of one family can name each other's declarations. Undefined for what is not source. */
export function familyOf(path: string): string | undefined {
  return familyIn(findLanguage(path)?.descriptor);
}

/** The family of a source file, or of the code that a manifest builds. */
export function platformOf(path: string): string | undefined {
  const name = nameOf(path);
  const builder = LANGUAGES.find(({ manifests }) => manifests?.some((manifest) => manifest.name.test(name)));
  return builder ? familyIn(builder) : familyOf(path);
}
