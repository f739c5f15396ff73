import type { SymbolFact } from "@project-map/core-model";
import type { Extracted, SourceFile } from "../../../language.js";
import { mayHoldManifest } from "../../../traits/file-traits.js";
import { findRouting } from "../routes/index.js";
import type { Component } from "../syntax/component.js";
import { openFile, type Script } from "../syntax/script.js";
import { readBundlerConfig } from "./bundler-config.js";
import { readModuleDoc } from "./comments.js";
import { findAutoImports } from "./free-names.js";
import { findImports } from "./imports.js";
import { findLabels } from "./labels.js";
import { nameAfterFile } from "./module-scope.js";
import { startsApplication } from "./starts.js";
import { type Found, findSymbols } from "./symbols.js";

export function extract(file: SourceFile): Extracted {
  const { script, component } = openFile(file);
  const facts = component ? extractComponent(file, component, script) : extractScript(script);
  return mayHoldManifest(file.path) ? facts : { ...facts, ...findAutoImports(file, script, facts) };
}

function extractScript(script: Script): Extracted {
  const found = findSymbols(script);
  const symbols = found.map(toFact);
  const imports = findImports(script, found);
  return {
    problem: script.problem,
    doc: readModuleDoc(script),
    symbols,
    imports,
    labels: findLabels(script, found),
    routing: findRouting(script, symbols),
    entry: script.text.startsWith("#!") || startsApplication(script, symbols, imports) || undefined,
    ...(mayHoldManifest(script.path) && readBundlerConfig(script)),
  };
}

function toFact(found: Found): SymbolFact {
  const { name, kind, exported, signature, doc, owner, line, start, end, bases, marks } = found;
  return { name, kind, exported, signature, doc, owner, line, start, end, bases, marks, default: found.default };
}

function extractComponent(file: SourceFile, { sources, doc }: Component, script: Script): Extracted {
  const facts = extractScript(script);
  const defaultName = nameAfterFile(file.path);
  const name = defaultName.charAt(0).toUpperCase() + defaultName.slice(1);
  const end = file.text.trimEnd().split("\n").length;
  const signature = `component ${name}`;
  const component: SymbolFact = { name, kind: "class", exported: true, signature, line: 1, end, default: true };
  // Vue's default export is the component itself. Its keys, such as `data`, are Vue's options and not the project's
  // names.
  const options = facts.symbols?.find((symbol) => symbol.exported && symbol.name === defaultName);
  return {
    ...facts,
    doc: doc ?? facts.doc ?? options?.doc,
    symbols: [
      component,
      ...(facts.symbols ?? [])
        .filter((symbol) => symbol !== options)
        .map((symbol) => (options && symbol.owner === defaultName ? { ...symbol, owner: name } : symbol)),
    ],
    imports: [...sources.map((specifier) => ({ specifier })), ...(facts.imports ?? [])],
    labels: options ? facts.labels?.filter(({ kind }) => kind !== "key") : facts.labels,
  };
}
