// A note's key is a hash of its directory's file names and exported names. A release that parses more kinds of file
// finds more names, and so computes another key for an unchanged directory. Notes were paid for, so this file works
// out the key that each earlier release would give the directory today, and accepts a note that has one of those.
import {
  type DirectoryFile,
  extensionOf,
  joinPath,
  NO_FACTS,
  type Note,
  noteApplies,
  noteKeyOf,
  typedPath,
} from "@project-map/core-model";
import { readBytesIfPresent } from "../disk/read-file.js";
import type { ParseOptions } from "../parser/parse-file.js";

/** What a release took exported names from. An entry is history: never add to it, also not for a new language. */
interface Release {
  readonly extensions: ReadonlySet<string>;
  /** Files that it parsed by their name, whatever their extension. */
  readonly names?: RegExp;
  /** Those of its extensions for which it had no parser and guessed the names, where there is one now. */
  readonly guessed?: ReadonlySet<string>;
  /** It read every file as its extension says: a header as C even if it holds Objective-C. */
  readonly ignoresClaims?: true;
}

const FIRST_EXTENSIONS =
  "js mjs cjs jsx ts mts cts tsx vue svelte astro py pyi go rs java kt kts cs c h cc cpp cxx hh hpp hxx rb rake php " +
  "swift sh bash";
const LATER_EXTENSIONS =
  "c++ cppm ixx ino h++ inl ipp tpp tcc dart ex exs graphql graphqls gql hs jl lua m mm ml mli ps1 psm1 prisma proto " +
  "scala sc sol sql psql pgsql ddl tf tofu zig adb ads cairo cbl clj cljc cljs cob coffee cr cu el elm erl f f03 f08 " +
  "f90 f95 fish fs fsx gd gleam groovy hrl hx lisp mojo move nim odin pas pl pm purs pyx r rkt scm sv tcl thrift v vb " +
  "vhd vhdl vim vy zsh";

/** An extension whose files still have their names guessed. */
const GUESSED_EXTENSION = "odin";

/**
 * Newest first. Before you parse a new kind of file, check that the
 * last release's kinds have an entry here.
 */
const RELEASES: readonly Release[] = [
  // 9797c43
  {
    extensions: new Set(`${FIRST_EXTENSIONS} ${LATER_EXTENSIONS}`.split(" ")),
    guessed: new Set(["cu"]),
    names: /^(.+\.)?(swagger|([\w-]+[-_])?openapi)([._-](spec|v?\d[\d.]*))?\.(json|ya?ml)$/i,
  },
  // 9df481e
  { extensions: new Set(FIRST_EXTENSIONS.split(" ")), ignoresClaims: true },
];

export interface NotedDirectory {
  readonly dir: string;
  readonly files: readonly DirectoryFile[];
}

/** How to parse a file again. */
export interface Migration extends Pick<ParseOptions, "parseInProcess" | "signal"> {
  readonly root: string;
}

async function readAs(release: Release, file: DirectoryFile, dir: string, run: Migration): Promise<DirectoryFile> {
  const { name, facts } = file;
  const wasParsed = release.extensions.has(extensionOf(typedPath(name, facts))) || release.names?.test(name);
  if (!wasParsed) return { name, facts: NO_FACTS };
  const wasGuessed = release.guessed?.has(extensionOf(name)) === true && !facts.unparsed;
  // Each release so far read tests whole, and the functions of Go's count as exported.
  if (!wasGuessed && !facts.isHead && (!facts.claimed || !release.ignoresClaims)) return file;
  const { root, parseInProcess, signal } = run;
  const path = joinPath(dir, name);
  const bytes = readBytesIfPresent(`${root}/${path}`);
  if (!bytes) return file;
  const { parseFile } = await import("../parser/parse-file.js");
  const readAt = wasGuessed ? `${path}.${GUESSED_EXTENSION}` : path;
  return { name, facts: await parseFile(readAt, bytes, { parseInProcess, signal, ignoreClaims: true }) };
}

/**
 * The note under today's key, if an earlier release wrote it for the directory as it is now; otherwise the note as it
 * is. The stored file is not rewritten: it may be committed, and teammates may still run the release that wrote it.
 */
export async function migrateNote(note: Note, { dir, files }: NotedDirectory, run: Migration): Promise<Note> {
  if (noteApplies(note, files)) return note;
  for (const release of RELEASES) {
    const former: DirectoryFile[] = [];
    for (const file of files) former.push(await readAs(release, file, dir, run));
    if (noteApplies(note, former)) return { ...note, key: noteKeyOf(files) };
  }
  return note;
}
