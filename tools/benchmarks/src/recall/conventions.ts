/** One line of `ctags --output-format=json`, with the source line that it points at. */
export interface Tag {
  readonly name: string;
  readonly path: string;
  readonly line: number;
  readonly kind: string;
  readonly scopeKind?: string;
  /** Set by ctags for what C and C++ keep to one file. */
  readonly file?: boolean;
  readonly source: string;
}

/** Which tags count for a language. Nothing here looks at the extracted facts. */
export interface Convention {
  /** The name that ctags gives the language. */
  readonly parser: string;
  /** The kinds of its functions and types. */
  readonly kinds: string;
  /** The kinds of scope that leave a declaration top-level. */
  readonly namespaces?: string;
  readonly options?: readonly string[];
  isPublic(tag: Tag): boolean;
  /** The name that a symbol has for the tag, where ctags spells it otherwise. */
  nameOf?(tag: Tag): string;
}

const lineMatches = (pattern: RegExp) => (tag: Tag) => pattern.test(tag.source);
const hasNoUnderscore = (tag: Tag): boolean => !tag.name.startsWith("_");
/** ctags reports a macro call such as `TEST(Suite, Case) {` as a function named `TEST`. */
const isMacroCall = (tag: Tag): boolean => /^[A-Z\d_]+$/.test(tag.name) && tag.source.startsWith(`${tag.name}(`);
const isInHeaderOrExtern = (tag: Tag): boolean =>
  !isMacroCall(tag) && (/\.h\w*$/.test(tag.path) || (tag.kind === "function" && !tag.file));

const C: Convention = {
  parser: "C",
  kinds: "function prototype struct union enum typedef",
  options: ["--map-C++=-.h", "--map-C=+.h", "--kinds-C=+p"],
  isPublic: isInHeaderOrExtern,
};

/** ctags has no Swift parser. This pattern for unindented public declarations stands in for one. */
const SWIFT_PARSER = [
  "--langdef=Swift",
  "--map-Swift=+.swift",
  "--kinddef-Swift=d,declaration,declarations",
  "--regex-Swift=/^(@[A-Za-z]+ )*(final )?(public|open) (final |indirect )?(class|struct|enum|protocol|actor|typealias|func) ([A-Za-z_][A-Za-z0-9_]*)/\\6/d/",
];

/** Nor has it one for Dart. These patterns match unindented types, and functions that declare a return type. */
const DART_PARSER = [
  "--langdef=Dart",
  "--map-Dart=+.dart",
  "--kinddef-Dart=d,declaration,declarations",
  "--regex-Dart=/^([a-z]+ )*(class|mixin|enum|extension|typedef) ([A-Z][A-Za-z0-9_]*)[ <]/\\3/d/",
  "--regex-Dart=/^(void|bool|int|double|[A-Z][A-Za-z0-9]*)(<[^=]*>)?[?]? ([a-z][A-Za-z0-9_]*)[(<]/\\3/d/",
];

/** For a language that ctags has no parser for: the patterns stand in for one, and their last group is the name. */
function byPatterns(parser: string, ...patterns: RegExp[]): Convention {
  const rules = patterns.map(({ source }) => `--regex-${parser}=/${source}/\\${source.match(/(?<!\\)\(/g)?.length}/d/`);
  const options = [`--langdef=${parser}`, `--kinddef-${parser}=d,declaration,declarations`, ...rules];
  return { parser, kinds: "declaration", options, isPublic: () => true };
}

const lastPart = ({ name }: Tag): string => name.replace(/.*\./, "");

export const CONVENTIONS: Readonly<Record<string, Convention>> = {
  javascript: { parser: "JavaScript", kinds: "function generator class", isPublic: lineMatches(/^export /) },
  typescript: {
    parser: "TypeScript",
    kinds: "function generator class interface enum alias",
    isPublic: lineMatches(/^export /),
  },
  python: { parser: "Python", kinds: "function class", isPublic: hasNoUnderscore },
  go: {
    parser: "Go",
    kinds: "func struct interface type talias",
    namespaces: "package",
    isPublic: (tag) => /^\p{Lu}/u.test(tag.name),
  },
  rust: {
    parser: "Rust",
    kinds: "function struct enum interface typedef",
    namespaces: "module",
    isPublic: lineMatches(/^\s*pub\b/),
  },
  java: { parser: "Java", kinds: "class interface enum annotation", isPublic: lineMatches(/\bpublic\b/) },
  kotlin: {
    parser: "Kotlin",
    kinds: "class interface object method typealias",
    namespaces: "package",
    isPublic: (tag) =>
      tag.name !== "<lambda>" && !/\b(private|internal)\b.*\b(class|interface|object|fun|typealias)\b/.test(tag.source),
  },
  csharp: {
    parser: "C#",
    kinds: "class interface struct enum",
    namespaces: "namespace",
    isPublic: lineMatches(/\bpublic\b/),
  },
  c: C,
  cpp: { ...C, parser: "C++", kinds: `${C.kinds} class`, namespaces: "namespace", options: ["--kinds-C++=+p"] },
  ruby: {
    parser: "Ruby",
    kinds: "class module method",
    namespaces: "module",
    // ctags gives no scope inside a block such as `describe do`, and a module's methods are members.
    isPublic: (tag) => (tag.scopeKind ? tag.kind !== "method" : /^\S/.test(tag.source)),
  },
  php: { parser: "PHP", kinds: "class interface trait function", namespaces: "namespace", isPublic: () => true },
  swift: { parser: "Swift", kinds: "declaration", options: SWIFT_PARSER, isPublic: () => true },
  dart: { parser: "Dart", kinds: "declaration", options: DART_PARSER, isPublic: () => true },
  bash: { parser: "Sh", kinds: "function", isPublic: hasNoUnderscore },
  elixir: {
    parser: "Elixir",
    kinds: "module protocol function macro guard delegate callback",
    namespaces: "module protocol",
    // Further in, a definition lies in a test, a `quote` or an example in a doc.
    isPublic: lineMatches(/^(def(module|protocol)| {2}(def(module|macro|guard|delegate)?|@callback)) (?!unquote)/),
    nameOf: lastPart,
  },
  scala: byPatterns(
    "Scala",
    /^((final|sealed|abstract|case|implicit|open) )*(class|object|trait|enum|def|type) ([A-Za-z0-9_]+)/,
  ),
  lua: {
    parser: "Lua",
    kinds: "function",
    namespaces: "unknown",
    isPublic: lineMatches(/^(function |[\w.]+ *= *function)/),
    nameOf: lastPart,
  },
  zig: byPatterns("Zig", /^pub (inline |extern )?(fn|const|var) ([A-Za-z0-9_]+)/),
  "objective-c": {
    parser: "ObjectiveC",
    kinds: "interface implementation protocol function typedef method class",
    namespaces: "interface implementation protocol",
    // ctags also tags macros and calls, a forward `@protocol`, the last member of an enum and the last parameter of a block's type.
    isPublic: ({ name, source }) =>
      !/^([A-Z\d_]+|__attribute__)$/.test(name) &&
      !source.startsWith(`${name}(`) &&
      !/^(static\b|@protocol [\w, ]+;|\};|typedef .*\)\s*\()/.test(source),
    nameOf: ({ name }) => name.replace(/:.*/, ""),
  },
  haskell: { parser: "Haskell", kinds: "type function", isPublic: lineMatches(/^\S/) },
  ocaml: {
    parser: "OCaml",
    kinds: "function val type module class Exception",
    namespaces: "module",
    // ctags also tags each file as a module, and `let () =` as a value.
    isPublic: (tag) =>
      /^(let|val|and|type|module|class|exception) /.test(tag.source) &&
      /^[A-Za-z]/.test(tag.name) &&
      (tag.kind !== "module" || tag.source.includes(`module ${tag.name}`)),
  },
  julia: {
    parser: "Julia",
    kinds: "function struct type macro module",
    namespaces: "module",
    isPublic: (tag) => hasNoUnderscore(tag) && /^\S/.test(tag.source),
    nameOf: lastPart,
  },
  solidity: byPatterns(
    "Solidity",
    /^(abstract )?(contract|interface|library|struct|enum|function) ([A-Za-z0-9_]+)/,
    /^ {4}(function|event|modifier) ([A-Za-z0-9_]+)/,
  ),
  powershell: {
    parser: "PowerShell",
    kinds: "function filter class enum",
    isPublic: lineMatches(/^\S/),
    nameOf: ({ name }) => name.replace(/^\w+:/, ""),
  },
  terraform: {
    parser: "Terraform",
    kinds: "resource data variable output module",
    isPublic: () => true,
    nameOf: ({ name, source }) => /^(?:resource|data) "([^"]+" "[^"]+)"/.exec(source)?.[1]?.replace('" "', ".") ?? name,
  },
  sql: {
    parser: "SQL",
    kinds: "table view function procedure",
    isPublic: lineMatches(/^\s*create\b/i),
    nameOf: lastPart,
  },
  protobuf: {
    parser: "Protobuf",
    kinds: "message enum service rpc",
    namespaces: "package service",
    isPublic: () => true,
  },
  prisma: byPatterns("Prisma", /^(model|enum|view|type) +([A-Za-z0-9_]+)/),
  graphql: byPatterns(
    "GraphQL",
    /^(type|input|interface|enum|union|scalar|query|mutation|subscription|fragment) +([A-Za-z0-9_]+)/,
  ),
};
