import type { SymbolFact } from "../facts.js";
import { joinPath } from "../paths.js";
import { isDescription, isDescriptiveComment, tidyProse, wordsBeyond } from "./prose.js";
import { nameOverlap, type RankedFile, subjectOf } from "./rank-files.js";

const PURPOSE_LENGTH = 110;
const FEW_EXPORTS = 4;

function describeSymbol({ name, doc }: SymbolFact): string | undefined {
  if (!isDescriptiveComment(doc)) return undefined;
  // Two words without a verb are a heading or an aside: "Public API", "Build only".
  if (/^\w*[^\Ws] \w+$/.test(doc)) return undefined;
  // A comment may open with the name, followed by a verb.
  const rest = doc.startsWith(`${name} `) ? doc.slice(name.length + 1) : "";
  return /^(are|\w+s) /.test(rest) ? rest.replace(/^(is|are|represents) /, "") : doc;
}

export function countReexports({ facts }: RankedFile): number {
  return facts.symbols.filter(({ kind, exported }) => exported && kind === "reexport").length;
}

/** The module comment. Above a long run of re-exports, a few words only head the first group of them. */
export function moduleDocOf(file: RankedFile): string | undefined {
  const { doc } = file.facts;
  return isDescriptiveComment(doc) && !(countReexports(file) > FEW_EXPORTS && /^\w+( \w+){1,2}$/.test(doc))
    ? doc
    : undefined;
}

/** The doc comment of the export that the file is there for, if one export is. */
function mainExportDoc(dir: string, file: RankedFile): string | undefined {
  const [main] = file.exported;
  // A program is what its top level does, not the one helper that it declares.
  if (!main || main.kind === "reexport" || (file.facts.entry && nameOverlap(main.name, file.name) === 0))
    return undefined;
  const declared = file.exported.filter(({ kind }) => kind === "function" || kind === "class");
  const isAlone = declared.length === 0 ? file.exported.length === 1 : declared.length === 1 && declared[0] === main;
  // One of many functions or classes does not speak for a file, even if they share a word with its name.
  const rivals = main.kind === "class" ? declared.filter(({ kind }) => kind === "class") : declared;
  const needed = rivals.length <= FEW_EXPORTS ? 0.5 : 1;
  const isNamesake =
    nameOverlap(main.name, subjectOf(dir, file)) >= needed && (main.kind !== "type" || declared.length <= 1);
  // What a front file declares beside its re-exports is a leftover.
  return isNamesake || (isAlone && countReexports(file) === 0) ? describeSymbol(main) : undefined;
}

function sentencesAbout(dir: string, file: RankedFile): (string | undefined)[] {
  const { doc, lead, labels } = file.facts;
  if (file.kind === "document") return [doc, isDescription(lead) ? lead : undefined];
  const commands = labels.filter(({ kind }) => kind === "command");
  return [moduleDocOf(file), commands.length === 1 ? commands[0]?.help : undefined, mainExportDoc(dir, file)];
}

/** What the file's authors say that it is for, if they say more than its path does. */
export function purposeOf(dir: string, file: RankedFile): string | undefined {
  return sentencesAbout(dir, file)
    .map((sentence) => sentence && tidyProse(sentence, PURPOSE_LENGTH))
    .find((sentence) => sentence && wordsBeyond(sentence, joinPath(dir, file.name)).length > 0);
}
