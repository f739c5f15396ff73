import { extensionOf, joinPath } from "@project-map/core-model";
import { inline, quotePath } from "@project-map/renderer";
import type { Diagnostic, DiagnosticCode } from "../base/diagnostic.js";
import type { CachedFile } from "../cache/shard.js";
import { maxBytesOf } from "../parser/read-facts.js";
import type { Subtree } from "../pipeline/scan.js";
import type { Survey } from "../pipeline/survey.js";

function about(code: DiagnosticCode, path: string, predicate: string): Diagnostic {
  return { code, path, message: `${quotePath(path)} ${predicate}` };
}

function warnOfFile(path: string, { problem, unparsed }: CachedFile): Diagnostic[] {
  if (unparsed === "unreadable")
    return [about("unreadable-file", path, "cannot be read, so it is only named. Check its permissions.")];
  if (unparsed === "too-large")
    return [about("file-too-large", path, `is over the ${maxBytesOf(path) >> 20} MiB limit, so it is only named.`)];
  // A file without an extension may well be a compiled program.
  if (unparsed === "binary" && extensionOf(path) !== "") {
    const remedy = "Save it as UTF-8, or add it to `ignore`.";
    return [about("not-text", path, `is binary, or UTF-16 without a BOM, so it is only named. ${remedy}`)];
  }
  return problem
    ? [about("parse-error", path, `did not parse (${inline(problem)}). It is listed with what could be recovered.`)]
    : [];
}

function warnOfClosed({ closed }: Subtree): Diagnostic[] {
  return closed.map((dir) => ({
    code: "unreadable-directory",
    path: dir,
    message: `${quotePath(`${dir}/`)} cannot be read, so it is left out. Check its permissions.`,
  }));
}

export function warnOfMissingPath(path: string): Diagnostic {
  const predicate = "does not exist, and the maps do not list it. Paths are relative to the current directory.";
  return about("path-not-found", path, predicate);
}

export function warnOfChangedFiles({ delta, scans }: Survey): Diagnostic[] {
  return [
    ...delta.files.flatMap(({ path, after }) => (after ? warnOfFile(path, after) : [])),
    ...(delta.vanished.length > 0 ? scans.flatMap(warnOfClosed) : []),
  ];
}

export function warnOfAllFiles({ scans, cache }: Survey): Diagnostic[] {
  const dirs = scans.flatMap(({ listings }) => listings.map(({ dir }) => dir));
  return [
    ...dirs.flatMap((dir) =>
      [...cache.get(dir).files.values()].flatMap((record) => warnOfFile(joinPath(dir, record.name), record)),
    ),
    ...scans.flatMap(warnOfClosed),
    ...scans.flatMap(({ undecodable }) =>
      undecodable.map((path) =>
        about("undecodable-name", path, "is left out, because its name is not UTF-8. Rename it."),
      ),
    ),
  ];
}
