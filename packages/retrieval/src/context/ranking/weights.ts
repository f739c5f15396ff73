// A file's score is the sum of its signals times these weights, as log odds, and so is a passage's within its file.
// The benchmarks' `fit` command prints the tables; docs/benchmarks.md says what they were fitted on.
// A weight marked "by hand" is a floor that the fit is given, because few tasks have that signal. All others are fitted.
// The constants that shape the signals, in the other files of this folder, are all set by hand.

/** For a short request. Its few words leave more files tied than an issue's do, so history counts for more. */
export const FILE_WEIGHTS = {
  // The words are in the text (BM25), the file's name, its directory or a symbol's name.
  text: 0.46,
  name: 0.035,
  directory: 0.43,
  symbol: 0.21,
  // Two neighbouring words are neighbours in the text, or in the path.
  phrase: 0.22,
  phraseInPath: 0.17,
  // The share of the words of the file's name that the request has.
  shareOfName: 1.4,
  // It declares a name that is written as code.
  declaresName: 0.11,
  // The request gives its path, its module's name, or a traceback through it, whose innermost frame counts most.
  path: 4.5,
  module: 1.7,
  frame: 1.5, // By hand.
  scopeInPath: 1,
  // A test that matches is named for it, or imports it.
  inTest: 0.071,
  importedByTest: 0.23,
  // The subjects of the commits that changed it have the words, the phrases or the scope.
  pastWords: 0.091,
  pastPhrases: 0.1,
  pastScope: 2.2,
  // The commits whose subjects are most like the whole request changed it.
  likeCommits: 0.28,
  // What it is, whatever the request: whether recent commits changed it, and its length.
  activity: 1.2,
  size: 0.21,
  // Known only for the files that are read: their best passage, and what they hold letter for letter.
  passage: 0.19,
  member: 0.5, // By hand.
  exactNames: 3.7,
  literals: 0.77,
  // One of the best files imports it.
  neighbours: 0.12,
} as const;

/** For an issue. A signal that is also above means the same, for the issue's title. */
export const ISSUE_FILE_WEIGHTS = {
  text: 0.41,
  name: 0.23,
  directory: 0.63,
  symbol: 0.17,
  phrase: 0.25,
  phraseInPath: 0.14,
  // The words of the body are in the same places.
  bodyText: 0.21,
  bodyName: 0.25,
  bodyDirectory: 1.4,
  bodySymbol: 0.22,
  bodyPhrase: 0.21,
  // The title, or the whole request, has every word of the file's name.
  wholeName: 0.43,
  bodyWholeName: 0.81,
  declaresName: 0.31,
  declaresBodyName: 0.2, // By hand.
  path: 3.4,
  module: 0.5, // By hand.
  frame: 1.5, // By hand.
  scopeInPath: 0.85,
  inTest: 0.024,
  importedByTest: 0.35,
  pastWords: 0.14,
  pastPhrases: 0.17,
  pastScope: 1.1,
  size: 0.16,
  passage: 0.36,
  member: 1.1,
  exactNames: 1.4,
  exactBodyNames: 0.18,
  literals: 0.59,
  neighbours: 0.31,
} as const;

export const PASSAGE_WEIGHTS = {
  // The words and phrases of the title and of the body are in the passage.
  words: 0.98,
  phrases: 0.076,
  bodyWords: 0.72,
  // They are in the name of the declaration around it, or of that one's owner.
  name: 0.12,
  bodyName: 0.41,
  bodyOwner: 0.39,
  // The request names the declaration or its owner, or has a traceback through it.
  named: 1.5,
  ownerNamed: 0.47,
  frame: 0.5, // By hand.
  line: 2.5, // By hand.
  exactNames: 0.99,
  exactBodyNames: 0.96,
  literals: 1.5, // By hand.
  // A better passage of the file uses the declaration.
  callee: 0.45,
  // How well the passages on either side of it match.
  beside: 0.46,
  // What it is, whatever the request.
  size: 0.63,
  branches: 0.31,
  routine: 0.42,
  comments: -1,
} as const;

export type FileSignal = keyof typeof FILE_WEIGHTS | keyof typeof ISSUE_FILE_WEIGHTS;
export type PassageSignal = keyof typeof PASSAGE_WEIGHTS;

export function weigh<Signal extends string>(
  signals: Readonly<Partial<Record<Signal, number>>>,
  weights: Readonly<Partial<Record<Signal, number>>>,
): number {
  let score = 0;
  for (const signal in signals) score += (weights[signal] ?? 0) * (signals[signal] ?? 0);
  return score;
}

/** Subtracted from log odds, it makes them the logs of chances that add up to 1. */
export function logSumExp(scores: readonly number[]): number {
  const best = scores.reduce((most, score) => Math.max(most, score), Number.NEGATIVE_INFINITY);
  return best + Math.log(scores.reduce((sum, score) => sum + Math.exp(score - best), 0));
}
