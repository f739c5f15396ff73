import type { UnparsedReason } from "../facts.js";
import type { FileKind } from "../file-traits.js";
import { compareText, extensionOf } from "../paths.js";
import type { RankedFile } from "./rank-files.js";
import type { FileGroup } from "./types.js";

/** This many files that differ only in their numbers are one family. */
const FAMILY_SIZE = 5;
const PAIRED_TESTS = "tests named after their source";
const HOUSEKEEPING =
  /^(licen[sc]e|copying|notice|authors|contributors|changelog|changes|history|news|code[-_]of[-_]conduct|security)\b/i;

const UNPARSED_LABELS: Readonly<Record<UnparsedReason, string>> = {
  binary: "binary",
  minified: "minified",
  generated: "generated",
  "too-large": "too large to parse",
  unreadable: "unreadable",
  symlink: "symlinks",
};

const KIND_LABELS: Readonly<Record<FileKind, string>> = {
  source: "settings",
  manifest: "settings",
  config: "settings",
  secret: "settings",
  lock: "lock files",
  document: "other files",
  other: "other files",
  markup: "markup and styles",
  asset: "assets",
};

export function isProjectRecord(name: string): boolean {
  return HOUSEKEEPING.test(name);
}

function familyOf(name: string): string {
  return /^\d{3,}/.test(name) ? `[0-9]*.${extensionOf(name)}` : name.replace(/\d+([._-]\d+)*/g, "*");
}

/** The label of the line that a file shares with others, or undefined if it earns its own. */
function labelOf(file: RankedFile): string | undefined {
  if (file.facts.unparsed) return UNPARSED_LABELS[file.facts.unparsed];
  if (file.bulk) return file.bulk;
  if (file.isCode || (file.kind === "config" && file.routes?.length)) return undefined;
  if (file.kind === "source" && file.area === "test")
    return file.edges.some(({ relation }) => relation === "test") ? PAIRED_TESTS : undefined;
  if ((file.kind === "document" || file.kind === "other") && isProjectRecord(file.name)) return "project records";
  if (file.kind === "document") return undefined;
  return KIND_LABELS[file.kind];
}

/** Splits ranked files into those with a line of their own and groups of look-alikes. */
export function groupFiles(
  files: readonly RankedFile[],
  isDescribed: (name: string) => boolean,
): { single: RankedFile[]; groups: FileGroup[] } {
  const familySizes = new Map<string, number>();
  for (const { name } of files) familySizes.set(familyOf(name), (familySizes.get(familyOf(name)) ?? 0) + 1);
  const single: RankedFile[] = [];
  const groups = new Map<string, string[]>();
  const described = new Set<string>();
  for (const file of files) {
    const family = familyOf(file.name);
    // A family's best file is described, and stands for the rest.
    const isRepeat = described.has(family) && (familySizes.get(family) ?? 0) >= FAMILY_SIZE;
    const label = labelOf(file) ?? (isRepeat ? family : undefined);
    if (label === undefined || isDescribed(file.name)) {
      single.push(file);
      described.add(family);
    } else if (groups.has(label)) groups.get(label)?.push(file.name);
    else groups.set(label, [file.name]);
  }
  const dotFilesLast = (a: string, b: string): number =>
    Number(a[0] === ".") - Number(b[0] === ".") || compareText(a, b);
  return {
    single,
    groups: [...groups].map(([label, names]) => ({
      label,
      names: names.sort(dotFilesLast),
      isNamedElsewhere: label === PAIRED_TESTS,
    })),
  };
}
