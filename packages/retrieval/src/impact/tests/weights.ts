// A test's score is the sum of its signals times these weights. The benchmarks' `fit-impact` command fits them to the
// tests that real commits edit; docs/benchmarks.md says which. The fit leaves those marked "by hand" no lower than here.
// The constants that shape the signals, in the other files of this folder, are all set by hand.

export const TEST_WEIGHTS = {
  // The test is named for a changed file, uses a changed declaration, or loads a changed file. Such a test runs the
  // change whether or not a commit edits it, so these are higher than the fit alone would make them.
  named: 0.7, // By hand.
  uses: 1, // By hand.
  imports: 0.3, // By hand.
  // The test is itself part of the change, and comes before all others.
  changed: 100, // By hand.
  // A changed line holds the test's path, or its own data changed. The fit would make this several times higher, for no more hits.
  mentioned: 3, // By hand.
  // Past commits changed it together with a changed file.
  together: 1.9,
  // Its text, its file name or its path has the words of the change.
  words: 4.2,
  title: 2.6,
  path: 2.6,
} as const;

export type TestSignal = keyof typeof TEST_WEIGHTS;
