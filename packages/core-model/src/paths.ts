// Paths are relative to the root, use `/`, and the root itself is `.`.

export const ROOT = ".";
export const INDEX_NAME = ".pi-map.index.md";
export const MAP_NAME = ".pi-map.md";

export function joinPath(dir: string, name: string): string {
  return dir === ROOT ? name : `${dir}/${name}`;
}

export function dirOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? ROOT : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** The name up to its first dot, not counting a leading one: `session` for `src/session.test.ts`. */
export function stemOf(path: string): string {
  const name = nameOf(path);
  const dot = name.indexOf(".", 1);
  return dot < 0 ? name : name.slice(0, dot);
}

/** The name without its extension: `order.service` for `src/order.service.ts`. */
export function baseNameOf(path: string): string {
  return nameOf(path).replace(/(?<=.)\.[^.]*$/, "");
}

/** The lower-case text after the last dot, or "" for `Makefile` and `.gitignore`. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  return dot > path.lastIndexOf("/") + 1 ? path.slice(dot + 1).toLowerCase() : "";
}

/** From the parent up to the root; empty for the root. */
export function ancestorsOf(path: string): string[] {
  const ancestors: string[] = [];
  for (let dir = path; dir !== ROOT; ) {
    dir = dirOf(dir);
    ancestors.push(dir);
  }
  return ancestors;
}

/** True for the directory itself too. */
export function isWithin(path: string, dir: string): boolean {
  return dir === ROOT || path === dir || (path.startsWith(dir) && path[dir.length] === "/");
}

/** The part of `path` below `dir`, which must hold it. */
export function pathBelow(path: string, dir: string): string {
  if (path === dir) return ROOT;
  return dir === ROOT ? path : path.slice(dir.length + 1);
}

/** A path in the repository at `dir`, as the project above it writes it. */
export function fromAbove(dir: string, path: string): string {
  return path === ROOT ? dir : joinPath(dir, path);
}

/** Applies a relative path with `.` and `..` to a directory; undefined if it leaves the root. */
export function resolvePath(dir: string, relative: string): string | undefined {
  const segments = dir === ROOT ? [] : dir.split("/");
  for (const segment of relative.split("/")) {
    if (segment === "..") {
      if (segments.pop() === undefined) return undefined;
    } else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/") || ROOT;
}

export function indexPathOf(dir: string): string {
  return joinPath(dir, INDEX_NAME);
}

export function mapPathOf(dir: string): string {
  return joinPath(dir, MAP_NAME);
}

export function isArtifactPath(path: string): boolean {
  if (!path.endsWith(".md")) return false;
  const name = nameOf(path);
  return name === INDEX_NAME || name === MAP_NAME;
}

/** Orders by UTF-16 code unit, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}
