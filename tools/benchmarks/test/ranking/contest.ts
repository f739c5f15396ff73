import { context, impact } from "@project-map/core";
import { commitAll, makeRepo, makeTree, writeFiles } from "@project-map/test-support";
import { measureEdit, measureRequest } from "../../src/fit/measure.js";
import { weigh } from "../../src/fit/places.js";

type Texts = Readonly<Record<string, string>>;

/** A small project in which one thing should decide the ranking. The winner comes last by name, so a tie loses. */
export interface Contest {
  readonly files: Texts;
  /** Commits, oldest first: the subject, and the files that it touches. */
  readonly history?: readonly (readonly [subject: string, ...paths: string[]])[];
  /** Asked of `context`. */
  readonly request?: string;
  /** Written to the working tree, for `impact`. */
  readonly edit?: Texts;
  /** The first file or test, or `path#name` for the best passage of a file. */
  readonly winner: string;
}

type Signals = Readonly<Record<string, number>>;

export interface Entrant {
  readonly name: string;
  readonly signals: Signals;
  readonly score: number;
}

/** Unrelated files, among which a contest's words are rare. */
const OTHERS = Object.fromEntries(
  ["clock", "colour", "font", "grid", "icon", "menu", "theme", "zoom"].flatMap((name) => [
    [`ui/${name}.ts`, `export const ${name} = 1;\n`],
    [`ui/${name}.test.ts`, `check("${name}");\n`],
  ]),
);

function setUp({ files, history, edit }: Contest): string {
  const root = (history || edit ? makeRepo : makeTree)({ ...OTHERS, ...files });
  for (const [at, [subject, ...paths]] of (history ?? []).entries()) {
    writeFiles(root, Object.fromEntries(paths.map((path) => [path, files[path] + "\n".repeat(at + 1)])));
    commitAll(root, subject);
  }
  writeFiles(root, edit ?? {});
  return root;
}

async function measure(cwd: string, { request, winner }: Contest): Promise<Omit<Entrant, "score">[]> {
  if (request === undefined) return (await measureEdit(cwd)).map(({ path, signals }) => ({ name: path, signals }));
  const [path = "", name] = winner.split("#");
  const measured = await measureRequest(cwd, request, [path]);
  if (!name) return measured.files.map((file) => ({ name: file.path, signals: file.signals }));
  return (measured.passages.get(path) ?? []).map(({ symbol, signals }) => ({
    name: `${path}#${symbol?.name}`,
    signals,
  }));
}

/** The entrants are best first. */
export async function hold(contest: Contest, weights: Signals): Promise<{ first?: string; entrants: Entrant[] }> {
  const cwd = setUp(contest);
  const entrants = (await measure(cwd, contest))
    .map((entrant) => ({ ...entrant, score: weigh(entrant.signals, weights) }))
    .sort((a, b) => b.score - a.score);
  const { request, winner } = contest;
  if (request === undefined) return { first: (await impact({ cwd })).tests[0], entrants };
  // An answer shows all of so small a file, so the order of its passages is read from their scores.
  const first = winner.includes("#") ? entrants[0]?.name : (await context({ cwd, request })).files[0]?.path;
  return { first, entrants };
}
