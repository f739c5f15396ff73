// A file's score is the sum of its signals times these weights. They are fitted to the files that real commits edit,
// as the benchmarks' `fit-companions` command does it; docs/benchmarks.md says to which. The constants that shape the
// signals, in the other files of this folder, are set by hand.

const EDITED = {
  // A rare name of the hunks; all their names and all the changed files' names, for each changed file; and per word of its own.
  rarestName: 2.1,
  likeEdit: 1.6,
  likeFile: 0.79,
  density: 1.1,
  // It has a name that is gone, whose declaration changed, or that a changed test or a file without hunks has.
  holdsGone: 1.4,
  holdsSignature: 2.4,
  holdsTested: 2,
  holdsWhole: 0.95,
  // It has the name of a changed file, or that of a neighbour of one which nothing imports.
  holdsTitle: 2,
  holdsSibling: 3.6,
  // Its own name is in the hunks or elsewhere in a changed file, or the words of its name are in the hunks.
  titleInEdit: 2.1,
  titleInFile: 0.53,
  titleWords: 0.77,
  // It declares a name of the hunks, or one on a replaced line of a file that imports it.
  declares: 0.32,
  declaresReplaced: 1.8,
  // It lacks a new name that the change takes from it, or only uses beside its name.
  lacksMember: 2.5,
  lacksName: 0.25,
  // A few of its lines have the names that stood around a hunk, or it has a line that was replaced.
  echo: 2.7,
  copy: 0.88,
  // It uses what changed, certainly or by name alone, or a link leads to it.
  uses: 0.12,
  mayUse: 2.7,
  linked: 1.4,
  // It imports a changed file, a changed file imports it, or a changed test is named for it.
  importer: 0,
  imported: 0,
  tested: 2.2,
  // Its path has the words of a changed file's.
  path: 1.1,
  // It was committed with a changed file, in a commit much like the change, with a changed file's directory, or lately.
  together: 1.6,
  likeCommit: 2.6,
  withDirectory: 1.4,
  recent: 1.1,
  // What it is. Templates, styles and tooling have neither `code` nor `catalog`.
  code: 2.1,
  catalog: 2.2,
  small: 2.1,
  large: 0.4,
};

export type Signal = keyof typeof EDITED;
export type Signals = Partial<Record<Signal, number>>;

const UNEDITED: Signals = {
  likeEdit: 3.7,
  holdsTitle: 3.1,
  titleWords: 0.74,
  declares: 0.71,
  importer: 0.66,
  imported: 0.38,
  path: 1,
  together: 3.1,
  likeCommit: 0.55,
  withDirectory: 1.1,
  recent: 2,
  catalog: 0.62,
  small: 5,
  large: 2.4,
};

/** `unedited` is for a change of which no old text is known, as when a file is asked about before it is edited. */
export const COMPANION_WEIGHTS = { edited: EDITED, unedited: UNEDITED } as const;

export type Stage = keyof typeof COMPANION_WEIGHTS;
