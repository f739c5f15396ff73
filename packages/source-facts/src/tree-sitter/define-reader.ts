import type { ImpliedFact } from "@project-map/core-model";
import type { Extracted, GrammarLoader, ImpliedResolver, Reader, SourceFile } from "../language.js";
import { storeTerms } from "../occurrences/stored-terms.js";
import { Collector } from "./collector.js";
import { findErrors, type Node } from "./nodes.js";
import { type QueryRules, readByQuery } from "./read-by-query.js";
import type { LeafRules } from "./read-leaves.js";
import { type RecoveryRules, recover } from "./recover.js";
import { openParser } from "./runtime.js";
import type { Syntax } from "./signature.js";
import type { TermRules } from "./term-reader.js";

export interface ReaderRules {
  /** The middle of the grammar's file name: `go` for `tree-sitter-go.wasm`. */
  readonly grammar: string | ((file: SourceFile) => string);
  readonly syntax: Syntax;
  /** Takes out what the grammar stumbles over. Every line keeps its number. */
  prepare?(text: string): string;
  readonly recovery?: RecoveryRules;
  /**
   * Reads declarations and imports: a query, or code where a query cannot do the job. After a syntax error it runs
   * again on parts of the file.
   */
  readonly declarations: QueryRules | ((root: Node, out: Collector) => void);
  /** Reads what concerns the whole file, once the declarations are in. */
  finish(root: Node, out: Collector): void;
  /** How bodies are read. It is loaded only for a query. */
  readonly occurrences?: (grammar: string, file: SourceFile) => Promise<TermRules>;
  /** Without `occurrences`, only the leaves of the tree are read. */
  readonly leaves?: LeafRules;
  resolve: Reader["resolve"];
  readonly implied?: ImpliedRules;
}

/** For a language or framework in which one file uses another without importing it. */
export interface ImpliedRules {
  /** Runs after `finish`. It also provides the names by which other files find this one. */
  find(root: Node, out: Collector): ImpliedFact[];
  /** For names other than those of templates, which all languages find in the same way. */
  readonly resolve?: ImpliedResolver;
}

/** When the whole file cannot be parsed, its start usually can, and holds the doc and the imports. */
const LENGTHS = [Number.POSITIVE_INFINITY, 4000, 1000];
const FAILURES = {
  "cut-off": "too hard to parse; only a part was read",
  "too-deep": "nested too deeply; only a part was read",
  crashed: "the parser failed; only a part was read",
};
const ENV_READ =
  /\b(?:[gG]et[eE]nv|LookupEnv|environ(?:\.get)?|environment|env::var(?:_os)?|env|_?ENV(?:\.fetch)?|GetEnvironmentVariable)[([]\s*["']([A-Z][A-Z\d_]+)["']/g;

function prepare(rules: ReaderRules, source: SourceFile): { grammar: string; whole: string } {
  const grammar = typeof rules.grammar === "string" ? rules.grammar : rules.grammar(source);
  const ended = source.text.endsWith("\n") ? source.text : `${source.text}\n`;
  return { grammar, whole: rules.prepare?.(ended) ?? ended };
}

async function readTerms(rules: ReaderRules, source: SourceFile, load: GrammarLoader): Promise<string | undefined> {
  const { grammar, whole: prepared } = prepare(rules, source);
  const [reader, termRules] = await Promise.all([import("./term-reader.js"), rules.occurrences?.(grammar, source)]);
  const whole = termRules?.prepare?.(prepared, source.text) ?? prepared;
  const { readLeaves } = await import("./read-leaves.js");
  const { parse, query } = await openParser(grammar, termRules?.query, whole.length, load, source.isAbandoned);
  let stored: string | undefined;
  parse(whole, (root) => {
    const terms =
      termRules && query
        ? reader.readTerms(root, whole, termRules, query, parse)
        : readLeaves(root, whole, rules.leaves);
    stored = storeTerms({ ...terms, errors: findErrors(root) }, source.text, whole, source.container);
  });
  return stored;
}

async function extract(rules: ReaderRules, source: SourceFile, load: GrammarLoader): Promise<Extracted> {
  const { grammar, whole } = prepare(rules, source);
  const { declarations } = rules;
  let problem: string | undefined;
  for (const length of LENGTHS) {
    const text = whole.slice(0, whole.lastIndexOf("\n", length) + 1);
    const { parse, query } = await openParser(
      grammar,
      "query" in declarations ? declarations.query : undefined,
      text.length,
      load,
      source.isAbandoned,
    );
    const out = new Collector({ path: source.path, text }, rules.syntax, parse);
    const declare = (root: Node): void => {
      if (typeof declarations === "function") declarations(root, out);
      else if (query) readByQuery(root, declarations, query, out);
    };
    let implied: ImpliedFact[] | undefined;
    const wasParsed = out.read(text, 0, (root) => {
      declare(root);
      const lostRow = recover(root, rules.recovery ?? {}, out, declare);
      if (lostRow !== undefined) problem ??= `syntax error in the declaration at line ${lostRow + 1}`;
      rules.finish(root, out);
      implied = rules.implied?.find(root, out);
      for (const [, name] of out.matches(root, ENV_READ)) out.label("env", name);
    });
    if (out.failure) problem ??= FAILURES[out.failure];
    if (wasParsed) return { ...out.result(), implied, ...(problem && { problem }) };
  }
  return { problem };
}

export function defineReader(rules: ReaderRules): Reader {
  return {
    extract: (source, load) => extract(rules, source, load),
    readTerms: (source, load) => readTerms(rules, source, load),
    resolve: rules.resolve,
    resolveImplied: rules.implied?.resolve,
  };
}
