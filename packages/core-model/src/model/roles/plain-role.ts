import { compareText, nameOf, pathBelow } from "../../paths.js";
import { magnitude } from "../counts.js";
import { KIND_WEIGHT, type RankedFile } from "../rank-files.js";
import type { DirectoryInput, DirectoryKind } from "../types.js";

const MAIN_NAMES = 3;
const KIND_NAMES: Readonly<Record<DirectoryKind, string>> = {
  product: "Source",
  tooling: "Tooling",
  docs: "Documentation",
  examples: "Examples",
  tests: "Tests",
  migrations: "Migrations",
  locales: "Locales",
  generated: "Generated code",
};

/** The kind of directory and its main names. They are sorted, so that a change of rank moves nothing. */
export function plainRoleOf(
  { dir, children, folded }: DirectoryInput,
  files: readonly RankedFile[],
  kind: DirectoryKind,
): string {
  const hasOwnCode = files.some(({ isProduct }) => isProduct);
  const hasCode = hasOwnCode || children.some(({ region }) => region.files > 0);
  const joined = children.flatMap(({ repositories = [] }) =>
    repositories.map((each) => `${pathBelow(each.dir, dir)}/`),
  );
  if (joined.length > 0 && !hasOwnCode && children.every((child) => child.repositories ?? child.region.files === 0))
    return `Repositories: ${joined.slice(0, MAIN_NAMES).join(", ")}${joined.length > MAIN_NAMES ? " and more" : ""}`;
  const ranked = [
    // Tests beside the code are no part of it.
    ...files.filter(({ area }) => !hasOwnCode || area !== "test").map(({ name, weight }) => ({ name, weight })),
    // By the number of files, since an ancestor's map may not depend on their sizes.
    ...children.map((child) => ({
      name: `${nameOf(child.dir)}/`,
      weight: KIND_WEIGHT.markup + 1 + 2 * magnitude(child.region.files),
    })),
    ...folded.map(({ name }) => ({ name: `${name}/`, weight: 0 })),
  ].sort((a, b) => b.weight - a.weight || compareText(a.name, b.name));
  const names = ranked.slice(0, MAIN_NAMES).map(({ name }) => name);
  const title = kind === "product" && !hasCode ? "Files" : KIND_NAMES[kind];
  if (names.length === 0) return "Empty";
  return `${title}: ${names.sort().join(", ")}${ranked.length > MAIN_NAMES ? " and more" : ""}`;
}
