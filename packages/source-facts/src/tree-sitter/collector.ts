import {
  type ImportBinding,
  type ImportFact,
  type Label,
  nameOf,
  type RoutingFacts,
  type SymbolFact,
} from "@project-map/core-model";
import type { Extracted, SourceFile } from "../language.js";
import type { AnnotatedType } from "../routes/annotated.js";
import type { Code } from "../routes/code.js";
import type { Framework, RouteSource } from "../routes/framework.js";
import { readRoutes } from "../routes/read-routes.js";
import { firstSentence } from "../text/doc-text.js";
import { isNamedAfter } from "../text/names.js";
import { type CommentMarker, commentAbove, docAbove, headerDoc } from "./comments.js";
import { withoutBodies } from "./indentation.js";
import type { Node } from "./nodes.js";
import { isCodeAt } from "./not-code.js";
import type { Failure, Parse } from "./runtime.js";
import { type Syntax, tidySignature } from "./signature.js";

const MAX_NESTING = 64;
const MAX_LABEL = 80;
const MAX_INDENT = 400;
const MAX_KEYS_PER_TABLE = 40;

export interface Declaration extends Pick<SymbolFact, "name" | "kind" | "exported" | "owner" | "doc" | "marks"> {
  /** The source text of the signature; the name if absent. */
  readonly head?: string;
  /** The source text of each type that it extends or implements. */
  readonly bases?: readonly string[];
  /** The row of the attributes or decorators that the grammar puts outside the declaration's node. */
  readonly startRow?: number;
  /** Where the node has no `name` field. */
  readonly nameNode?: Node;
}

/** Lists the types of the tree of a text, with their annotations. */
export type ReadAnnotated = (root: Node, text: string, parse: Parse) => AnnotatedType[];

export const EVERY_NAME: readonly ImportBinding[] = [{ name: "*" }];

/** `Base` for `public Base<T>(argument)`, and undefined for what is not a type's name. */
function baseName(written: string): string | undefined {
  return /^(?:(?:@\w+|public|private|protected|virtual)\s+)*\\?([\p{L}_][\p{L}\d_.:\\]*)\s*(?:$|[<([]|by\s)/u.exec(
    written,
  )?.[1];
}

/** The type whose members are being read. */
export interface Owner {
  readonly name: string;
  readonly exported: boolean;
}

interface MergedImport {
  readonly names: Set<string>;
  readonly bindings: Map<string, ImportBinding>;
  withheld?: readonly string[];
  reexport: boolean;
}

/** Gathers the facts of one file while a language walks its tree. */
export class Collector {
  doc: string | undefined;
  entry = false;
  failure: Failure | "too-deep" | undefined;
  readonly lines: readonly string[];
  /** The rows of the declarations that were understood, whether or not they became symbols. */
  readonly readRows = new Set<number>();
  private readonly declared = new Map<string, SymbolFact>();
  private readonly keysByLine = new Map<number, Set<string>>();
  private readonly privateTypes = new Map<string, boolean>();
  private readonly imports = new Map<string, MergedImport>();
  private readonly provides = new Set<string>();
  private readonly labels = new Map<string, Label>();
  private readonly marker: CommentMarker;
  private routing: RoutingFacts | undefined;
  private firstRow = 0;
  private lastKey = "";
  private depth = 0;
  private isHidden = false;
  private takesOnlyMembers = false;

  constructor(
    readonly file: SourceFile,
    private readonly syntax: Syntax,
    private readonly parse: Parse,
  ) {
    this.lines = file.text.split("\n");
    this.marker = syntax === "hash" ? "#" : syntax === "dash" ? "--" : "//";
  }

  get symbols(): SymbolFact[] {
    return [...this.declared.values()].sort((a, b) => a.line - b.line);
  }

  /** Parses text that starts at `row` of the file. Its nodes are freed when `visit` returns. False if it failed. */
  read(text: string, row: number, visit: (root: Node) => void): boolean {
    const outerRow = this.firstRow;
    this.firstRow = row;
    const failure = this.parse(text, visit);
    this.firstRow = outerRow;
    this.failure ??= failure;
    return failure === undefined;
  }

  /** Bounds recursion by a count, so that the result never depends on the size of the stack. */
  nest(visit: () => void): void {
    this.depth++;
    if (this.depth > MAX_NESTING) this.failure ??= "too-deep";
    else visit();
    this.depth--;
  }

  /** What a hidden part of the file declares is not exported, and its imports and labels are left out. */
  hideIf(isHidden: boolean, visit: () => void): void {
    const outer = this.isHidden;
    this.isHidden ||= isHidden;
    visit();
    this.isHidden = outer;
  }

  /** For text that declares a type once more, to give it members that it lacks. */
  addMembers(type: SymbolFact, visit: () => void): void {
    this.takesOnlyMembers = true;
    this.hideIf(!type.exported, visit);
    this.takesOnlyMembers = false;
  }

  rowOf(node: Node): number {
    return this.firstRow + node.startPosition.row;
  }

  private lastLineOf({ endPosition: { row, column } }: Node): number {
    return this.firstRow + row + (column > 0 ? 1 : 0);
  }

  /** What follows other code on its line does not own the comment above that line. */
  private opensLine(node: Node): boolean {
    const { column } = node.startPosition;
    return column <= MAX_INDENT && !/[{;]/.test(this.lines[this.rowOf(node)]?.slice(0, column) ?? "");
  }

  docAbove(node: Node): string | undefined {
    return this.opensLine(node) ? docAbove(this.lines, this.rowOf(node), this.marker) : undefined;
  }

  markRead(node: Node): void {
    this.readRows.add(this.rowOf(node)).add(this.rowOf(node.childForFieldName("name") ?? node));
  }

  /** Each overload and conditional variant is a symbol. Without a `doc` key, the comment above is the doc. */
  declare(node: Node, declaration: Declaration): void {
    const { name, kind, owner, head, marks = [], startRow = this.rowOf(node) } = declaration;
    if (this.takesOnlyMembers && !owner) return;
    this.markRead(node);
    const nameNode = declaration.nameNode ?? node.childForFieldName("name") ?? node;
    const line = this.rowOf(nameNode) + 1;
    const signature = tidySignature(head ?? name, this.syntax) || name;
    const key = `${line} ${owner ?? ""} ${name} ${signature}`;
    if (name === "" || name === "_" || /\n/.test(name) || this.declared.has(key)) return;
    const exported = declaration.exported && !this.isHidden;
    if (kind === "class" && !owner) this.privateTypes.set(name, !exported && (this.privateTypes.get(name) ?? true));
    const doc = "doc" in declaration ? declaration.doc : this.docAbove(node);
    const start = 1 + (this.opensLine(node) ? commentAbove(this.lines, startRow, this.marker)[0] : startRow);
    const bases = declaration.bases?.flatMap((base) => baseName(base) ?? []) ?? [];
    this.lastKey = key;
    this.keysByLine.set(line, (this.keysByLine.get(line) ?? new Set<string>()).add(key));
    this.declared.set(key, {
      name,
      kind,
      exported,
      signature,
      ...(doc && { doc }),
      ...(owner && { owner }),
      line,
      ...(start < line && { start }),
      end: Math.max(line, this.lastLineOf(node)),
      ...(bases.length > 0 && { bases }),
      ...(marks.length > 0 && { marks }),
    });
  }

  /** Adds a node to the last declaration, if at most `gap` lines lie between them. */
  extendLast(node: Node, gap = 0): void {
    const last = this.declared.get(this.lastKey);
    if (last && this.rowOf(node) <= last.end + gap)
      this.declared.set(this.lastKey, { ...last, end: this.lastLineOf(node) });
  }

  /** Moves the end of what was declared from a head alone. */
  extend(row: number, end: number): void {
    for (const key of this.keysByLine.get(row + 1) ?? []) {
      this.declared.set(key, { ...(this.declared.get(key) as SymbolFact), end });
    }
  }

  isPrivateType(name: string): boolean {
    return this.privateTypes.get(name) ?? false;
  }

  /** A method that is not hidden is as visible as its type. */
  declareMethod(node: Node, owner: Owner, method: Omit<Declaration, "kind" | "exported" | "owner">): void {
    // A constructor without parameters adds nothing to what its type exports.
    const isImplied = method.head === `${owner.name}()` && this.syntax === "slash";
    this.declare(node, { ...method, kind: "method", exported: owner.exported && !isImplied, owner: owner.name });
  }

  /** Imports of one specifier merge, and pass their names on if any of them does. */
  import(
    specifier: string | undefined,
    more: Pick<ImportFact, "names" | "bindings" | "withheld"> & { reexport?: boolean } = {},
  ): void {
    if (!specifier || this.isHidden) return;
    // Of two imports of one file, either may give what the other withholds.
    const withheld = this.imports.has(specifier) ? undefined : more.withheld;
    const known: MergedImport = this.imports.get(specifier) ?? {
      names: new Set(),
      bindings: new Map(),
      reexport: false,
    };
    this.imports.set(specifier, known);
    for (const name of more.names ?? []) known.names.add(name);
    for (const { name, as } of more.bindings ?? []) {
      known.bindings.set(`${name} ${as || name}`, as && as !== name ? { name, as } : { name });
    }
    known.withheld = withheld;
    known.reexport ||= more.reexport === true;
  }

  provide(name: string): void {
    this.provides.add(name);
  }

  label(kind: Label["kind"], text: string | undefined, helpText?: string): void {
    if (this.isHidden || !text || text.length > MAX_LABEL || this.labels.has(`${kind} ${text}`)) return;
    const help = helpText && firstSentence(helpText.replace(/\\n/g, "\n").replace(/\\(["'])/g, "$1"));
    this.labels.set(`${kind} ${text}`, help ? { kind, text, help } : { kind, text });
  }

  /** `lower` and `annotated` convert the tree, and run only if a framework asks for their result. */
  readRoutes(
    root: Node,
    frameworks: readonly Framework[],
    lower?: (root: Node) => Code[],
    annotated?: ReadAnnotated,
  ): void {
    const source: RouteSource = {
      ...this.file,
      symbols: this.symbols,
      isCodeAt: (index) => isCodeAt(root, index),
      matches: (pattern) => this.matches(root, pattern),
      code: () => lower?.(root) ?? [],
      annotated: () => (annotated ? this.readAnnotated(root, annotated) : []),
    };
    this.routing = readRoutes(source, frameworks);
  }

  /** A syntax error in one method can swallow its class, so such a file is read again without the methods' bodies. */
  private readAnnotated(root: Node, annotated: ReadAnnotated): AnnotatedType[] {
    let types: AnnotatedType[] | undefined;
    if (root.hasError) {
      const text = withoutBodies(this.lines, this.symbols);
      this.parse(text, (bare) => {
        if (!bare.hasError) types = annotated(bare, text, this.parse);
      });
    }
    return types ?? annotated(root, this.file.text, this.parse);
  }

  /** Enum members or the keys of a table. Keys that are data rather than names are left out. */
  labelKeys(keys: readonly (string | undefined)[]): void {
    const names = keys.filter((key) => key && /^[A-Za-z][\w.-]{1,39}$/.test(key));
    for (const name of names.slice(0, MAX_KEYS_PER_TABLE)) this.label("key", name);
  }

  /** The matches that start in code, rather than in a comment or string. Far cheaper than walking the bodies. */
  *matches(root: Node, pattern: RegExp): Generator<RegExpExecArray> {
    for (const match of this.file.text.matchAll(pattern)) {
      if (isCodeAt(root, match.index)) yield match;
    }
  }

  headerDoc(): string | undefined {
    return headerDoc(this.file.text, nameOf(this.file.path), this.marker);
  }

  isNamesake(name: string): boolean {
    return isNamedAfter(this.file.path, name);
  }

  /** Where a file is named after the type that it holds, the type's doc is the file's. */
  namesakeDoc(): string | undefined {
    const types = this.symbols.filter(({ kind, owner }) => !owner && /class|type|module/.test(kind));
    return types.find(({ name, doc }) => doc && this.isNamesake(name))?.doc;
  }

  result(): Extracted {
    return {
      ...(this.doc && { doc: this.doc }),
      symbols: this.symbols,
      imports: [...this.imports].map(
        ([specifier, { names, bindings, withheld, reexport }]): ImportFact => ({
          specifier,
          ...(names.size > 0 && { names: [...names] }),
          ...(bindings.size > 0 && { bindings: [...bindings.values()] }),
          ...(withheld?.length && { withheld }),
          ...(reexport && { reexport: true }),
        }),
      ),
      provides: [...this.provides],
      labels: [...this.labels.values()],
      ...(this.routing && { routing: this.routing }),
      ...(this.entry && { entry: true }),
    };
  }
}
