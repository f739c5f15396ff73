import { commitAll, git, makeTree } from "@project-map/test-support";
import { test } from "vitest";
import { init, patch } from "../src/index.js";
import { expectFresh } from "./support/fresh.js";
import { RandomProject } from "./support/random-project.js";

const STEPS = 12;
const PROJECTS = Object.values(
  import.meta.glob("../../source-facts/src/languages/*/test/project.ts", { eager: true, import: "default" }),
);
/** Each seed takes the next two languages. `SEEDS=500` makes a longer search. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? Math.ceil(PROJECTS.length / 2)) }, (_, seed) => seed);

async function patchAtRandom(seed: number, kinds?: readonly string[]) {
  const root = makeTree();
  const languages = [2 * seed, 2 * seed + 1].map((at) => PROJECTS[at % PROJECTS.length]);
  const project = new RandomProject(root, languages, seed);
  const hasGit = seed % 5 !== 4;
  if (hasGit) git(root, "init", "-q");
  await init({ dir: root });

  const history: string[] = [];
  for (let step = 0; step < STEPS; step++) {
    const changes = Array.from({ length: project.pick([1, 1, 2, 4]) }, () => project.change(kinds));
    if (hasGit && project.pick([true, false, false, false])) commitAll(root);
    const files = project.pick([true, true, false]) ? changes.flatMap(({ paths }) => paths) : undefined;
    history.push(
      `${files ? "named" : "found"}: ${changes.map(({ action, paths }) => `${action} ${paths}`).join("; ")}`,
    );
    await patch({ cwd: root, files });
    await expectFresh(root, history.join("\n"));
  }
}

test.each(SEEDS)("after every random change, a patch gives the bytes of a fresh init (seed %i)", (seed) =>
  patchAtRandom(seed),
);

test.each(SEEDS)("so it does when most changes are to manifests (seed %i)", (seed) =>
  patchAtRandom(seed, ["manifest", "innerManifest", "moveDirectory"]),
);
