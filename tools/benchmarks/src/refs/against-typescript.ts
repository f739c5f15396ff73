import { join, relative } from "node:path";
import { refs } from "@project-map/core";
import { areaOfFile } from "@project-map/source-facts";
import ts from "typescript";
import { listWithGit } from "../support/git.js";
import { sample } from "./sample.js";

/** Counts of pairs of an export and another file. */
export interface Agreement {
  exports: number;
  expected: number;
  found: number;
  certain: number;
  certainAndExpected: number;
  readonly disagreements: string[];
}

const SCRIPT = /\.[cm]?[jt]sx?$/;

/** One program of all tracked scripts, with the `paths` of the root's tsconfig and those that are given. */
function openService(root: string, files: readonly string[], paths: Record<string, string[]>): ts.LanguageService {
  const own = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config?.compilerOptions?.paths;
  const options: ts.CompilerOptions = {
    allowJs: true,
    jsx: ts.JsxEmit.Preserve,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
    baseUrl: root,
    paths: { ...own, ...paths },
  };
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getCurrentDirectory: () => root,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getScriptFileNames: () => files.map((file) => join(root, file)),
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
  });
}

/** The names that a file both declares and exports, as TypeScript sees them. */
function listExports(program: ts.Program, source: ts.SourceFile | undefined): ts.Identifier[] {
  const checker = program.getTypeChecker();
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : []).flatMap((exported) => {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const name = ts.getNameOfDeclaration(symbol.declarations?.[0]);
    return name && ts.isIdentifier(name) && name.getSourceFile() === source ? [name] : [];
  });
}

export async function compareWithTypeScript(
  root: string,
  size: number,
  paths: Record<string, string[]> = {},
): Promise<Agreement> {
  const files = listWithGit(root, "ls-files").filter((file) => SCRIPT.test(file));
  const service = openService(root, files, paths);
  const program = service.getProgram() as ts.Program;
  const exports = files
    .filter((file) => /\.tsx?$/.test(file) && areaOfFile(file) === "product")
    .flatMap((file) => listExports(program, program.getSourceFile(join(root, file))).map((node) => ({ file, node })));
  const result: Agreement = { exports: 0, expected: 0, found: 0, certain: 0, certainAndExpected: 0, disagreements: [] };
  for (const { file, node } of sample(exports, size, (each) => `${each.file} ${each.node.text}`)) {
    const others = (all: readonly string[]): Set<string> =>
      new Set(all.filter((path) => path !== file && SCRIPT.test(path)));
    const references = service.getReferencesAtPosition(join(root, file), node.getStart()) ?? [];
    const expected = others(references.map(({ fileName }) => relative(root, fileName)));
    const { uses } = await refs({ cwd: root, name: node.text, definedIn: file });
    const listed = others(uses.map(({ path }) => path));
    const certain = others(uses.filter((use) => use.certain).map(({ path }) => path));
    const missed = [...expected].filter((path) => !listed.has(path));
    const wrong = [...certain].filter((path) => !expected.has(path));
    result.exports++;
    result.expected += expected.size;
    result.found += expected.size - missed.length;
    result.certain += certain.size;
    result.certainAndExpected += certain.size - wrong.length;
    result.disagreements.push(
      ...missed.map((path) => `missed ${node.text} of ${file} in ${path}`),
      ...wrong.map((path) => `wrongly certain of ${node.text} of ${file} in ${path}`),
    );
  }
  return result;
}
