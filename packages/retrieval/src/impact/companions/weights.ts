// A file's score is the sum of its signals times these weights. They are fitted to the files that real commits edit,
// as the benchmarks' `fit-companions` command does it; docs/benchmarks.md says to which. The constants that shape the
// signals, in the other files of this folder, are set by hand.

const EDITED = {
  // A rare name of the hunks; all their names and all the changed files' names, for each changed file; and per word of its own.
  rarestName: 2.1,
  likeEdit: 1,
  likeFile: 0.81,
  density: 0.83,
  // Most of the other files with one of its names have changed.
  lastOfFamily: 1.7,
  // It has the words of the names that the change made up.
  newWords: 1.8,
  // It has a name that is gone, or that a changed test has.
  holdsGone: 1.1,
  holdsTested: 1.7,
  // It has the name of a changed file, or that of a neighbour of one which nothing imports.
  holdsTitle: 0.4,
  holdsSibling: 3.7,
  // Its own name is in the hunks or elsewhere in a changed file, or the words of its name are in the hunks.
  titleInEdit: 1.1,
  titleInFile: 0.4,
  titleWords: 0.66,
  // It declares a name of the hunks, or one on a replaced line of a file that imports it.
  declares: 0.63,
  declaresReplaced: 0.54,
  // The resolver finds that it, or a type that derives from its own, lacks a new name, or that a call does not fit it.
  lacks: 7.2,
  lacksInBase: 5.1,
  misfit: 8.9,
  // It renders a changed template, and lacks a name that is new there.
  lacksForTemplate: 11,
  // It names a file that has a new declaration without a user.
  mayAdopt: 1.7,
  // By the text alone, it lacks a new name that the change takes from it, or only uses beside its name.
  lacksMember: 1.3,
  lacksName: 0.58,
  // A few of its lines have the names that stood around a hunk, or it has a piece of a line that was replaced.
  echo: 2.3,
  fragment: 2.8,
  // It uses what changed, certainly or by name alone, or a link leads to it.
  uses: 0.098,
  mayUse: 2.2,
  linked: 1.6,
  // What it uses is gone, has a new signature, or is a type.
  usesGone: 2.7,
  usesSignature: 3.9,
  usesType: 1.6,
  // It imports a changed file, a changed file imports it, or a changed test is named for it.
  importer: 0,
  imported: 0,
  tested: 2.4,
  // Its path has the words of a changed file's.
  path: 0.94,
  // It was committed with a changed file or with all, in a commit much like the change, with a changed directory, or lately.
  together: 0.82,
  withAll: 1.9,
  likeCommit: 2.3,
  withDirectory: 1.3,
  recent: 0.86,
  // What it is. Templates, styles and tooling have neither `code` nor `catalog`.
  code: 1.6,
  catalog: 0.74,
  generated: 14,
  small: 0.8,
  large: 0,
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
