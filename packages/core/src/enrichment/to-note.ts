import { joinPath, type Note, nameOf, noteKeyOf } from "@project-map/core-model";
import { languageOf } from "@project-map/source-facts";
import { BadReplyError } from "./model.js";
import { toOneLine, toProse } from "./one-line.js";
import type { Reply } from "./parse-reply.js";
import type { DirectorySubject } from "./prompt.js";

const MAX_ROLE_LENGTH = 160;
const MAX_TASK_LENGTH = 80;
const MAX_TAG_LENGTH = 32;
/** Above any sensible `tagCap` or `workflowHintCap`, which apply when a note is rendered. */
const MAX_ITEMS = 20;

/** A heading, a link, our marker or one of our header lines: signs of a model that obeyed text in the repository. */
const STRUCTURE = /^\s*#{1,6}\s|\s#{2,6}\s|\]\(|<\/?project-map\b|\n\s*(dir|format|index|map):|\.pi-map\b/im;
const TAG = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .+#/_-]*$/u;
/** A stem of one letter is more often an abbreviation: `a.m`, `i.e`. */
const FILE_NAME = /[\w./-]*\w\w\.[a-z]{1,6}\b/g;
/** `Node.js` and `Vue.js` are not files. */
const PRODUCT_NAME = /^[A-Z]\w*\.js$/;

const distinct = <T>(items: readonly T[]): T[] => [...new Set(items)].slice(0, MAX_ITEMS);

/**
 * Keeps what is true of the directory. Workflows may name its own files only, because only those are covered by the
 * note's key. `invented` lists the paths and symbols that were left out.
 */
export function toNote(reply: Reply, { dir, files }: DirectorySubject): { note: Note; invented: string[] } {
  const workflows = reply.workflows ?? [];
  const tags = reply.tags ?? [];
  if ([reply.role, ...tags, ...workflows.map(({ task }) => task)].some((text) => STRUCTURE.test(text))) {
    throw new BadReplyError("The reply holds a heading, a link or a project-map marker, so it was discarded.");
  }

  const invented: string[] = [];
  const findIn = (known: ReadonlyMap<string, string>, name: string): string[] => {
    const found = known.get(name) ?? known.get(name.replace(/^\.\/|\(.*$/g, ""));
    if (found === undefined) invented.push(name);
    return found === undefined ? [] : [found];
  };
  const paths = new Map(
    files.flatMap(({ name }) => [name, joinPath(dir, name)].map((alias) => [alias, joinPath(dir, name)] as const)),
  );
  const symbols = new Map(
    files
      .flatMap(({ facts }) => facts.symbols)
      .flatMap(({ name, owner }) =>
        (owner ? [name, `${owner}.${name}`] : [name]).map((alias) => [alias, name] as const),
      ),
  );
  const namesOnlyRealFiles = (text: string): boolean =>
    (text.match(FILE_NAME) ?? [])
      .filter((name) => languageOf(name) && !PRODUCT_NAME.test(name) && name !== nameOf(dir))
      .every((name) => findIn(paths, name).length > 0);

  const note: Note = {
    key: noteKeyOf(files),
    role: namesOnlyRealFiles(reply.role) ? toProse(reply.role, MAX_ROLE_LENGTH) || undefined : undefined,
    symbols: distinct((reply.symbols ?? []).flatMap((name) => findIn(symbols, name))),
    tags: distinct(
      tags
        .map((tag) => toProse(tag, MAX_ROLE_LENGTH).toLowerCase())
        .filter((tag) => tag.length <= MAX_TAG_LENGTH && TAG.test(tag)),
    ),
    workflows: workflows
      .filter(({ task }) => namesOnlyRealFiles(task))
      .map(({ task, read }) => ({
        task: toProse(task, MAX_TASK_LENGTH),
        read: distinct(read.flatMap((path) => findIn(paths, path))),
      }))
      .filter(({ task, read }) => task !== "" && read.length > 0)
      .slice(0, MAX_ITEMS),
  };
  return { note, invented: [...new Set(invented)].map((name) => toOneLine(name, MAX_TASK_LENGTH)) };
}
