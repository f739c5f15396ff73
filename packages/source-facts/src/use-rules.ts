import type { FileFacts, ImportFact, SourceTree, SymbolFact } from "@project-map/core-model";
import type { Checks } from "./checks.js";
import type { DeclarationTerm, Role } from "./occurrences/terms.js";

export interface FileWithFacts {
  readonly path: string;
  readonly facts: FileFacts;
  /** For rules that depend on a manifest or a config, as Swift's targets and Nuxt's auto-imports do. */
  readonly tree?: SourceTree;
}

/** A file can name another's declarations if it sees one of the scopes that the other declares them in. */
export interface Visibility {
  readonly declaresIn: (file: FileWithFacts) => readonly string[];
  readonly sees: (file: FileWithFacts) => readonly string[];
  /** Scopes that other files add its declarations to. Unlike `declaresIn`, they do not make two types one. */
  readonly alsoSeenIn?: (file: FileWithFacts) => readonly string[];
}

/** For a language that keeps fields and methods apart, and lets one stand for the other under another name. */
export interface Accessors {
  /** What a name may mean if the type has no such member: `total` for a call of `getTotal`. */
  readonly meantBy: (name: string, role: Role) => readonly string[];
  /** The names under which a declaration may be used so, and the files that can do it. */
  readonly writtenFor: (term: DeclarationTerm) => readonly { readonly name: string; readonly files: RegExp }[];
}

/** How a language ties a name to its declaration, beyond what the terms of each file say. */
export interface UseRules {
  readonly checks?: Checks;
  /**
   * As much of the standard library as gives values their types, written in the language itself. `path` is only a name
   * that says which language that is. `typePrefix` stands before the reserved names of types, where a type's name
   * cannot start with `_`. These names are reserved:
   * - `__List<T>`, `__Map<K, V>`, `__String`: the type of a list, of a map and of a string.
   * - `__Promise<T>`: what an `async` function gives where no type is written.
   * - A method `__call`: what a call of an object runs, as a call signature says in TypeScript.
   * - `__Any<T>`: the members that every value has, such as Kotlin's `apply`. `T` is the value.
   * - A type parameter `__Self`: the type that derives from this one, as in Django's `Model.objects`.
   * - A field `__element`, `__key`, `__index`, `__unwrap`: what a loop, its index, brackets and `await` take out of a
   *   type.
   * - A field `__item0`, `__item1`: the parts of a pair.
   * - A variable `__module`, in a file's own terms: its default export is the whole module, as with
   *   `module.exports = total`.
   * - A parameter `__fields`: its named arguments set the fields of what the call gives, as with Kotlin's `copy`.
   */
  readonly library?: { readonly path: string; readonly text: string; readonly typePrefix?: string };
  /** Whose top-level declarations a file can name without an import. */
  readonly visibility?: Visibility;
  /** The import that a qualified name stands for, where such a name needs no import statement. */
  readonly asImport?: (qualifiers: readonly string[], name: string) => ImportFact | undefined;
  /** The same, where the qualifiers may go on from a namespace around the file. The innermost comes first. */
  readonly asRelativeImports?: (
    qualifiers: readonly string[],
    file: FileWithFacts,
    tree: SourceTree,
  ) => readonly ImportFact[];
  /** The methods that run when a type is instantiated, beside one that has the type's own name. */
  readonly constructors?: readonly string[];
  /** `new()` makes the type that its place expects. */
  readonly hasImpliedNew?: true;
  /** The method that runs when an object is called. */
  readonly callOperator?: string;
  /** The method that brackets run. */
  readonly indexOperator?: string;
  /** Matches the signature of a method that code can run without its name, such as an operator. */
  readonly runsUnnamed?: RegExp;
  /** An object is taken apart into the parameters of its type's head. */
  readonly destructuresByHead?: true;
  /** Functions that give back the function that they are given, so that a variable which holds their result is one too. */
  readonly functionWrappers?: readonly string[];
  /** The other ways in which code may write a declared name, as Vue's `<stock-level>` does `StockLevel`. */
  readonly spellings?: (name: string) => readonly string[];
  /** What an annotation may leave off the end of its type's name. */
  readonly annotationSuffix?: string;
  /**
   * With `structural` typing a type implements an interface by having its methods, and in no other way. With `duck`
   * typing it may say so, or merely have them.
   */
  readonly typing?: "structural" | "duck";
  /** Built-in types that have no second name, so that a signature with one differs from a signature with another. */
  readonly distinctTypes?: RegExp;
  /** A method can name the other members of its type without `self`. */
  readonly hasImplicitSelf?: true;
  /** Only the code directly in a class's body and in its methods' heads can, and only what the body has declared so far. */
  readonly hasClassScope?: true;
  /** A file may import a name and declare it too, and either may hold when its code runs. */
  readonly rebindsImports?: true;
  /** After a dot, a call names only a method, and any other use only a field. */
  readonly keepsMethodsApart?: true;
  /** Naming a method calls it, and a field is read by calling it. */
  readonly hasBareCalls?: true;
  /** An assignment to a member calls the method of its name and this ending. */
  readonly setterSuffix?: string;
  /** A class and its objects have separate methods, and code can name bare only those of its own `self`. */
  readonly hasClassMethods?: true;
  /** A name with a capital is a constant, which is sought in the types that are open around it and in their ancestors. */
  readonly hasNestedConstants?: true;
  /** A lambda may have a `self` of its own, which the type of its parameter gives. */
  readonly hasLambdaReceivers?: true;
  /** A call's last argument, if it is a lambda, goes to the last parameter. */
  readonly hasTrailingLambdas?: true;
  /** Labelled arguments keep the order of the parameters, whose own names may differ from the labels. */
  readonly hasOrderedLabels?: true;
  /** A call names a method or a function, and never a variable. */
  readonly callsOnlyMethods?: true;
  /** Methods of one name are told apart by their parameters. */
  readonly hasOverloads?: true;
  /** A method hides only those of its bases that have the same parameters. */
  readonly inheritsOverloads?: true;
  /** Types of one name are told apart by how many type parameters they have, and then by the order of `visibility.sees`. */
  readonly hasGenericOverloads?: true;
  /** The import of the type whose members an import may bring in, as `import static` does. Its one binding is the type. */
  readonly holderOfImport?: (imported: ImportFact, tree: SourceTree) => ImportFact | undefined;
  /** `visibility` has all that an import of a namespace gives, so the namespace's directories are not searched. */
  readonly importsNamespaces?: true;
  readonly accessors?: Accessors;
  /** A variable may hold a whole module. */
  readonly hasModuleValues?: true;
  /** A function may be used as a class, and a file may assign methods to its own classes, functions and objects. */
  readonly hasAssignedMethods?: true;
  /** `table.key` is the same as `table["key"]`. */
  readonly hasIndexedMembers?: true;
  /** A declaration may be marked as global. */
  readonly hasGlobals?: true;
  /** A type's methods may be declared outside it, where the facts give the type as their owner. */
  readonly hasOpenTypes?: true;
  /** A function may add to a type that only its signature names. */
  readonly hasExtensions?: true;
  /** A function with an `owner` can be called on that type wherever the function is in scope. A real member comes first. */
  readonly hasExtensionFunctions?: true;
  /** Such a function is a member of some class, and takes the object as its first parameter. This knows one by its facts. */
  readonly extendsByParameter?: (symbol: SymbolFact) => boolean;
  /** The word that opens a block which adds members to a type, and which any file may hold. */
  readonly extensionKeyword?: string;
  /** Such a block can name the type parameters of its type without declaring them. */
  readonly extensionsSeeTypeParameters?: true;
  /** A file may be a part of the one file that it imports, and then sees what that file imports. */
  readonly hasPartFiles?: true;
  /** A name that is not exported belongs to its file, and to that file's parts. */
  readonly hasFilePrivateNames?: true;
  /** A bare name means a top-level or imported declaration rather than an inherited member. */
  readonly prefersTopLevel?: true;
  /** Declarations of one type in several files are its parts. */
  readonly hasPartialTypes?: true;
  /** A method implements only the trait that the block around it names. */
  readonly implementsInBlocks?: true;
  /** A type, a macro and a value may share a name, and so may a field and a method. A call never names a field. */
  readonly separatesNames?: true;
  /** A file sees all that it includes, and a top-level declaration says which `namespace` it stands in. */
  readonly hasNamespaces?: true;
  /** A qualified name that starts with one of these is the standard library's. */
  readonly standardModules?: readonly string[];
  /** Public declarations of one name are one thing, as a prototype and its definition are. */
  readonly hasPrototypes?: true;
}

/** The scope that every file sees, in a language that has one. */
export const GLOBAL = "";

export function orGlobal(scopes: readonly string[]): readonly string[] {
  return scopes.length > 0 ? scopes : [GLOBAL];
}

/** The files of one package all provide the same name, which ends in `*`. */
export function packagesOf({ facts }: FileWithFacts): string[] {
  return facts.provides.filter((name) => name.endsWith("*"));
}

/** Files see each other if their paths give the same scope. */
export function sharedWithin(scopeOf: (path: string) => string | undefined): Visibility {
  const scopesOf = ({ path }: FileWithFacts): string[] => [scopeOf(path) ?? []].flat();
  return { declaresIn: scopesOf, sees: scopesOf };
}
