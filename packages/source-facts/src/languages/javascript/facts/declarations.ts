import type * as t from "@babel/types";
import type { ImportFact, SymbolFact, SymbolKind } from "@project-map/core-model";
import { nameIn, type Script, unwrap } from "../syntax/script.js";
import type { Span } from "../syntax/spans.js";
import { findRequired } from "./bindings.js";
import { readCommentBefore } from "./comments.js";
import { listBases, listMarks, signClass, signFunction, signType, signVariable } from "./signatures.js";

/** A symbol before it is known whether, and under which names, the file exports it. */
export interface Declared extends Omit<SymbolFact, "exported"> {
  /** The declaration or the initial value, where keys and members are found. */
  readonly node?: t.Node;
  /** For a re-export, the import that it exports. */
  readonly reexports?: ImportFact;
}

/** The statement or property that holds a declaration: it gives the lines and has the doc comment above it. */
export type Place = Pick<t.Node, "start" | "end">;

/** Calls whose result is used like the function they are given. */
const FUNCTION_WRAPPER = /(?:^|\.)(?:memo|forwardRef|observer|memoize|cache|once|debounce|throttle)$/;
const DECLARATION_HEAD =
  /^(export\s+(?:default\s+)?)?(?:(?:declare|abstract|async|const(?= enum))\s+){0,4}(function|class|enum|interface|type|namespace|const|let|var)[\s*]+([\p{L}_$][\p{L}\p{N}_$]*)(\s*=\s*(?:async\s*)?(?:\(|function\b))?/mu;
const KINDS: Readonly<Record<string, SymbolKind>> = {
  function: "function",
  class: "class",
  enum: "class",
  interface: "type",
  type: "type",
  namespace: "module",
};

export function declare(script: Script, place: Place, symbol: Omit<Declared, "line" | "end" | "doc">): Declared {
  const start = place.start ?? 0;
  const { node } = symbol;
  const decorators = node && "decorators" in node ? node.decorators : undefined;
  const comment = readCommentBefore(script, Math.min(start, decorators?.[0]?.start ?? start));
  const named = decorators?.length && node ? ("key" in node ? node.key : "id" in node && node.id) : undefined;
  const line = script.lineAt((named ? named.start : start) ?? start);
  const first = script.lineAt(comment.start);
  const end = script.lineAt(Math.max(start, (place.end ?? 0) - 1));
  return {
    ...symbol,
    doc: comment.doc,
    line,
    start: first < line ? first : undefined,
    end,
    bases: listBases(node),
    marks: listMarks(node),
  };
}

/** What a statement declares; nothing if it is no declaration. */
export function readDeclaration(script: Script, node: t.Node, place: Place): Declared[] {
  const type = (keyword: string, named: Parameters<typeof signType>[2]): Declared[] => {
    const signature = signType(script, keyword, named);
    return [declare(script, place, { name: named.id.name, kind: KINDS[keyword] ?? "type", signature, node })];
  };
  switch (node.type) {
    case "FunctionDeclaration":
    case "TSDeclareFunction":
    case "ClassDeclaration":
      return node.id ? [readValue(script, node.id.name, node, place)] : [];
    case "TSInterfaceDeclaration":
    case "InterfaceDeclaration":
      return type("interface", node);
    case "TSTypeAliasDeclaration":
    case "TypeAlias":
    case "OpaqueType":
      return type("type", node);
    case "TSEnumDeclaration":
    case "EnumDeclaration":
      return type("enum", node);
    case "VariableDeclaration":
      return node.declarations.flatMap((one, i) =>
        readVariable(script, node.kind, one, i === 0 ? { start: place.start, end: one.end } : one),
      );
    default:
      return [];
  }
}

function readVariable(script: Script, keyword: string, { id, init }: t.VariableDeclarator, place: Place): Declared[] {
  if (init && findRequired(init) !== undefined) return [];
  if (id.type !== "Identifier") {
    const shared = declare(script, place, { name: "", kind: "constant", signature: "" });
    return listBindings(id).map((name) => ({ ...shared, name, signature: signVariable(script, keyword, name) }));
  }
  const { name } = id;
  const value = init ? readValue(script, name, init, place) : undefined;
  if (value && value.kind !== "constant") return [value];
  const signature = signVariable(script, keyword, name, id.typeAnnotation);
  return [value ? { ...value, signature } : declare(script, place, { name, kind: "constant", signature })];
}

/** A function, a class or any other value, under the name it is bound to. */
export function readValue(script: Script, name: string, value: t.Node, place: Place): Declared {
  const node = unwrap(value);
  switch (node.type) {
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression":
    case "TSDeclareFunction":
    case "TSDeclareMethod":
    case "ObjectMethod":
    case "ClassMethod":
    case "ClassPrivateMethod":
      return declare(script, place, { name, kind: "function", signature: signFunction(script, name, node), node });
    case "ClassDeclaration":
    case "ClassExpression":
      return declare(script, place, { name, kind: "class", signature: signClass(script, name, node), node });
    case "AssignmentExpression":
      return readValue(script, name, node.right, place);
    case "CallExpression":
      if (node.arguments[0] && FUNCTION_WRAPPER.test(nameIn(node.callee) ?? "")) {
        return readValue(script, name, node.arguments[0], place);
      }
  }
  return declare(script, place, { name, kind: "constant", signature: `const ${name}`, node });
}

/** The name and kind of a declaration that does not parse, from its first words. */
export function salvageDeclaration(script: Script, place: Span): (Declared & { exported: boolean }) | undefined {
  const head = DECLARATION_HEAD.exec(script.text.slice(place.start, Math.min(place.end, place.start + 2000)));
  const [, exported, keyword, name, arrow] = head ?? [];
  if (!head || !keyword || !name || name === "extends") return undefined;
  // Only decorators may come first.
  if (head.index > 0 && script.text[place.start] !== "@") return undefined;
  const kind = KINDS[keyword] ?? (arrow ? "function" : "constant");
  const signature = kind === "function" ? `${name}(…)` : `${keyword} ${name}`;
  return {
    ...declare(script, { ...place, start: place.start + head.index }, { name, kind, signature }),
    exported: exported !== undefined,
  };
}

export function listBindings(node: t.Node | null): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ObjectPattern":
      return node.properties.flatMap((property) => listBindings("value" in property ? property.value : property));
    case "ArrayPattern":
      return node.elements.flatMap(listBindings);
    case "AssignmentPattern":
      return listBindings(node.left);
    case "RestElement":
      return listBindings(node.argument);
    default:
      return [];
  }
}
