import type { Node, Tree } from "./tree.js";

const LISTING = /^([^:]+): (.+?)(?: and more)?\.?$/;
/** Before a list of names, these say only that the directory is not empty. */
const EMPTY_TITLE = /^(Source|Files)$/;

/** What a directory's role says that its name, its contents and the root's role do not. */
export function roleOf({ data, root }: Tree, dir: Node): string | undefined {
  const role = data.pairs[dir.id]?.role;
  if (!role || (dir !== root && role === data.pairs[root.id]?.role)) return undefined;
  const [, title = "", list = ""] = LISTING.exec(role) ?? [];
  const names = list.split(", ");
  if (EMPTY_TITLE.test(title)) return undefined;
  const held = new Set(dir.children.map(({ name, kind }) => (kind === "directory" ? `${name}/` : name)));
  if (!names.every((name) => held.has(name))) return role;
  return title.toLowerCase().startsWith(dir.name.toLowerCase()) && !title.includes(" ") ? undefined : title;
}

/** A directory's role, or the first sentence of a file's own comment. */
export const purposeOf = (tree: Tree, node: Node): string | undefined =>
  roleOf(tree, node) ?? tree.data.outlines[node.id]?.doc;
