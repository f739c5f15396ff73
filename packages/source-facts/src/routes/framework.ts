import type { SymbolFact } from "@project-map/core-model";
import type { SourceFile } from "../language.js";
import type { AnnotatedType } from "./annotated.js";
import type { Code, Parameter } from "./code.js";
import type { RouteCollector } from "./collector.js";
import type { Scope } from "./scope.js";
import type { Call, FunctionValue, Value } from "./values.js";

export interface RouteSource extends SourceFile {
  readonly symbols: readonly SymbolFact[];
  /** The file's statements. They are converted on first use. */
  code(): readonly Code[];
  /** The file's types, with their annotations and those of their methods. They too are read on first use. */
  annotated(): readonly AnnotatedType[];
  /** Whether the character at an offset lies outside comments and strings. */
  isCodeAt(index: number): boolean;
  /** The matches of a global pattern that start outside comments and strings. */
  matches(pattern: RegExp): Iterable<RegExpExecArray>;
}

/** What a framework may ask of the pass that follows routers through a file, which is in `tracer.ts`. */
export interface Tracer {
  readonly source: RouteSource;
  readonly out: RouteCollector;
  /** The file's own variables, and the fields of its types as `Type.field`. */
  readonly globals: Scope<Value>;
  /** Counts a step of work that may repeat without bound. False once there have been too many. */
  step(): boolean;
  /** Whether a framework takes the parameter for a router. */
  isRouter(parameter: Parameter): boolean;
  /** Reads a function's body, with a router as its first argument if one is given. */
  enter(value: FunctionValue, router?: string): void;
  /** Hands a router to a function that adds routes to it, wherever that function is defined. */
  pass(router: string, callback: Value | undefined): void;
}

/** All that is known of one web framework. It reads a file itself, or is asked about each call that the `Tracer` meets. */
export interface Framework {
  /** Tried on the text of every file of the language, so it must be quick. Nothing else runs unless it matches. */
  readonly signal?: RegExp;
  /** Tried on the path, where a file's place makes it a route. */
  readonly files?: RegExp;
  /** The package that a manifest must depend on for `files` to count. */
  readonly dependency?: string;
  /** Modules that it shares with other frameworks, and that run whenever it does. */
  readonly uses?: readonly Framework[];
  read?(source: RouteSource, out: RouteCollector): void;
  /** The call's result, or undefined if the call is not the framework's. */
  call?(call: Call, tracer: Tracer): Value | undefined;
  /** Is shown each table that the source spells out. */
  table?(fields: ReadonlyMap<string, Value>, tracer: Tracer): void;
  isRouter?(parameter: Parameter): boolean;
  /** The parameter's type is that of a whole application, which has no prefix whoever passes it. */
  isApplication?(parameter: Parameter): boolean;
  /** Runs after the last call. */
  finish?(tracer: Tracer): void;
}
