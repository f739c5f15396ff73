import type { ImportFact, SourceTree } from "@project-map/core-model";

/** Where an import must lead to a file of the repository. */
export interface LocalImport {
  /** The files that would satisfy it, the likeliest first. */
  readonly paths: readonly string[];
}

/**
 * What a language refuses, as far as source alone can show it. `impact` calls code broken only by these rules, so each
 * errs on the side of silence.
 */
export interface Checks {
  /** The ways in which a call can be refused. Absent where it cannot, as in a file of plain JavaScript. */
  readonly refusesCalls?: (path: string, text: string) => "missing" | "missing or extra" | undefined;
  /** Its calls are read well enough to judge a new one, and not only one that fitted before. */
  readonly judgesNewCalls?: true;
  /** A parameter whose name has a colon after it takes a keyword. Without such, a call's keywords are one hash. */
  readonly hasKeywordHash?: true;
  /** A method can be called on its class, with the object as the first argument, unless it has one of these marks. */
  readonly unboundUnless?: RegExp;
  /** Code can name only the members of the type that a value is written to have, whatever tests it has passed. */
  readonly goesByWrittenType?: true;
  /** The members that a type has without declaring them. */
  readonly givenMembers?: RegExp;
  /** The names that code can use without declaring or importing them. */
  readonly isPredeclared?: (name: string) => boolean;
  /** A type whose code has one of these names may answer to any member. */
  readonly openingNames?: readonly string[];
  /** A type that derives anything but these may get any method from it. */
  readonly plainDerives?: RegExp;
  /** Members that well-known libraries give to the types which derive from theirs. */
  readonly inheritedMembers?: RegExp;
  /** Too many names are built in to list them, so a function that is gone may only have stood in for one. */
  readonly hasManyGlobals?: true;
  /** A module whose code has one of these names may give any name. */
  readonly moduleOpeningNames?: readonly string[];
  /** Matches the annotations that may change a function's parameters, or add to a type. */
  readonly rewritingMarks?: RegExp;
  /**
   * How a new use of a member that no type declares is judged. With `declared`, a type has only the members that it
   * declares, and with `unheard` no type at all may have that name. `fields` is the first for what is not called.
   */
  readonly members?: (path: string, text: string) => "declared" | "fields" | "unheard" | undefined;
  /** Matches what stands before the name of a type that need not implement what it inherits. Absent where none must. */
  readonly abstractMark?: RegExp;
  /** An interface's fields must be implemented too. */
  readonly requiresFields?: true;
  /** The annotation of a method that derived types must implement, where such a method has a body too. */
  readonly requiredMark?: string;
  /** A method without a body is abstract, with no mark to say so. */
  readonly isAbstractWithoutBody?: true;
  /** A class is abstract by lacking a method, and only its name may hint at that. */
  readonly isAbstractByLack?: true;
  /** An implementation may have more parameters than the method that it implements, but not fewer. */
  readonly refusesFewerParameters?: true;
  readonly inheritsNoConstructors?: true;
  /** Matches what stands before a parameter that a call must give by its name. */
  readonly keywordMark?: RegExp;
  /** A class with this `mark` has a constructor that takes its fields, unless its file has one of the `options`. */
  readonly records?: { readonly mark: string; readonly options: readonly string[] };
  /** An object takes any field, so to assign one is to declare it. */
  readonly declaresByAssignment?: true;
  /** Nothing keeps code from using more of an object than its interface has. */
  readonly hasLooseInterfaces?: true;
  /** Any class may be written to be mixed with others, and so use their members on its `self`. */
  readonly mixesAnyClass?: true;
  /** One of the `rewritingMarks` may give a type members of any name. */
  readonly marksAddMembers?: true;
  /** What a module imports, others can import from it. */
  readonly passesImportsOn?: true;
  /** A package has the modules in its folder as names too. */
  readonly hasModulesAsNames?: true;
  /** An installed module is imported in the same way as one at the top of the project. */
  readonly importsInstalledAlike?: true;
  /** Matches the functions and methods by which code outside a type's body adds members to it. Absent where none can. */
  readonly extenders?: RegExp;
  /** The method by which a class lets a module's methods come before its own. */
  readonly prependsBy?: string;
  /** Matches a file whose interfaces may add to their namesakes in other files. */
  readonly augmentation?: RegExp;
  /** The names of types and functions may be written in any case. */
  readonly ignoresCase?: true;
  /** Matches what stands on a line before a name that the line gives to something which is declared by another. */
  readonly aliasing?: RegExp;
  /** Matches a line, in code or in a manifest, that lets every file name the members of a type. */
  readonly globalImport?: RegExp;
  /** What stands between a type and its member, where something else stands after an object. */
  readonly pathSeparator?: string;
  /** What marks a method that some base must have too. */
  readonly overrideMark?: { readonly annotation: string } | { readonly modifier: string };
  /** Those of `givenMembers` that enums, functions or classes have, and the objects of a plain class do not. */
  readonly notGivenToObjects?: RegExp;
  /** An argument without a name may follow one with a name, which then stands in its parameter's place. */
  readonly namesInPlace?: true;
  /** A call that no method takes goes on to the functions that are imported or predeclared. */
  readonly passesCallsOn?: true;
  /** An enum's constant is a string or a number, and has the members of one. */
  readonly hasPlainEnums?: true;
  /** `resolve` follows another specifier from the same file. */
  readonly localImport?: (
    imported: ImportFact,
    from: string,
    tree: SourceTree,
    resolve: (specifier: string) => Promise<string | undefined>,
  ) => Promise<LocalImport | undefined> | LocalImport | undefined;
}

export const refusesAny = (): "missing or extra" => "missing or extra";
