// The blocks that add to a type from anywhere in the repository. The facts have neither their properties nor what they
// conform to, so a search of the text proposes the files, and their terms decide.
import { groupBy, once } from "@project-map/core-model";
import { familyOf } from "@project-map/source-facts";
import { type CodeFile, type Declared, identityOf, isDeclared } from "../../files/code-file.js";
import { findWord } from "../../files/find-word.js";
import { Answers, remember } from "../../remember.js";
import type { Resolver } from "../values.js";

const MAX_FILES = 100;
/** The extended type is named within so many characters of the keyword. */
const MAX_HEAD = 200;

const indexes = new Answers<ReadonlyMap<string, ReadonlySet<string>>>();

/** By each word that follows the keyword, up to a brace. */
function filesByWord({ codebase }: Resolver, from: CodeFile, keyword: string) {
  const family = familyOf(from.isLibrary ? from.path.slice(1) : from.path);
  return indexes.get(codebase, `${family}`, async () => {
    const index = new Map<string, Set<string>>();
    for (const path of (await codebase.holding(keyword)).filter((each) => familyOf(each) === family)) {
      await codebase.pause();
      const { text } = codebase.text(path);
      for (const at of findWord(text, keyword)) {
        const [head = ""] = text.slice(at + keyword.length, at + MAX_HEAD).split("{");
        for (const [word] of head.matchAll(/[\p{L}\p{N}_$]+/gu)) remember(index, word, () => new Set()).add(path);
      }
    }
    return index;
  });
}

/** By the name of the type that they extend. */
const blocksIn = once((file: CodeFile) =>
  groupBy(
    file
      .all()
      .filter(isDeclared)
      .filter(({ term }) => term.form === "extension" && term.owner !== undefined),
    ({ term }) => {
      const written = file.site(term.owner as number).term;
      const name = written.kind === "instance" ? file.site(written.type).term : undefined;
      return name?.kind === "name" ? name.name : undefined;
    },
  ),
);

/** Only the blocks that pass the test have their type looked up. */
export async function extensionBlocksOf(
  resolver: Resolver,
  type: Declared,
  isWanted: (block: Declared) => boolean,
): Promise<Declared[]> {
  const { file, term } = type;
  const keyword = file.rules.extensionKeyword;
  if (keyword === undefined || term.name === undefined) return [];
  const paths = new Set([
    ...(file.isLibrary ? [] : [file.path]),
    ...((await filesByWord(resolver, file, keyword)).get(term.name) ?? []),
  ]);
  const found: Declared[] = [];
  for (const path of [...paths].slice(0, MAX_FILES)) {
    for (const block of (blocksIn(await resolver.files.open(path)).get(term.name) ?? []).filter(isWanted)) {
      const owners = await resolver.valueOf(block.file.site(block.term.owner as number));
      if (owners.some((each) => each.kind === "instance" && identityOf(each.site) === identityOf(type)))
        found.push(block);
    }
  }
  return found;
}

/** The members that such blocks give a type. One with a name counts only in the files that can name it. */
export async function extensionMembersOf(
  resolver: Resolver,
  type: Declared,
  name: string,
  from: CodeFile,
): Promise<Declared[]> {
  const membersOf = ({ file, id }: Declared): Declared[] =>
    (file.declarationsOf(name).get(id) ?? []).filter(({ term }) => term.isMember && (!term.isPrivate || file === from));
  const members: Declared[] = [];
  for (const block of await extensionBlocksOf(resolver, type, (each) => membersOf(each).length > 0)) {
    const { file, term } = block;
    const seen =
      term.name === undefined || file === from ? undefined : await resolver.scopes.lookUp(from.path, term.name);
    if (!seen || seen.some((each) => "symbol" in each && each.path === file.path)) members.push(...membersOf(block));
  }
  return members;
}
