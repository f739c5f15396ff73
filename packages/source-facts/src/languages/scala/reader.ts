import type { ImportFact, ImportTarget, SourceTree } from "@project-map/core-model";
import type { Collector } from "../../tree-sitter/collector.js";
import { defineReader } from "../../tree-sitter/define-reader.js";
import { fieldText, type Node } from "../../tree-sitter/nodes.js";
import { textWithoutComments } from "../../tree-sitter/not-code.js";
import { finishJvm, importJvm, resolveJvm } from "../java/jvm.js";
import { samePackage } from "../java/same-package.js";
import query from "./declarations.scm?raw";
import { scalaAnnotations } from "./routes/annotations.js";

/** Each clause opens a package inside the last. One with a body is the file's only if nothing stands beside it. */
function packagesOf(root: Node): string[] {
  const hasOthers = root.namedChildren.some(({ type }) => type.endsWith("_definition"));
  const names = root.namedChildren
    .filter((node) => node.type.startsWith("package_") && !(hasOthers && node.childForFieldName("body")))
    .map((clause) => fieldText(clause, "name"));
  return names.map((_, at) => names.slice(0, at + 1).join("."));
}

/** `import a.{B, C => D}, e._` is three imports. */
function readImport(node: Node, out: Collector): void {
  const packages = packagesOf(node.tree.rootNode);
  const clauses = textWithoutComments(node)
    .replace(/^import\s+|_root_\./g, "")
    .matchAll(/([^\s,{}][^,{}]*)(?:\{([^{}]*)\})?/g);
  for (const [, path = "", selectors = ""] of clauses) {
    for (const selector of selectors.split(",")) {
      const [name = "", as] = (path.trim() + selector.trim()).split(/(?<!\s)(?:\s*=>\s*|\s+as\s+)/);
      if (as === "_" || name.endsWith(".")) continue;
      const specifier = name.replace(/\.(_|given\b.*)$/, ".*");
      importJvm(specifier, out, as);
      // An import may start from any package that the file has opened.
      out.import(specifier, { names: packages.map((opened) => `${opened}.${specifier}`) });
    }
  }
}

/** Only an object's `main` is static. */
function hasMain({ symbols }: Collector): boolean {
  const isObject = (owner: string | undefined): boolean =>
    symbols.some(({ name, signature }) => name === owner?.split(".").at(-1) && /\bobject /.test(signature));
  return symbols.some(
    ({ signature, owner }) => /^main\(\w+: ?Array\[String\]\)/.test(signature) && (!owner || isObject(owner)),
  );
}

function finish(root: Node, out: Collector): void {
  out.entry ||= hasMain(out);
  out.entry ||= out.symbols.some(({ bases }) => bases?.some((base) => /^(IO|ZIO)?App(Default|\.Simple)?$/.test(base)));
  finishJvm(root, packagesOf(root).at(-1), out, scalaAnnotations);
}

function resolve(imported: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const inside = (imported.names ?? []).flatMap((specifier) => resolveJvm({ specifier }, from, tree));
  const own = inside.filter(({ kind }) => kind !== "package");
  if (own.length > 0) return own;
  // What starts with a capital is an object that is already in scope.
  return /^(scala\.|[A-Z])/.test(imported.specifier) ? [] : resolveJvm(imported, from, tree);
}

export const scala = defineReader({
  grammar: "scala",
  syntax: "slash",
  declarations: {
    query,
    // `private[shop]` is visible throughout that package.
    isPublic: ({ modifiers }) => !modifiers.some((modifier) => /^(private|protected)(\[this\])?$/.test(modifier)),
    captures: { directive: readImport },
  },
  finish,
  resolve,
  implied: samePackage,
});
