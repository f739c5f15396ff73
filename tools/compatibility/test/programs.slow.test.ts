import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { makeTree, readText } from "@project-map/test-support";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { FIXTURES, openBuild, WORKSPACE } from "./support/build.js";
import { observe, SURFACES } from "./support/observe.js";

const COMPILER_OPTIONS = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.Preserve,
  lib: ["lib.es2022.d.ts"],
  types: ["node"],
};
const build = openBuild(WORKSPACE);

/** A release may add a member to a union of strings, and a field to a result, so neither counts as a difference. */
const HELPERS = `
type Widen<T> = T extends string ? string
  : T extends (...args: infer A) => infer R ? (...args: { [K in keyof A]: Passed<A[K]> }) => Widen<R>
  : T extends Promise<infer R> ? Promise<Widen<R>>
  : T extends object ? { [K in keyof T]: Widen<T[K]> } : T;
// A callback among the options is given results, which may grow in the same way.
type Listener<T> = T extends (...args: infer A) => infer R ? (...args: { [K in keyof A]: Widen<A[K]> }) => R : T;
type Passed<T> = T extends { onPatch?: unknown } ? { [K in keyof T]: K extends "onPatch" ? Listener<T[K]> : T[K] } : T;
type Whole<T> = T extends object ? { [K in keyof T]-?: Whole<T[K]> } : T;
// A report is made from a result that the same release gave, so its first parameter grows with that result.
type Report<T, Now> = [T, Now] extends [(result: never, ...rest: infer A) => infer R, (result: infer Given, ...rest: never) => unknown]
  ? (result: Given, ...rest: A) => R : never;
declare function fits<Wanted, Given extends Wanted>(): void;
`;

/** What a program makes must still be accepted, and what it is given must still hold all that it did. */
function checkType(name: string): string {
  const [was, is] = [`Was.${name}`, `Is.${name}`];
  if (/(Options|Model)$/.test(name)) return `fits<${is}, Passed<${was}>>(); fits<keyof ${is}, keyof ${was}>();`;
  if (/(Code|Kind|Mode)$/.test(name)) return `fits<${is}, ${was}>();`;
  return `fits<Widen<${was}>, ${is}>(); fits<Widen<Whole<${was}>>, Whole<${is}>>();`;
}

function checkExport({ name, flags }: { name: string; flags: ts.SymbolFlags }): string {
  const [was, is] = [`typeof Was.${name}`, `typeof Is.${name}`];
  if (flags & ts.SymbolFlags.Class)
    return `${checkType(name)} fits<ConstructorParameters<${is}>, ConstructorParameters<${was}>>();`;
  if (name.startsWith("report"))
    return `fits<Report<${was}, ${is}>, ${is}>(); fits<Widen<Parameters<${was}>[0]>, Parameters<${is}>[0]>();`;
  return flags & ts.SymbolFlags.Value ? `fits<Widen<${was}>, ${is}>();` : checkType(name);
}

function listExports(path: string) {
  const program = ts.createProgram([path], COMPILER_OPTIONS);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(path) as ts.SourceFile) as ts.Symbol;
  return checker
    .getExportsOfModule(module)
    .map((alias) => ({ name: alias.name, flags: checker.getAliasedSymbol(alias).flags }));
}

describe.each(readdirSync(FIXTURES))("a program written against %s", (release) => {
  const home = join(FIXTURES, release);

  const surfaces = SURFACES.filter((surface) => existsSync(join(home, `${surface}.txt`)));
  test.each(surfaces)("finds all that it knew of the %s", async (surface) => {
    const kept = new Set(await observe(build, surface));
    const promised = readText(home, `${surface}.txt`).trimEnd().split(/\r?\n/);
    expect(promised.filter((line) => !kept.has(line))).toEqual([]);
  });

  const entries = ["index", "host"].filter((entry) => existsSync(join(home, `types/${entry}.d.ts`)));
  test.each(entries)("still compiles against %s.d.ts", (entry) => {
    const [was, is] = [join(home, "types", entry), join(build.dist, entry)];
    const exported = listExports(`${was}.d.ts`);
    expect(exported).not.toEqual([]);
    const source = [
      `import type * as Was from ${JSON.stringify(`${was}.js`)};`,
      `import type * as Is from ${JSON.stringify(`${is}.js`)};`,
      HELPERS,
      ...exported.map(checkExport),
    ].join("\n");
    const program = ts.createProgram([join(makeTree({ "check.ts": source }), "check.ts")], COMPILER_OPTIONS);
    const errors = ts.getPreEmitDiagnostics(program);
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"))).toEqual([]);
  });
});
