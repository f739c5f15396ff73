// Code that runs before every test of its package: Go's `TestMain` and `init`, and the `__init__.py` of Python's tests.
import { dirOf, isWithin, nameOf } from "@project-map/core-model";
import { isTest } from "@project-map/source-facts";
import { describeTie } from "../affected-file.js";
import type { Reach } from "../find-affected.js";
import type { Change } from "../read-change.js";
import type { TiedTest } from "./tied-test.js";

export function findPackageTests(changes: readonly Change[], reach: Reach, all: ReadonlySet<string>): TiedTest[] {
  const tie = (isTied: (test: string) => boolean, reason: string, strength: number): TiedTest[] =>
    [...all].filter(isTied).map((path, _, tests) => ({ path, reason, strength: strength / tests.length }));
  const ofGo = reach.code.flatMap(({ path, symbol, tie: use, strength }) => {
    if (!path.endsWith("_test.go") || !symbol || symbol.owner || !/^(TestMain|init)$/.test(symbol.name)) return [];
    const reason = `runs with ${symbol.name} of ${nameOf(path)}, which ${use ? describeTie(use) : "changed"}`;
    return tie((test) => test !== path && dirOf(test) === dirOf(path) && test.endsWith("_test.go"), reason, strength);
  });
  const ofPython = changes
    .filter(({ path, isWhole }) => isWhole && nameOf(path) === "__init__.py" && isTest(path))
    .flatMap(({ path }) =>
      tie((test) => isWithin(test, dirOf(path)) && test.endsWith(".py"), `runs with ${path}, which changed`, 1),
    );
  return [...ofGo, ...ofPython];
}
