import type { Unit } from "@project-map/core-model";

/** Each pattern that is given must match. A base type and a mark are tried by the last part of their name. */
export interface Match {
  /** A type that the declaration extends, implements or mixes in. */
  readonly base?: RegExp;
  /** As `base`, for the whole name as it is written: `ActiveRecord::Base`. */
  readonly writtenBase?: RegExp;
  /** An annotation, attribute or decorator on the declaration, or the function whose call makes its value. */
  readonly mark?: RegExp;
  readonly name?: RegExp;
  readonly signature?: RegExp;
  /** The path of the file. Alone, it holds for a file that declares nothing too. */
  readonly path?: RegExp;
  /** Methods count too, beside the declarations at the top level. */
  readonly methods?: true;
  /** It must hold for every declaration of the file. Otherwise the file's namesake, or a third of them, will do. */
  readonly every?: true;
}

export interface SortRule extends Match {
  /** In the plural, to follow the framework's name: `entities`, `form types`. */
  readonly is: string;
}

/** What a framework's base types, annotations and calls mean. A language's own are a framework with no `imports`. */
export interface FrameworkRules {
  readonly name: string;
  /** The rules apply to a file that has such an import. Without it, they apply to every file. */
  readonly imports?: RegExp;
  /** They also apply to a file at such a path, whatever it imports. */
  readonly files?: RegExp;
  /** Whole applications are built with it, so a briefing names it. */
  readonly isStack?: true;
  /** The first that holds says what a file is. */
  readonly sorts?: readonly SortRule[];
  /** The declaration at which an application starts. */
  readonly starts?: Match;
  /** Any of the `signs` in a file makes its directory one of the framework's units. */
  readonly unit?: Omit<Unit, "framework"> & { readonly signs: readonly Match[] };
}

export interface LanguageFrameworks {
  /** In the order in which they are tried. */
  readonly frameworks: readonly FrameworkRules[];
  /** What the language's own syntax says of a file. It counts after the base types that the file shares with others. */
  readonly plain?: FrameworkRules;
  /** Base types that say nothing of what a type is for. */
  readonly idleBases?: RegExp;
  /** How a type stands to a base, in the words that come before the base's name. */
  readonly relationTo?: (base: string, signature: string) => string;
}

/** For a language whose signatures spell out `extends` and `implements`. */
export function relationByKeyword(base: string, signature: string): string {
  // What stands in angle brackets is an argument of a base.
  const words = signature
    .replace(/<[^<>]*>/g, "")
    .replace(/<[^<>]*>/g, "")
    .split(/[^\p{L}\p{N}_]+/u);
  const at = words.lastIndexOf(base);
  if (at < 0) return "classes that mix in";
  const before = words.slice(0, at);
  if (before.includes("implements")) return "implementations of";
  return before.includes("class") ? "subclasses of" : "subtypes of";
}
