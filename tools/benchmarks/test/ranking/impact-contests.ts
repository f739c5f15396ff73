import type { Contest } from "./contest.js";

const SOURCE = "src/fine.ts";
const [LOSER, WINNER] = ["test/a.test.ts", "test/b.test.ts"];
const source = (body: string): string => `export function charge() {\n  return ${body};\n}\nexport const limit = 1;\n`;
const LOADS = 'import "../src/desk";\n';
const CALLS = 'import { charge } from "../src/fine";\ncharge();\n';

/** The body of `charge` is edited. Both tests load it through another file, so that both are listed. */
function pair(loser: string, winner: string, path = WINNER, loserPath = LOSER): Contest {
  return {
    files: {
      [SOURCE]: source("1"),
      "src/desk.ts": 'import "./fine";\n',
      [loserPath]: LOADS + loser,
      [path]: LOADS + winner,
    },
    edit: { [SOURCE]: source("overdue * penalty") },
    winner: path,
  };
}

function commitsWith(test: string): Contest["history"] {
  return [1, 2, 3].map((step) => [`Step ${step}`, SOURCE, test]);
}

export const TEST_CONTESTS: Record<string, Contest> = {
  "a call of what changed": pair('import { limit } from "../src/fine";\nlimit("charge");\n', CALLS),
  "an import of the changed file": pair('import type {} from "./src/fine";\n', 'import type {} from "../src/fine";\n'),
  "the words of the change": pair("check();\n", 'check("overdue penalty");\n'),
  "a name like the change": pair("", "", "test/overdue.test.ts"),
  "a path like the changed file's": pair("", "", "test/fine/b.test.ts"),
  "being named for the changed file": pair("", "", "src/fine.test.ts", "src/a-fine.test.ts"),
  "past commits with the changed file": { ...pair("", ""), history: commitsWith(WINNER) },
  "its path in a changed line": { ...pair("", ""), edit: { [SOURCE]: source(`"${WINNER}"`) } },
  "being changed itself, over all else": {
    ...pair(`${CALLS}check("overdue penalty");\n`, "", "test/z.test.ts", "test/fine.test.ts"),
    edit: { [SOURCE]: source("overdue * penalty"), "test/z.test.ts": "check();\n" },
  },
  "a call, over a name like the change": pair("", CALLS, WINNER, "test/overdue.test.ts"),
  "a call, over a path like the changed file's": pair("", CALLS, WINNER, "test/fine/a.test.ts"),
  "a call, over past commits": { ...pair("", CALLS), history: commitsWith(LOSER) },
  "a call and past commits, over words alone": {
    ...pair('check("overdue penalty");\n', CALLS),
    history: commitsWith(WINNER),
  },
  "the words and past commits, over a call": {
    ...pair(CALLS, 'check("overdue penalty");\n'),
    history: commitsWith(WINNER),
  },
};
