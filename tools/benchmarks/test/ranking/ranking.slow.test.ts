// Guards the order that `context` and `impact` give against a broken signal or a mistyped weight.
// The winners must hold under any weights. The scores move with each intended change: record them with `vitest run -u`.
import { FILE_WEIGHTS, ISSUE_FILE_WEIGHTS, PASSAGE_WEIGHTS, TEST_WEIGHTS } from "@project-map/retrieval";
import { describe, expect, it, onTestFinished } from "vitest";
import { hold } from "./contest.js";
import { FILE_CONTESTS, ISSUE_FILE_CONTESTS, PASSAGE_CONTESTS } from "./context-contests.js";
import { TEST_CONTESTS } from "./impact-contests.js";

describe.each([
  { ranked: "files", contests: FILE_CONTESTS, weights: FILE_WEIGHTS, spoiled: "directory" },
  { ranked: "files-of-issues", contests: ISSUE_FILE_CONTESTS, weights: ISSUE_FILE_WEIGHTS, spoiled: "directory" },
  { ranked: "passages", contests: PASSAGE_CONTESTS, weights: PASSAGE_WEIGHTS, spoiled: "line" },
  { ranked: "tests", contests: TEST_CONTESTS, weights: TEST_WEIGHTS, spoiled: "together" },
])("the ranking of $ranked", ({ ranked, contests, weights, spoiled }) => {
  it("gives each contest its winner and its recorded scores, to which every weight adds", async () => {
    const unused = new Set(Object.keys(weights));
    let scores = "";
    for (const [preference, contest] of Object.entries(contests)) {
      const { first, entrants } = await hold(contest, weights);
      expect.soft(first, `It should prefer ${preference}`).toBe(contest.winner);
      scores += `${preference}: ${entrants.map(({ name, score }) => `${name} ${score.toFixed(2)}`).join(", ")}\n`;
      for (const signal of unused) if (entrants.some(({ signals }) => signals[signal])) unused.delete(signal);
    }
    expect.soft([...unused], "Add a contest in which these signals occur").toEqual([]);
    await expect(scores).toMatchFileSnapshot(`scores/${ranked}.txt`);
  });

  it(`loses a contest without the weight of ${spoiled}`, async () => {
    const weight = weights[spoiled];
    onTestFinished(() => {
      weights[spoiled] = weight;
    });
    weights[spoiled] = 0;
    for (const contest of Object.values(contests)) if ((await hold(contest, weights)).first !== contest.winner) return;
    expect.fail("Every contest still has its winner.");
  });
});
