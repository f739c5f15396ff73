import { dirname, join } from "node:path";
import ts from "typescript";

const OPTIONS: ts.CompilerOptions = {
  allowJs: true,
  strict: true,
  jsx: ts.JsxEmit.Preserve,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  types: [],
};

/**
 * One program of all the files, so that a search for references crosses packages. Each file's imports are resolved with
 * the `baseUrl` and `paths` of its nearest tsconfig. `aliases` maps further specifiers to files.
 */
export function openService(
  root: string,
  files: readonly string[],
  aliases: Readonly<Record<string, string>>,
): ts.LanguageService {
  const extraPaths = Object.fromEntries(Object.entries(aliases).map(([name, file]) => [name, [join(root, file)]]));
  const byConfig = new Map<string | undefined, ts.CompilerOptions>();
  const optionsFor = (file: string): ts.CompilerOptions => {
    const config = ts.findConfigFile(dirname(file), (path) => path.startsWith(root) && ts.sys.fileExists(path));
    const known = byConfig.get(config);
    if (known) return known;
    const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => {} };
    const own = config === undefined ? {} : ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options;
    const options = { pathsBasePath: root, ...own, ...OPTIONS, paths: { ...own?.paths, ...extraPaths } };
    byConfig.set(config, options);
    return options;
  };
  return ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => OPTIONS,
    getCurrentDirectory: () => root,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    getProjectVersion: () => "1",
    getScriptFileNames: () => files.map((file) => join(root, file)),
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
    resolveModuleNameLiterals: (literals, file) => {
      const options = optionsFor(file);
      return literals.map(({ text }) => ts.resolveModuleName(text, file, options, ts.sys));
    },
  });
}
