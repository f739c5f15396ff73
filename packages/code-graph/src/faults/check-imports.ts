// Imports of a file or a name that the change took away, or that it wrote and that never existed.
import { extensionOf, type ImportBinding, type ImportFact, type ImportTarget, stemOf } from "@project-map/core-model";
import { familyOf } from "@project-map/source-facts";
import type { CodeFile } from "../files/code-file.js";
import { isDeclaration } from "../modules/scopes.js";
import { type Change, describeFate, type Fault, listOf, type State } from "./change.js";
import { isDependency, isInManifest, mayBeGenerated } from "./explained.js";
import { placeOfImport } from "./import-lines.js";
import { lacksExport } from "./lacking-export.js";
import { isUnsound, linesOf } from "./marks.js";

type Own = Exclude<ImportTarget, { kind: "package" }>;

interface Lack {
  /** Set where the file is there, and a name is missing from it. */
  readonly binding?: ImportBinding;
  readonly message: string;
  readonly missingFrom?: string;
  readonly gone?: string;
}

const lastStepOf = ({ specifier }: ImportFact): string => /([\w-]+)(?:\.[cm]?[jt]sx?)?\W*$/.exec(specifier)?.[1] ?? "";

async function ownTargets(code: State, path: string, imported: ImportFact, binding?: ImportBinding): Promise<Own[]> {
  const asked = imported.names && binding ? { ...imported, names: [binding.name] } : imported;
  return (await code.scopes.targetsOf(path, asked)).filter((target): target is Own => target.kind !== "package");
}

function isGone({ now }: Change, { kind, path }: Own): boolean {
  return kind === "file" ? !now.codebase.has(path) : now.codebase.tree.filesIn(path).length === 0;
}

/** Whether the earlier tree had a like import that led nowhere, in this file or one that the code may have come from. */
async function wasLacking(change: Change, imported: ImportFact, binding: ImportBinding | undefined): Promise<boolean> {
  const { earlier, edits } = change;
  const step = lastStepOf(imported);
  const holders = await earlier.codebase.holding(binding?.name === "default" || !binding ? step : binding.name);
  for (const path of new Set([...edits.keys(), ...holders.slice(0, 200)])) {
    for (const other of (await earlier.codebase.facts(path)).imports) {
      if (lastStepOf(other) !== step || (other.specifier !== imported.specifier && !other.specifier.startsWith(".")))
        continue;
      const same = binding && other.bindings?.find(({ name }) => name === binding.name);
      if (
        binding
          ? same && !(await isGiven(earlier, path, other, same))
          : (await ownTargets(earlier, path, other)).length === 0
      )
        return true;
    }
  }
  return false;
}

async function isGiven(code: State, path: string, imported: ImportFact, binding: ImportBinding): Promise<boolean> {
  const meanings = await code.scopes.follow(path, imported, binding);
  const isHidden = (await code.scopes.rulesOf(path))?.hasAssignedMethods === true;
  return meanings.some(
    (each) => !isDeclaration(each) || each.symbol.exported || each.symbol.default === true || !isHidden,
  );
}

function describeGone({ earlier, edits }: Change, imported: string, { kind, path }: Own): Lack {
  const where = describeFate(path, edits.keys(), earlier.codebase);
  return { message: `Imports ${imported}, but ${path}${kind === "file" ? "" : "/"} ${where}.`, gone: path };
}

async function checkFile(change: Change, file: CodeFile, imported: ImportFact): Promise<Lack | undefined> {
  const { now, earlier, edits } = change;
  const { path, rules } = file;
  const { specifier, bindings = [] } = imported;
  const isNamespace = rules.visibility && rules.hasOverloads && bindings.some(({ name }) => name === "*");
  if (isNamespace) return undefined;
  const old = await ownTargets(earlier, path, imported);
  const gone = old.find((target) => isGone(change, target));
  const resolve = async (other: string): Promise<string | undefined> =>
    (await ownTargets(now, path, { specifier: other }))[0]?.path;
  const local = await rules.checks?.localImport?.(imported, path, now.codebase.tree, resolve);
  // The folder of a package that is gone may stay for the packages below it.
  const paths = local?.paths.filter((other) => other !== gone?.path || gone.kind === "file") ?? [];
  const isBuilt =
    gone?.kind === "directory" &&
    now.codebase.unlistedIn(gone.path).some((name) => extensionOf(name) === extensionOf(path));
  if (isBuilt || (await now.codebase.mayExist(paths))) return undefined;
  if (gone) {
    const first = /[\w-]+(\/[\w-]+)?/.exec(specifier)?.[0] ?? "";
    const isReplaced =
      !specifier.startsWith(".") && first.split("/").some((word) => !local && isInManifest(change, word));
    const isInstalled =
      rules.checks?.importsInstalledAlike &&
      !local &&
      !specifier.startsWith(".") &&
      (await isDependency(now.codebase, first));
    if (isReplaced || isInstalled || (gone.kind === "file" && (await now.codebase.mayExist([gone.path]))))
      return undefined;
    return describeGone(change, specifier, gone);
  }
  const isWritten =
    edits.has(path) && !(await earlier.codebase.facts(path)).imports.some((each) => each.specifier === specifier);
  if (old.length > 0) {
    // A type that its file no longer declares, where an import names the type and not the file.
    const holder = old.find((target) => edits.has(target.path));
    const isLost = holder && !isUnsound(await now.resolver.files.open(holder.path));
    return isLost ? { message: `Imports ${specifier}, which ${holder.path} no longer declares.` } : undefined;
  }
  if (!isWritten || !local || (await wasLacking(change, imported, undefined))) return undefined;
  // A file that is not read, or that lies in a folder without maps, may declare a type that no file is named after.
  const isType = !/[./]/.test(specifier[0] ?? "") && rules.visibility && /^[A-Z]/.test(lastStepOf(imported));
  for (const other of isType ? await now.codebase.holding(lastStepOf(imported)) : [])
    if (!edits.has(other) && (familyOf(other) !== familyOf(path) || !now.codebase.isMapped(other))) return undefined;
  return { message: `Imports ${specifier}, which does not exist.` };
}

async function checkName(
  change: Change,
  file: CodeFile,
  imported: ImportFact,
  binding: ImportBinding,
): Promise<Lack | undefined> {
  const { now, earlier, edits } = change;
  const { path, rules } = file;
  const { name } = binding;
  const [target, other] = await ownTargets(now, path, imported, binding);
  // Where an import names a type, what is missing is found as a missing file.
  const namesFile = rules.hasModuleValues || rules.separatesNames;
  if (!target || other || !(await lacksExport(now.resolver, target, name, file))) return undefined;
  // Where a module is gone, the import falls back on the one above it.
  const gone = (await ownTargets(earlier, path, imported, binding)).find((each) => isGone(change, each));
  if (gone && rules.separatesNames && (await mayBeGenerated(change, stemOf(gone.path), path))) return undefined;
  if (gone && rules.checks?.hasModulesAsNames && stemOf(gone.path) === name)
    return { ...describeGone(change, name, gone), binding };
  const wasGiven = await isGiven(earlier, path, imported, binding);
  const isWritten =
    edits.has(path) &&
    namesFile &&
    (!rules.hasAssignedMethods || /^export\s/m.test(now.codebase.text(target.path).text));
  if (!wasGiven && (!isWritten || (await wasLacking(change, imported, binding)))) return undefined;
  const [lost, lacking] = rules.hasAssignedMethods
    ? ["no longer exports", "does not export"]
    : ["no longer has", "does not have"];
  const what = name === "default" ? "the default export" : name;
  const message = `Imports ${what}, which ${target.path} ${wasGiven ? lost : lacking}`;
  const lines = linesOf(now.resolver, file);
  const uses = file
    .named(binding.as ?? name)
    .flatMap(({ term }) =>
      term.kind === "name" && term.role !== "import" && term.receiver === undefined ? lines.lineAt(term.at) : [],
    );
  const on = [...new Set(uses)].sort((a, b) => a - b);
  return {
    binding,
    message:
      on.length > 0 ? `${message}, and uses it on line${on.length > 1 ? "s" : ""} ${listOf(on)}.` : `${message}.`,
    ...(!wasGiven && { missingFrom: target.path }),
  };
}

async function findLacks(change: Change, path: string, imported: ImportFact): Promise<Lack[]> {
  const { now } = change;
  const open = (): Promise<CodeFile> => now.resolver.files.open(path);
  if ((await ownTargets(now, path, imported)).length === 0) {
    const lack = await checkFile(change, await open(), imported);
    return lack ? [lack] : [];
  }
  const lacks: Lack[] = [];
  for (const binding of imported.bindings ?? []) {
    if (binding.name === "*" || (await isGiven(now, path, imported, binding))) continue;
    const lack = await checkName(change, await open(), imported, binding);
    if (lack) lacks.push(lack);
  }
  return lacks;
}

/** Of a file that was not edited, only the imports that led to one of the `sources` are looked at. */
export async function checkImports(change: Change, path: string, sources: ReadonlySet<string>): Promise<Fault[]> {
  const { now, earlier, edits } = change;
  const faults: Fault[] = [];
  for (const imported of (await now.scopes.rulesOf(path)) ? (await now.codebase.facts(path)).imports : []) {
    await now.codebase.pause();
    // A bundler gives what it likes for a specifier with a query or a loader.
    if (imported.entry || /[?!*]./.test(imported.specifier)) continue;
    if (!edits.has(path) && !(await ownTargets(earlier, path, imported)).some((each) => sources.has(each.path)))
      continue;
    for (const { binding, ...lack } of await findLacks(change, path, imported)) {
      const line = placeOfImport(now.resolver, await now.resolver.files.open(path), imported, binding);
      const name = binding?.name ?? /(?:[.\\](?=[A-Z])|::)(\w+)$/.exec(imported.specifier)?.[1];
      const holder = (await now.scopes.rulesOf(path))?.holderOfImport?.(imported, now.codebase.tree)?.bindings?.[0]
        ?.name;
      const isMade = async (word: string | undefined): Promise<boolean> =>
        word !== undefined && mayBeGenerated(change, word, path);
      if (line !== undefined && !(await isMade(name)) && !(await isMade(holder)))
        faults.push({ path, line, kind: "import", ...lack });
    }
  }
  return faults;
}
