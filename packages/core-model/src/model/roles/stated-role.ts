import { nameOf, ROOT, stemOf } from "../../paths.js";
import { splitWords } from "../../words.js";
import { isDescription, tidyProse, wordsBeyond } from "../prose.js";
import { countReexports, moduleDocOf, purposeOf } from "../purpose.js";
import { isMarker, type RankedFile } from "../rank-files.js";
import type { DirectoryInput } from "../types.js";
import { isSlogan } from "./slogan.js";

const ROLE_LENGTH = 160;
/** Up to this many source files, the comment of the one that stands for the directory describes them all. */
const FEW_FILES = 3;
/** A build tool's name for where the code is, which says nothing about the code. */
const SOURCE_HOLDER = /^(src|lib|sources?|main)$/i;
/** A program starts in these, so their comment is often about that start alone. */
const STARTING_FILE = /^(index|_*main_*)$/;

function fromReadme(files: readonly RankedFile[]): (string | undefined)[] {
  const readmes = files.filter(({ name, kind }) => kind === "document" && /^(readme|index)(\.\w+)?$/i.test(name));
  const { doc, lead } = readmes.find(({ name }) => /^r/i.test(name))?.facts ?? readmes[0]?.facts ?? {};
  return [lead, doc].filter((text) => isDescription(text) && splitWords(text).length >= 3);
}

/** A package's own comment. One file's subject is the role only where there is next to nothing else. */
function fromCode({ dir, children }: DirectoryInput, files: readonly RankedFile[]): (string | undefined)[] {
  const code = files.filter((file) => file.isCode && !file.bulk && !isMarker(file));
  const isSmall = children.length === 0 && code.length <= FEW_FILES;
  const speakers = code.filter((file) => {
    if (file.facts.doc?.startsWith(`Package ${nameOf(dir)} `)) return true;
    return file.isFront && (isSmall || countReexports(file) > 0 || !STARTING_FILE.test(stemOf(file.name)));
  });
  const behind = code.filter(({ isFront }) => !isFront);
  const [only] = behind.length > 0 ? behind : code;
  const hasTests = files.some(({ area }) => area === "test") && only?.area === "test";
  // A script among other files only serves them, as an entry point serves a Dockerfile.
  const isHelper = only?.isShell && files.length > FEW_FILES;
  const isAlone = only && isSmall && behind.length <= 1 && !hasTests && !isHelper;
  return [...speakers.map(moduleDocOf), isAlone ? purposeOf(dir, only) : undefined];
}

/** What is stated of the one subdirectory that holds all of the code, where the directory is only the way to it. */
function fromHolder({ dir, children }: DirectoryInput, files: readonly RankedFile[]): string | undefined {
  const [holder, ...others] = children.filter(({ region }) => region.files > 0);
  if (!holder || others.length > 0 || files.some(({ isProduct }) => isProduct)) return undefined;
  const isWay = SOURCE_HOLDER.test(nameOf(holder.dir)) || (dir !== ROOT && children.length + files.length === 1);
  return isWay ? holder.stated : undefined;
}

/** What the manifest, the README or the package's comment says that the directory is for. */
export function statedRoleOf(
  input: DirectoryInput,
  files: readonly RankedFile[],
  isApplication: boolean,
): string | undefined {
  const descriptions = files.map(({ facts }) => facts.manifest?.description).filter(isDescription);
  const stated = [...descriptions, ...fromReadme(files), ...fromCode(input, files)]
    .filter((text) => text && (input.dir === ROOT || !isSlogan(text, input.slogans, isApplication)))
    .map((text) => text && tidyProse(text, ROLE_LENGTH).replace(/\.$/, ""))
    .find((text) => text && wordsBeyond(text, input.dir).length > 0);
  return stated ?? fromHolder(input, files);
}
