import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commitAll, git, listTree, makeRepo, makeTree, readArtifacts, writeFiles } from "@project-map/test-support";
import { expect, test, vi } from "vitest";
import { Session } from "../src/host.js";
import { clean, context, impact, init, inject, outline, patch, refs, tools, validate } from "../src/index.js";
import { extractContent } from "../src/parser/read-facts.js";

vi.mock("../src/parser/read-facts.js", { spy: true });

const SHOP = {
  "auth/session.ts": "export function createSession(user: string) {}\n",
  "cart/cart.ts": "export function addItem(sku: string) {}\n",
};

async function addWorktree(files = SHOP, dir = ".") {
  const main = makeRepo(files);
  await init({ cwd: main, dir });
  const worktree = join(makeTree(), "feature");
  git(main, "worktree", "add", "-q", worktree);
  return { main, worktree };
}

const hostIn = (cwd) => ({ cwd, transcript: { outgoing: [], history: [] }, warn() {}, supervise: (work) => work({}) });

test.each(
  Object.entries({
    context: (cwd) => context({ cwd, request: "addItem" }),
    refs: (cwd) => refs({ cwd, name: "addItem" }),
    outline: (cwd) => outline({ cwd, files: ["cart/cart.ts"] }),
    impact: (cwd) => impact({ cwd, files: ["cart/cart.ts"] }),
    inject: (cwd) => inject({ cwd }),
    patch: (cwd) => patch({ cwd }),
    "the validate tool": (cwd) => tools.find(({ name }) => name === "project_map_validate").run({}, { cwd }),
    "a session": (cwd) => new Session().beginRequest(hostIn(cwd), "Fix the cart"),
  }),
)("%s maps a new worktree of a mapped repository", async (_, use) => {
  const { main, worktree } = await addWorktree();
  await use(worktree);
  expect(readArtifacts(worktree)).toEqual(readArtifacts(main));
  expect(git(worktree, "status", "--porcelain")).toBe("");
});

test("only the files that differ from the mapped worktree's are parsed, and the maps are those of a fresh init", async () => {
  const { worktree } = await addWorktree();
  const changed = { "cart/cart.ts": "export function dropItem(sku: string) {}\n" };
  writeFiles(worktree, changed);
  vi.mocked(extractContent).mockClear();
  expect((await inject({ cwd: worktree })).artifacts).toContain(".pi-map.index.md");
  expect(vi.mocked(extractContent).mock.calls.map(([path]) => path)).toEqual(["cart/cart.ts"]);
  const fresh = makeRepo({ ...SHOP, ...changed });
  await init({ cwd: fresh });
  expect(readArtifacts(worktree)).toEqual(readArtifacts(fresh));
});

test("a root below the top is mapped at the same place", async () => {
  const { main, worktree } = await addWorktree(SHOP, "cart");
  await inject({ cwd: join(worktree, "cart") });
  expect(readArtifacts(worktree)).toEqual(readArtifacts(main));
});

test("the mapped worktree's notes come along", async () => {
  const { main, worktree } = await addWorktree();
  await init({
    cwd: main,
    enrich: { model: { name: "scripted", complete: async () => '{"role": "Serves the shop."}' } },
  });
  await inject({ cwd: worktree });
  expect(readFileSync(join(worktree, "cart/.pi-map.md"), "utf8")).toContain("Serves the shop.");
});

test("nothing is mapped by validate, after clean, or where no worktree has maps", async () => {
  const { main, worktree } = await addWorktree();
  expect((await validate({ cwd: worktree })).ok).toBe(false);
  await inject({ cwd: worktree });
  await clean({ cwd: worktree });
  await inject({ cwd: worktree });
  expect(readArtifacts(worktree)).toEqual({});

  await clean({ cwd: main });
  const other = join(makeTree(), "other");
  git(main, "worktree", "add", "-q", other);
  await inject({ cwd: other });
  expect(listTree(other)).toEqual(Object.keys(SHOP));
});

test("a branch that should have brought committed maps is not given untracked ones", async () => {
  const { worktree } = await addWorktree();
  writeFiles(worktree, { ".pi-project-map.json": '{ "gitPolicy": "commit" }' });
  commitAll(worktree);
  await inject({ cwd: worktree });
  expect(readArtifacts(worktree)).toEqual({});
});

test("a query still answers where the maps cannot be written, and says why", async () => {
  const { worktree } = await addWorktree();
  mkdirSync(join(worktree, "cart/.pi-map.md"));
  const { files, diagnostics } = await context({ cwd: worktree, request: "addItem" });
  expect(files[0].path).toBe("cart/cart.ts");
  expect(diagnostics).toEqual([{ code: "maps-not-refreshed", message: expect.stringContaining("cart/.pi-map.md") }]);
});
