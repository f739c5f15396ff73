import {
  dirOf,
  type ImportFact,
  type ImportTarget,
  nameOf,
  resolvePath,
  type SourceTree,
} from "@project-map/core-model";
import { nearest, packageTarget } from "../../resolution/targets.js";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { type Node, wordSet } from "../../tree-sitter/nodes.js";
import { flattenConditionals } from "../../tree-sitter/preprocessor.js";
import query from "./declarations.scm?raw";
import { sameModule } from "./same-module.js";

const PLATFORM = wordSet(`
  Swift Foundation FoundationNetworking FoundationEssentials Dispatch Darwin Glibc Musl Android WinSDK ucrt os OSLog
  ObjectiveC PackageDescription XCTest Testing Observation Synchronization _Concurrency CoreFoundation
`);
const COMMAND = /\bCommandConfiguration\(\s*commandName:\s*"([\w-]+)"(?:,\s*abstract:\s*"([^"]*)")?/g;

function finish(root: Node, out: Collector): void {
  out.doc = out.namesakeDoc() ?? out.headerDoc();
  if (nameOf(out.file.path) === "main.swift") out.entry = true;
  for (const [, name, help] of out.matches(root, COMMAND)) out.label("command", name, help);
}

function resolve({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  if (PLATFORM.has(specifier)) return [];
  const manifest = nearest(tree.providersOf(`swift:${specifier}`), from);
  if (manifest === undefined) return packageTarget(specifier);
  const relative = tree.manifestAt(manifest)?.resolution?.[specifier];
  const path = typeof relative === "string" ? resolvePath(dirOf(manifest), relative) : undefined;
  return path === undefined ? [] : [{ kind: "directory", path }];
}

export const swift = defineReader({
  grammar: "swift",
  syntax: "slash",
  prepare: flattenConditionals,
  declarations: {
    query,
    isPublic: ({ modifiers }) => !modifiers.includes("private") && !modifiers.includes("fileprivate"),
    tidy: (head) => head.replaceAll("@unchecked ", ""),
  },
  finish,
  occurrences: async () => (await import("./occurrences.js")).occurrences,
  resolve,
  implied: sameModule,
});
