import type { Collector } from "../../tree-sitter/collector.js";
import type { Node } from "../../tree-sitter/nodes.js";
import { textWithoutComments } from "../../tree-sitter/not-code.js";

interface Use {
  readonly path: readonly string[];
  readonly alias?: string;
}

/** Each name below a longer path would repeat all of it. */
const MAX_SEGMENTS = 64;

/** `a::{b, c::d as e}` as `a::b` and `a::c::d`. */
function flatten(tree: string): Use[] {
  const uses: Use[] = [];
  const prefixes: string[][] = [[]];
  for (const [, text = "", end] of tree.matchAll(/([^{},]*)([{},]|$)/g)) {
    const [written = "", alias] = text.trim().split(/(?<!\s)\s+as\s+/);
    const own = written
      .split("::")
      .map((segment) => segment.trim())
      .filter((segment) => segment !== "");
    const path = [...(prefixes.at(-1) ?? []), ...own];
    if (path.length > MAX_SEGMENTS) break;
    if (end === "{") prefixes.push(path);
    else if (own.length > 0)
      uses.push({ path: path.length > 1 && written === "self" ? path.slice(0, -1) : path, alias });
    if (end === "}") prefixes.pop();
  }
  return uses;
}

/** Rewrites a path that is relative to an inline module as one that is relative to the file. */
function fromFile(path: readonly string[], modules: readonly string[]): readonly string[] {
  if (modules.length === 0 || (path[0] !== "self" && path[0] !== "super")) return path;
  const rest = path.filter((segment) => segment !== "self" && segment !== "super");
  const depth = modules.length - path.filter((segment) => segment === "super").length;
  return depth >= 0 ? ["self", ...modules.slice(0, depth), ...rest] : [...Array(-depth).fill("super"), ...rest];
}

export function readUse(node: Node, modules: readonly string[], isPublic: boolean, out: Collector): void {
  for (const use of flatten(textWithoutComments(node.childForFieldName("argument")))) {
    const path = fromFile(use.path, modules);
    const last = path.at(-1) ?? "";
    if (path.length === 1) out.import(last, { bindings: [{ name: "*", as: use.alias ?? last }], reexport: isPublic });
    else {
      const bindings = [{ name: last, as: use.alias }];
      out.import(path.slice(0, -1).join("::"), { names: last === "*" ? [] : [last], bindings, reexport: isPublic });
    }
    if (isPublic && last !== "*") {
      out.declare(node, { name: use.alias ?? last, kind: "reexport", exported: true, doc: undefined });
    }
  }
}
