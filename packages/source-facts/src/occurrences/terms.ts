// The second tier of facts: what lies inside a file's bodies, in the same words for every language.
// A term is one name, string, call, written type or declaration. Terms point to each other by their position in the
// file's list. A written type is a term too, and stands for a value of that type. All offsets are those of the file.

export type TermId = number;

interface Part {
  /** The term that takes this one's value: the call around an argument, the variable that is given it. */
  readonly parent?: TermId;
}

/**
 * `call` is what a call names, `write` what is assigned to, `label` a named argument, and `key` a field that is set
 * where an object is made, as in Go's `Cart{Total: 1}`. A `case` is a label of a `switch`: a member of its receiver,
 * which is the subject, or else a bare name.
 */
export type Role = "value" | "call" | "write" | "type" | "label" | "key" | "case" | "import" | "annotation" | "macro";

export interface NameTerm extends Part {
  readonly kind: "name";
  readonly name: string;
  readonly at: number;
  readonly role: Role;
  /** What stands before the dot. */
  readonly receiver?: TermId;
  /** The variable, parameter or other declaration of this file that scope ties a bare name to. Never a member. */
  readonly binding?: TermId;
  /** The innermost declaration whose body holds it. */
  readonly inside?: TermId;
  /** The type that a test, such as `instanceof`, has given it here. */
  readonly narrowed?: TermId;
  /** For a `write`, the value that is assigned. */
  readonly given?: TermId;
  /** That value is added to what it held, as by `+=`. */
  readonly isAppended?: true;
}

export interface CallTerm extends Part {
  readonly kind: "call";
  readonly at: number;
  readonly end: number;
  readonly callee: TermId;
  readonly arguments: readonly TermId[];
  /** For each argument its label or key, if any argument has one. */
  readonly labels?: readonly (TermId | null)[];
  readonly typeArguments?: readonly TermId[];
  /** The callee is a type, whatever else has its name. */
  readonly isNew?: true;
}

/** Its text is read from the file, so that the cache holds none. A `module` is what `require` gives for that string. Without a string, it is the file's own. */
export interface StringTerm extends Part {
  readonly kind: "string" | "module";
  /** With the quotes. */
  readonly at: number;
  readonly end: number;
  /** In any order. */
  readonly holes?: readonly TermId[];
}

/** Code within a string. Its offsets take in the marks around it, such as `${` and `}`. */
export interface HoleTerm extends Part {
  readonly kind: "hole";
  readonly at: number;
  readonly end: number;
  readonly of: TermId;
}

/** A sum that may be of strings, as `base + "/carts"` is. Its type is that of `typed`. */
export interface JoinedTerm extends Part {
  readonly kind: "joined";
  readonly at: number;
  readonly end: number;
  readonly parts: readonly TermId[];
  readonly typed: TermId;
  /** The second part fills the placeholders of the first, as with Python's `%`. */
  readonly isFormat?: true;
}

/** A value of the named type: `Cart`, `List<Cart>`. */
export interface InstanceTerm extends Part {
  readonly kind: "instance";
  readonly type: TermId;
  readonly typeArguments?: readonly TermId[];
}

export interface CastTerm extends Part {
  readonly kind: "cast";
  readonly of: TermId;
  readonly type: TermId;
}

/**
 * `either` is a union or the branches of a condition, and `both` an intersection. A `list` holds any of its parts,
 * and a `map` has two: its keys and its values.
 */
export interface GroupTerm extends Part {
  readonly kind: "either" | "both" | "list" | "map" | "tuple";
  readonly parts: readonly TermId[];
  /** The later parts stand in for the first where that is missing, as after `??`. */
  readonly isFallback?: true;
}

/**
 * What is taken out of a value: by a loop (`element`, `key`), by brackets (`index`), by `await`, `?` or `try`
 * (`unwrap`), or by `...` (`spread`). `guarded` is the type that a call of a type guard tests for. A function has its
 * `result` and its `parameters`, as a tuple. `promised` goes the other way, and puts the value in a promise.
 */
export interface TakenTerm extends Part {
  readonly kind: "element" | "key" | "index" | "unwrap" | "spread" | "guarded" | "result" | "parameters" | "promised";
  readonly of: TermId;
  /** What stands in the brackets. */
  readonly key?: TermId;
}

/** A type with only the members that the strings `keys` name or, if they are `isOmitted`, without them. */
export interface PickedTerm extends Part {
  readonly kind: "picked";
  readonly of: TermId;
  readonly keys: TermId;
  readonly isOmitted?: true;
  /** The type of each of those members, in place of its own. */
  readonly holds?: TermId;
}

/** What is left of a value after a test: that it is of the type `by` or, with a `field`, that this field equals `by`. */
export interface TestedTerm extends Part {
  readonly kind: "tested";
  readonly subject: TermId;
  readonly by: TermId;
  readonly field?: string;
  /** The test has failed. */
  readonly isNot?: true;
}

/** One of the variables in `a, b = pair`, or `pair[0]`. */
export interface ItemTerm extends Part {
  readonly kind: "item";
  readonly of: TermId;
  readonly position: number;
  /** A value that is no tuple counts as its own first item, as in Go's `value, ok := table[key]`. */
  readonly isLoose?: true;
}

export interface SelfTerm extends Part {
  readonly kind: "self" | "super";
  /** The object's class. */
  readonly isType?: true;
  readonly at: number;
  readonly inside?: TermId;
}

/**
 * `plain` is a number, a boolean or a built-in type without members of interest, `text` any string, and `nothing` null. `expected` is
 * whatever type its place asks for, as before the dot of Swift's `.red` or in C#'s `new()`.
 */
export interface LeafTerm extends Part {
  readonly kind: "plain" | "text" | "nothing" | "unknown" | "expected";
}

/**
 * A `field` is a property too, and a `case` an enum's member. A `module` is a namespace whose members its own code can
 * name bare. An `object` is a literal, and an `extension` a block that adds members to its `owner`.
 */
export type Form =
  | "variable"
  | "parameter"
  | "type-parameter"
  | "function"
  | "field"
  | "case"
  | "class"
  | "interface"
  | "alias"
  | "module"
  | "object"
  | "extension";

/** As a value it is the variable's value, the function or the type itself. */
export interface DeclarationTerm extends Part {
  readonly kind: "declaration";
  readonly form: Form;
  readonly name?: string;
  /** Where its name is or, without one, where it starts. */
  readonly at: number;
  /** The line of `at`. */
  readonly line: number;
  readonly start: number;
  readonly end: number;
  /** Where its signature goes on after the name: a function's parameters and result, or a field's written type. */
  readonly head?: readonly [start: number, end: number];
  readonly inside?: TermId;
  /** It is among the `members` of `inside`. */
  readonly isMember?: true;
  /** A field that its own marks keep from other files or packages. A `protected` one is shared with derived types. */
  readonly isPrivate?: true | "protected";
  /** It belongs to the class and not to its objects or, with `too`, to both. Recorded only where the two may share a name. */
  readonly isStatic?: true | "too";
  /** What is written before its name, as in `class Shop::Cart`. */
  readonly qualifier?: string;
  /** The method that it is another name for. */
  readonly standsFor?: TermId;
  /** A member that overrides nothing: it is static, say, or lacks the mark that its language asks of an override. */
  readonly hides?: true;
  /** Any file can name it without an import, as it can what stands in TypeScript's `declare global`. */
  readonly isGlobal?: true;
  /** A variable that is only a short name for the path in its `values`, as Rust's `use` declares. */
  readonly isImport?: true;
  readonly isMacro?: true;
  /** Its body or its value is declared elsewhere. */
  readonly isPrototype?: true;
  /** A member that a namesake in a derived type hides, and does not override. */
  readonly isSealed?: true;
  /** A member that can also be named bare around its type, as the constants of a C enum can. */
  readonly isUnscoped?: true;
  /** For a top-level declaration, where namespaces are no declarations themselves: `shop::cart`. */
  readonly namespace?: string;
  /** The offset that gives `line`, where the facts do not use the name's. */
  readonly anchor?: number;
  /** What a call writes before a parameter's argument, where labels keep the order of the parameters. */
  readonly label?: string;
  /** A member that only the code of its own type can name. */
  readonly isOwn?: true;
  /** A parameter that takes all further arguments. Its `type` is that of the list. */
  readonly isRest?: true;
  /** A parameter that a call may leave out. */
  readonly isOptional?: true;
  /** A parameter that a call can give only by its name, since it follows a `*`. */
  readonly isNamedOnly?: true;
  /** The written type: a function's result, what an alias stands for, or a type parameter's bound. */
  readonly type?: TermId;
  /** What it is assigned, or what it returns. */
  readonly values?: readonly TermId[];
  /** What a type extends, implements or embeds, or what is spread into an object. A method among them is picked over its namesakes. */
  readonly bases?: readonly TermId[];
  /** Those of `bases` that give their methods to the class itself, as with Ruby's `extend`. */
  readonly classBases?: readonly TermId[];
  /** The type that it adds to, where it is declared outside that type. For a function type, its receiver. */
  readonly owner?: TermId;
  /** The type that a type guard tests for. */
  readonly guards?: TermId;
  readonly members?: readonly TermId[];
  readonly parameters?: readonly TermId[];
  readonly typeParameters?: readonly TermId[];
  /** Each is a call, also where it has no parentheses. */
  readonly annotations?: readonly TermId[];
}

export type Term =
  | NameTerm
  | CallTerm
  | StringTerm
  | HoleTerm
  | JoinedTerm
  | InstanceTerm
  | CastTerm
  | GroupTerm
  | TakenTerm
  | PickedTerm
  | TestedTerm
  | ItemTerm
  | SelfTerm
  | LeafTerm
  | DeclarationTerm;

export type Span = readonly [start: number, end: number];

/** What a language's reader gives for one file. */
export interface FileTerms {
  readonly terms: readonly Term[];
  readonly comments: readonly Span[];
  /** Strings and the text of markup. They may hold code, whose names are among the terms. */
  readonly texts: readonly Span[];
  /** Where the grammar could not read the code. The terms around such a place may be wrong, or missing. */
  readonly errors?: readonly number[];
  /** Only names and their receivers were read. Nothing is known of locals, so any name may be one. */
  readonly isShallow?: true;
}

export type Writable<T> = T extends unknown
  ? { -readonly [Key in keyof T]: NonNullable<T[Key]> extends readonly TermId[] ? ListOf<T[Key]> : T[Key] }
  : never;

type ListOf<List> = List extends Span ? List : List extends undefined ? undefined : TermId[];

/** Types hold members. Everything else that has a body holds locals. */
export function holdsMembers(form: Form): boolean {
  return form === "class" || form === "interface" || form === "module" || form === "object" || form === "extension";
}

export function isTypeForm(form: Form): boolean {
  return form === "class" || form === "interface" || form === "alias" || form === "module" || form === "type-parameter";
}
