// Rails, and Zeitwerk in any project, load a constant from the file that is named after it.

import type { ImpliedFact, NameTree } from "@project-map/core-model";
import { nearest, prefixesOf } from "../../resolution/targets.js";
import { templateOfAction } from "../../resolution/templates.js";
import type { Collector } from "../../tree-sitter/collector.js";
import type { ImpliedRules } from "../../tree-sitter/define-reader.js";
import { isField } from "../../tree-sitter/free-names.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";
import { modelOf } from "./associations.js";
import { lookupOrder } from "./visibility.js";

const ASSOCIATION = /\b(?:belongs_to|has_one|has_many)\b/g;
const RENDER = /\brender[ (]:(\w+)/g;
const PATH = /^(?:::)?[A-Z]\w*(?:::[A-Z]\w*)*$/;
const LOAD_ROOT = /(^|\/)(app\/\w+(\/concerns)?|lib)\/$/;

interface Body {
  readonly start: number;
  readonly end: number;
  /** The full names of the classes and modules that are open here, innermost first. */
  readonly scopes: readonly string[];
  readonly names: Set<string>;
}

function qualify(scope: string | undefined, name: string): string {
  return scope && !name.startsWith("::") ? `${scope}::${name}` : name.replace(/^::/, "");
}

function lastOf(name: string): string {
  return name.replace(/^.*::/, "");
}

/** Deeper than any real namespace. Each body lists all that are around it, so the cost is quadratic. */
const MAX_SCOPES = 16;

function listBodies(root: Node): Body[] {
  const bodies: Body[] = [{ start: 0, end: Number.POSITIVE_INFINITY, scopes: [], names: new Set() }];
  for (const node of root.descendantsOfType(["class", "module"])) {
    // The superclass is looked up from outside the class.
    const head = node.childForFieldName("superclass") ?? node.childForFieldName("name");
    if (!head) continue;
    const outer = bodyAt(bodies, node.startIndex).scopes;
    const scopes = [qualify(outer[0], fieldText(node, "name")), ...outer].slice(0, MAX_SCOPES);
    bodies.push({ start: head.endIndex, end: node.endIndex, scopes, names: new Set() });
  }
  return bodies;
}

function bodyAt(bodies: readonly Body[], index: number): Body {
  return bodies.findLast(({ start, end }) => start <= index && index < end) as Body;
}

/** `app/models/shop/line_item.rb` is the home of `Shop::LineItem`. Elsewhere a class is only reopened. */
function isHomeOf(path: string, constant: string): boolean {
  const plain = path.replaceAll("_", "").toLowerCase();
  const tail = `${constant.replaceAll("::", "/").replaceAll("_", "").toLowerCase()}.rb`;
  return plain.endsWith(tail) && LOAD_ROOT.test(plain.slice(0, -tail.length));
}

function provideConstants(declared: ReadonlySet<string>, out: Collector): void {
  const own = [...declared].find((constant) => isHomeOf(out.file.path, constant));
  for (const constant of own ? declared : []) {
    // What is nested here hides its top-level namesakes from the other files of this namespace.
    if (constant !== own && !(constant.startsWith(`${own}::`) && /[a-z]/.test(lastOf(constant)))) continue;
    out.provide(`constant:${constant}`);
    out.provide(`constant:*${lastOf(constant)}`);
  }
}

/** Each constant with all its qualifiers, as in `Shop::Cart`, where it is read or assigned. */
function* listConstants(root: Node): Generator<{ name: string; index: number; isAssigned: boolean }> {
  let end = 0;
  for (const node of root.descendantsOfType(["scope_resolution", "constant"])) {
    const { startIndex: index, text: name } = node;
    if (index < end) continue;
    const parent = node.parent;
    // In `cart::Error`, the last part belongs to a value.
    if (!PATH.test(name) || parent?.type === "scope_resolution") continue;
    end = node.endIndex;
    if (isField(node, parent, "name") || isField(node, parent, "method")) continue;
    const isAssigned =
      parent?.type === "left_assignment_list" ||
      (parent?.type.endsWith("assignment") === true && isField(node, parent, "left"));
    yield { name, index, isAssigned };
  }
}

function find(root: Node, out: Collector): ImpliedFact[] {
  const bodies = listBodies(root);
  const declared = new Set(bodies.flatMap(({ scopes }) => scopes[0] ?? []));
  for (const { name, index, isAssigned } of listConstants(root)) {
    const { scopes, names } = bodyAt(bodies, index);
    if (isAssigned) declared.add(qualify(scopes[0], name));
    else names.add(name);
  }
  provideConstants(declared, out);
  for (const { index } of out.matches(root, ASSOCIATION)) {
    const model = modelOf(root.descendantForIndex(index, index + 1)?.parent);
    if (model) bodyAt(bodies, index).names.add(model);
  }
  const constants = bodies.map(({ scopes, names }) => ({
    scopes,
    names: [...names].flatMap((name) => {
      // The file's own constant hides any other, though more can be declared below it elsewhere.
      const scope = lookupOrder(scopes).find((scope) => declared.has(qualify(scope, name.replace(/\b::.*/, ""))));
      if (scope === undefined) return name;
      return declared.has(qualify(scope, name)) ? [] : `::${qualify(scope, name)}`;
    }),
  }));
  const isRenderer = templateOfAction(out.file.path, "") !== undefined;
  const views = isRenderer
    ? listActions(root, out).flatMap((action) => templateOfAction(out.file.path, action) ?? [])
    : [];
  return [...constants, { names: views, templates: true }];
}

/** An action renders the template of its name, unless it names another. */
function listActions(root: Node, out: Collector): string[] {
  const methods = out.symbols.filter(({ kind, exported }) => kind === "method" && exported);
  return [...methods.map(({ name }) => name), ...[...out.matches(root, RENDER)].map(([, name = ""]) => name)];
}

function findConstant(name: string, scopes: readonly string[], from: string, tree: NameTree): string | undefined {
  // Most names are a library's. Asking for the last part first records one question for each, rather than one per scope.
  const known = prefixesOf(name, "::").filter((prefix) => tree.providersOf(`constant:*${lastOf(prefix)}`).length > 0);
  for (const scope of lookupOrder(scopes)) {
    for (const prefix of known) {
      const files = tree.providersOf(`constant:${qualify(scope, prefix)}`);
      const homes = files.filter((file) => isHomeOf(file, qualify(scope, prefix)));
      if (files.length > 0) return nearest(homes.length > 0 ? homes : files, from);
    }
  }
  return undefined;
}

export const autoload: ImpliedRules = {
  find,
  resolve: ({ names, scopes = [] }, { path: from, tree }) =>
    names.flatMap((name) => findConstant(name, scopes, from, tree) ?? []),
};
