import { blank, flattenConditionals } from "../../tree-sitter/preprocessor.js";

const ARGUMENTS = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`;
const MACRO = String.raw`_*[A-Z][A-Z\d]*_[A-Z\d_]+\b`;
const TYPE_START =
  "(?:const|static|inline|extern|virtual|explicit|constexpr|unsigned|signed|struct|enum|void|int|char|bool|auto)";

/** Macros that decorate a declaration. Unexpanded, they make the grammar misread it. */
const DECORATIONS = [
  // class LIB_EXPORT Name {
  String.raw`(?<=\b(?:class|struct) )(?:[A-Z][A-Z\d_]+(?:${ARGUMENTS})? )+(?=(?!final\b)\w+\s*(?:final\b|[{:]))`,
  // namespace lib LIB_VISIBILITY(default) {
  String.raw`(?<=\bnamespace \w+ )${MACRO}(?:${ARGUMENTS})?`,
  // LIB_API int name(
  String.raw`(?<=^[ \t]*(?:static |extern |inline )?)(?:${MACRO}\s+)+(?=${TYPE_START}\b|[\w:<>]+[\s*&]+\w+\s*[(;])`,
  // int LIB_CALL name(
  String.raw`(?<=^\w[\w *]*[ *])(?<!\b(?:static|extern|inline|const|typedef) )(?:WINAPI|CALLBACK|${MACRO}) (?=\w+\()`,
  // void name() LOCKS_EXCLUDED(mutex);
  String.raw`(?<=^[^#\n]*\)(?: const)?\s+)(?<!\b(?:if|while|for) ?\(.*\s+)${MACRO}(?:${ARGUMENTS})?(?=\s*(?:;|\{|= 0|override))`,
  // int count GUARDED_BY(mutex);
  String.raw`(?<=[\w\]] )(?<!define )[A-Z_]{0,20}(?:GUARDED_BY|ACQUIRED_BEFORE|ACQUIRED_AFTER)${ARGUMENTS}(?=\s*[;={])`,
  // typedef int (WINAPI *name)(
  String.raw`(?<=^\s*typedef [^(\n]*\()[A-Z][A-Z\d_]+ ?(?=\*)`,
  // A line that expands to fields or enumerators
  String.raw`^[ \t]+${MACRO}(?:${ARGUMENTS})?(?=\n\s*[\w#/]|(?<=;\s*\w+)\n\};)`,
  // __BEGIN_DECLS
  String.raw`^[ \t]*(?:[A-Z_\d]*(?:BEGIN|END|NAMESPACE|PUSH|POP)[A-Z_\d]*(?:${ARGUMENTS})?|Q_OBJECT)[ \t]*$`,
];
// The look-ahead comes first because it is cheap and fails almost everywhere.
const DECORATION = new RegExp(String.raw`(?=(?:^[ \t]+)?[A-Z_][A-Z\d_])(?:${DECORATIONS.join("|")})`, "gm");
/** Look-behinds scan their line, which would be quadratic on a table of data. */
const LONG_LINE = /^(.{400,})$/m;

/** Unreal's and Qt's marks for reflection. Their arguments may span lines, and hold any text. */
const REFLECTION =
  /\b(?:U(?:CLASS|STRUCT|ENUM|INTERFACE|FUNCTION|PROPERTY|DELEGATE|META|PARAM)|GENERATED_\w{0,40}BODY|Q_(?:PROPERTY|ENUM|FLAG|CLASSINFO))(?<!define \w+) ?\((?:"[^"\n]*"|[^()"]|\((?:"[^"\n]*"|[^()"]|\([^()]{0,500}\)){0,2000}\)){0,2000}\)|\bQ_(?:INVOKABLE|SIGNAL|SLOT|GADGET)\b(?<!define \w+)/g;
/** Qt's signals are public, and its slots are what the word before them says. */
const QT_SECTION = /^([ \t]*)(?:signals|Q_SIGNALS|(public|protected|private) +(?:slots|Q_SLOTS)) *:(?!:)/gm;

/** The qualifiers of CUDA and HIP, and the `<<<blocks, threads>>>` without which a kernel's launch is a plain call. */
const GPU_SYNTAX = new RegExp(
  String.raw`\b__(?:(?:global|device|host|shared|constant|managed|forceinline|noinline|grid_constant)__\b|(?:launch_bounds|align|cluster_dims|maxnreg)__ ?${ARGUMENTS})(?<!define \w+)[ \t]*|<<<(?<!(?:<|\boperator ?)<<<)(?!<)[^;{}"]{1,300}?>>>(?=\s*\()`,
  "g",
);
/** The grammar knows nothing of C++20's modules. What one exports is read as a header's declarations are. */
const MODULE_SYNTAX =
  /^(?:export )?(?:module(?: +[\w.]*(?: *: *[\w.]+)?)?|import +(?:[\w.:]+|<[^<>\n]+>|"[^"\n]+")) *;|^[ \t]*export +(?=[\w[])/gm;
/** It is read as `extern "C" {`, which holds declarations in the same way. */
const EXPORT_BLOCK = /^export(?=\s{0,20}\{)/gm;

/** After a space at the end of such a line, the grammar takes the next line for the macro's body. */
const EMPTY_DEFINITION = /^[ \t]*#[ \t]*define[ \t]+\w+(?:\([^()\n]*\))?[ \t]+$/gm;

function hide(text: string, erase: (text: string) => string): string {
  const plain = text
    .replace(EMPTY_DEFINITION, erase)
    .replace(REFLECTION, erase)
    .replace(GPU_SYNTAX, erase)
    .replace(MODULE_SYNTAX, erase)
    .replace(QT_SECTION, (whole, indent, access = "public") => `${indent}${access}:`.padEnd(erase(whole).length));
  const parts = flattenConditionals(plain).split(LONG_LINE);
  return parts.map((part, index) => (index % 2 === 0 ? part.replace(DECORATION, erase) : part)).join("");
}

/** What follows a macro moves up to its place, so a declaration still starts its line. */
export function hideMacros(text: string): string {
  return hide(text.replace(EXPORT_BLOCK, 'extern "C"'), blank);
}

/** Puts spaces in their place, so all offsets stay true. The body of a `#define` stays whole. */
export function coverMacros(text: string): string {
  const lines = text.split("\n");
  let isDefinition = false;
  return hide(text, (macro) => macro.replace(/[^\n]/g, " "))
    .split("\n")
    .map((line, at) => {
      const written = lines[at] ?? "";
      isDefinition = (isDefinition && lines[at - 1]?.endsWith("\\")) || /^[ \t]*#[ \t]*define\b/.test(line);
      return isDefinition ? written : line.padStart(written.length);
    })
    .join("\n");
}
