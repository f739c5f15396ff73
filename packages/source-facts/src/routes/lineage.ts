import type { ShapeFact } from "@project-map/core-model";
import type { Resolver } from "../language.js";
import { lastName } from "./code.js";
import { findDefinition, own, type RoutingTree } from "./find-definition.js";

export interface Ancestor {
  readonly name: string;
  /** Both are absent for one that the tree does not define. */
  readonly path?: string;
  readonly shape?: ShapeFact;
}

/** A class or an object, and then all that it inherits from, in the order in which a member is sought. */
export type Lineage = readonly Ancestor[];

const MAX_ANCESTORS = 100;

export function findLineage(reference: string, from: string, tree: RoutingTree, resolve: Resolver): Lineage {
  const met: Ancestor[] = [];
  function visit(name: string, path: string, heirs: readonly ShapeFact[]): void {
    const found = findDefinition("shape", name, path, tree, resolve);
    const shape = found && own(tree.scopeOf(found.path)?.shapes, found.value);
    // A class may be named after the imported one that it extends.
    if (!found || !shape || heirs.includes(shape)) met.push({ name: lastName(name) });
    else if (met.push({ name: found.value, path: found.path, shape }) < MAX_ANCESTORS) {
      for (const base of shape.bases ?? []) visit(base, found.path, [...heirs, shape]);
    }
  }
  visit(reference, from, []);
  // A base that several share comes after the last of them.
  return met.filter((one, at) => met.findLastIndex(({ name, path }) => name === one.name && path === one.path) === at);
}

export function inheritedValue(lineage: Lineage, key: string): readonly string[] | undefined {
  return lineage.flatMap(({ shape }) => (shape?.values?.[key] ? [shape.values[key]] : []))[0];
}

export function declarerOf(lineage: Lineage, method: string): Ancestor | undefined {
  return lineage.find(({ shape }) => shape?.methods?.includes(method));
}
