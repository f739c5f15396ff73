import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import { isOwnName, ownerKeyOf } from "../../resolution/own-names.js";
import {
  directoryTargets,
  fileTarget,
  nearest,
  packageTarget,
  prefixesOf,
  visibleTo,
} from "../../resolution/targets.js";
import type { Collector, ReadAnnotated } from "../../tree-sitter/collector.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { libraryOf, ownerOf } from "./libraries.js";
import { jaxRs } from "./routes/jax-rs.js";
import { spring, springFunctions } from "./routes/spring.js";
import { springPrefixes } from "./routes/spring-prefixes.js";

const STANDARD_LIBRARY = /^(java|javax|jdk|sun|com\.sun|kotlin|platform|org\.w3c|org\.xml)\./;
const COMMAND = /@(?:CommandLine\.)?Command\(\s*name\s*=\s*"([\w:-]+)"(?:[^)]*?description\s*=\s*"([^"]*)")?/g;
const FLAG = /@(?:CommandLine\.)?Option\([^)]*?"(--[\w-]+)"/g;

export function importJvm(specifier: string, out: Collector, as?: string): void {
  out.import(specifier, { bindings: [{ name: specifier.replace(/^.*\./, ""), as }] });
}

/** What Java and Kotlin files share: provided names, docs, and the annotations of Spring, JAX-RS and picocli. */
export function finishJvm(root: Node, packageName: string | undefined, out: Collector, annotated: ReadAnnotated): void {
  out.doc ??= out.namesakeDoc() ?? out.headerDoc();
  if (packageName) {
    out.provide(`jvm:${packageName}.*`);
    out.provide(ownerKeyOf("jvm", ownerOf(packageName)));
    for (const { name, owner, exported } of out.symbols)
      if (exported && !owner) out.provide(`jvm:${packageName}.${name}`);
  }
  out.readRoutes(root, [spring, springPrefixes, springFunctions, jaxRs], undefined, annotated);
  for (const [, name, help] of out.matches(root, COMMAND)) out.label("command", name, help);
  for (const [, flag] of out.matches(root, FLAG)) out.label("flag", flag);
}

export function resolveJvm({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (STANDARD_LIBRARY.test(specifier)) return [];
  const packageName = specifier.replace(/\.[A-Z].*|\.[^.]*$/, "");
  const members = (): readonly string[] => tree.providersOf(`jvm:${packageName}.*`);
  if (specifier === `${packageName}.*` && members().length > 0) return directoryTargets(visibleTo(from, members()));
  // A nested class or a static member is provided by the file of its top-level class.
  for (const name of prefixesOf(specifier.replace(/\.\*$/, ""), ".")) {
    if (name.length <= packageName.length) break;
    const file = nearest(tree.providersOf(`jvm:${name}`), from);
    if (file) return file === from ? [] : fileTarget(file);
  }
  // A missing class in or beside the project's own packages is generated at build time.
  const isGenerated =
    members().length > 0 ||
    /(^|\.)generated(\.|$)/.test(packageName) ||
    isOwnName(ownerKeyOf("jvm", ownerOf(packageName)), from, tree);
  return isGenerated ? [] : packageTarget(libraryOf(packageName));
}
