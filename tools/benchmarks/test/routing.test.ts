import { commitAll, git, makeRepo, writeFiles } from "@project-map/test-support";
import { expect, it } from "vitest";
import { listNamedFiles } from "../src/routing/named.js";
import { rank, readPassage } from "../src/routing/reader.js";
import { drawTasks } from "../src/routing/tasks.js";

it("draws tasks from commits that changed product source, on a base from before them", () => {
  const repo = makeRepo({ "src/cart.ts": "1", "src/cart.test.ts": "1" });
  const start = git(repo, "rev-parse", "HEAD").trim();
  for (const [subject, files] of [
    ["Round the cart total up (#12)", { "src/cart.ts": "2", "src/cart.test.ts": "2" }],
    ["chore: format the whole cart", { "src/cart.ts": "3" }],
    ["Test the empty cart too", { "src/cart.test.ts": "3" }],
  ]) {
    writeFiles(repo, files);
    commitAll(repo, subject);
  }
  expect(drawTasks(repo, "HEAD", 10)).toMatchObject({
    base: start,
    tasks: [{ request: "Round the cart total up", answers: ["src/cart.ts"] }],
  });
});

it("counts a file as named only under its own directory", () => {
  const index = "dir: .\n## children\n- src/ cart/{total,…}.ts mail/ | index: x\n\n## files\n- a.ts\n\n## links\n";
  const map = "dir: .\n## files\n- b.ts\n";
  const block = `${index}${map}More product files:\n- src/mail/ send.ts\n</project-map>`;
  expect([...listNamedFiles(block)].sort()).toEqual(["a.ts", "src/cart/total.ts", "src/mail/send.ts"]);
});

it("ranks the text that shares the most words with a request first", () => {
  const texts = { mail: "Total of letters", cart: "Rounds the cart's total", user: "Logs in" };
  const documents = new Map(Object.entries(texts).map(([name, text]) => [name, readPassage(text)]));
  expect(rank(readPassage("Rounding of cartTotals"), documents)).toEqual(["cart", "mail"]);
});
