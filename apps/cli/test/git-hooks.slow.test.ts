import {
  chmodSync,
  cpSync,
  existsSync,
  linkSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { clean, init, validate } from "@project-map/core";
import {
  commitAll,
  type Files,
  git,
  listTree,
  makeRepo,
  makeTree,
  readArtifacts,
  readText,
  writeFiles,
} from "@project-map/test-support";
import { describe, expect, test } from "vitest";
import { CLI, runCli, start } from "./support/run-cli.js";

const source = (dir: string) => ({ [`${dir}/a.ts`]: "export function a() {}\n" });
const QUIET = { status: 0, stdout: "", stderr: "" };

function writeProgram(root: string, path: string, text: string): void {
  writeFiles(root, { [path]: text });
  chmodSync(join(root, path), 0o755);
}

/** The PATH has git and the shell's tools, and `project-map` only if its script is given. */
function shell(cwd: string, command: string, program?: string) {
  const home = makeTree({ ".gitconfig": "[user]\nname = Test\nemail = test@example.com\n" });
  if (program) writeProgram(home, "project-map", `#!/bin/sh\n${program}\n`);
  const rest = (process.env.PATH ?? "").split(delimiter).filter((dir) => !existsSync(join(dir, "project-map")));
  return start(["sh", "-ec", command], { cwd, env: { PATH: [home, ...rest].join(delimiter), HOME: home } }).ended;
}
const REAL_PROGRAM = `exec '${process.execPath}' '${CLI}' "$@"`;

/** `main` lacks `crates/b`, and `feature`, which is checked out, has it. */
function makeBranches(files: Files = {}): string {
  const root = makeRepo({ ...source("crates/a"), ...files });
  git(root, "checkout", "-qb", "feature");
  writeFiles(root, source("crates/b/src"));
  commitAll(root);
  return root;
}

/** Each file of git's directory that has to do with hooks, with its mode and its bytes or target. */
function readHooks(root: string) {
  const paths = listTree(join(root, ".git")).filter((path) => path.startsWith("hooks"));
  return paths.map((path) => {
    const absolute = join(root, ".git", path);
    const stats = lstatSync(absolute);
    return [path, stats.mode, stats.isSymbolicLink() ? readlinkSync(absolute) : readFileSync(absolute, "latin1")];
  });
}

describe("without the command", () => {
  test.each([
    "git checkout -q main",
    "git reset -q --hard main",
    "git revert --no-edit HEAD >/dev/null",
    "git rebase -q --onto main feature",
    "git restore -SW -s main .",
    "git rm -rq crates/b",
    "git -c alias.drop=rm -C crates drop -rq b",
    "git diff HEAD main | git apply --index",
    "git reset -q main; git stash -qu",
  ])("%s leaves no directory of maps, and says nothing", async (command) => {
    const root = makeBranches();
    await init({ cwd: root });
    expect(await shell(root, command)).toEqual(QUIET);
    expect([existsSync(join(root, "crates/b")), existsSync(join(root, "crates/a/.pi-map.md"))]).toEqual([false, true]);
  });

  test("git mv takes the name of a directory that git rm emptied", async () => {
    const root = makeRepo({ ...source("old"), "new/b.ts": "" });
    await init({ cwd: root });
    await shell(root, "git rm -rq old; git mv new old");
    expect(git(root, "ls-files")).toBe("old/b.ts\n");
  });

  test.each([
    "git mv crates/b/src/a.ts b.ts",
    "rm crates/b/src/a.ts; git add -A",
    "cd crates/b/src; git checkout -q main",
  ])("the directory that git itself leaves after %s stays", async (command) => {
    const root = makeBranches();
    await init({ cwd: root });
    expect(await shell(root, command)).toEqual(QUIET);
    expect(existsSync(join(root, "crates/b/src"))).toBe(true);
  });

  test("only our files go, whatever the directories are called", async () => {
    const odd = ["-n", "a b", 'q"\\', "é*", "$(touch x)"];
    const root = makeBranches();
    for (const dir of [...odd, "kept", "foreign", "linked"]) writeFiles(root, source(dir));
    commitAll(root);
    await init({ cwd: root });
    const outside = makeTree({ ".pi-map.md": "format: project-map/1\n" });
    writeFiles(root, { "kept/.env": "", "foreign/.pi-map.md": "My notes\n" });
    symlinkSync(outside, join(root, "linked/outside"));
    expect(await shell(root, "git checkout -q main")).toEqual(QUIET);
    expect([...odd, "x"].filter((dir) => existsSync(join(root, dir)))).toEqual([]);
    expect([readText(root, "kept/.env"), readText(root, "foreign/.pi-map.md")]).toEqual(["", "My notes\n"]);
    expect(listTree(outside)).toEqual([".pi-map.md"]);
  });

  test("git status starts no other git, even when it rewrites the index", async () => {
    const root = makeBranches();
    await init({ cwd: root });
    const { stderr } = await shell(
      root,
      "touch -t 200001010000 crates/a/a.ts; GIT_TRACE=$HOME/log git status; cat ~/log >&2",
    );
    expect(stderr).toContain("post-index-change");
    expect(stderr.match(/built-in: git \S+/g)).toEqual(["built-in: git status"]);
  });
});

describe("with the command", () => {
  test.each([
    "git checkout -q main",
    "git checkout -q main; git merge -q feature",
    "git checkout -q main; echo 'export const c = 1' >c.ts; git add c.ts; git commit -qm c; git rebase -q main feature",
  ])("%s leaves fresh maps", async (command) => {
    const root = makeBranches();
    await init({ cwd: root });
    expect(await shell(root, command, REAL_PROGRAM)).toEqual(QUIET);
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });

  test("the copy that ran init serves where the PATH has none, for as long as it exists", async () => {
    const root = makeBranches();
    const copy = join(makeTree(), "it's here");
    for (const name of ["dist", "package.json"])
      cpSync(join(dirname(CLI), "..", name), join(copy, name), { recursive: true });
    const { stdout } = await start([process.execPath, join(copy, "dist/cli.js"), "init"], { cwd: root }).ended;
    expect(stdout).toContain(".git/hooks/post-checkout, post-merge, post-rewrite, post-index-change.");
    expect((await init({ cwd: root })).adjusted).toEqual([]);
    expect(await shell(root, "git checkout -q main")).toEqual(QUIET);
    expect((await validate({ cwd: root })).findings).toEqual([]);
    rmSync(copy, { recursive: true });
    expect(await shell(root, "git checkout -q feature")).toEqual(QUIET);
  });

  test("a command that fails, or a broken config, does not fail git", async () => {
    const root = makeBranches();
    await init({ cwd: root });
    expect(await shell(root, "git checkout -q main", "echo Broken >&2; exit 3")).toEqual(QUIET);
    writeFiles(root, { ".pi-project-map.json": "{" });
    expect(await shell(root, "git checkout -q feature", REAL_PROGRAM)).toEqual(QUIET);
  });

  test.each([
    ['{"gitPolicy": "commit"}', { ".pi-map.index.md": "# . (index)\ndir: .\nformat: project-map/1\n" }],
    ['{"gitPolicy": "ignore"}', { ".gitignore": "*.log\n" }],
    ["{}", { ".pi-map.index.md": "# . (index)\ndir: .\nformat: project-map/1\n" }],
  ])("no tracked file changes on a branch with the config %s", async (config, files) => {
    const root = makeBranches();
    writeFiles(root, { ".pi-project-map.json": config, ...files });
    commitAll(root);
    git(root, "checkout", "-q", "main");
    await init({ cwd: root });
    expect(await shell(root, "git checkout -q feature; git diff --name-only", REAL_PROGRAM)).toEqual(QUIET);
  });

  test("a checkout that loses the exclusion says so, and so does an agent's hook in such a worktree", async () => {
    const root = makeBranches({ "package.json": '{"name": "x", "version": "1.0.0", "files": ["crates"]}' });
    await init({ cwd: root });
    commitAll(root);
    const { status, stderr } = await shell(root, "git checkout -q main; git diff --exit-code", REAL_PROGRAM);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^project-map: npm would publish .* `project-map init`/),
    ]);
    expect(await shell(root, "git checkout -q feature", REAL_PROGRAM)).toEqual(QUIET);

    const cwd = join(makeTree(), "other");
    git(root, "worktree", "add", "-q", cwd, "main");
    const event = JSON.stringify({ hook_event_name: "SessionStart", source: "startup", session_id: "a", cwd });
    const ask = () => shell(cwd, `echo '${event}' | project-map hook claude`, REAL_PROGRAM);
    expect(JSON.parse((await ask()).stdout).systemMessage).toContain("this worktree was not mapped");
    expect(JSON.parse((await ask()).stdout).systemMessage).toBeUndefined();
    expect(readArtifacts(cwd)).toEqual({});
  });

  test("each root below the top has its own part", async () => {
    const root = makeBranches(source("it's web"));
    const before = readHooks(root);
    for (const dir of ["crates", "it's web"]) await init({ cwd: root, dir });
    await clean({ cwd: join(root, "it's web") });
    expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
    expect((await validate({ cwd: join(root, "crates") })).findings).toEqual([]);
    await clean({ cwd: join(root, "crates") });
    expect(readHooks(root)).toEqual(before);
  });

  test("worktrees share the hooks, which map none unasked and stay until the last is cleaned", async () => {
    const root = makeBranches();
    const before = readHooks(root);
    await init({ cwd: root });
    const other = join(makeTree(), "other");
    expect(await shell(root, `git worktree add -q --detach '${other}'`, REAL_PROGRAM)).toEqual(QUIET);
    await runCli(other, "patch", "--git-hook");
    expect(readArtifacts(other)).toEqual({});
    await runCli(other, "patch");
    expect((await clean({ cwd: root })).adjusted).toEqual([]);
    expect(await shell(other, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
    expect((await validate({ cwd: other })).findings).toEqual([]);
    await clean({ cwd: other });
    expect(readHooks(root)).toEqual(before);
  });
});

describe("a root below the top", () => {
  test.each([
    "git worktree add -q --detach ~/w; project-map -C ~/w/app patch; project-map -C app clean; git worktree remove ~/w; project-map -C app clean",
    "git mv app web; project-map -C web clean",
  ])("leaves nothing in git's files after %s", async (command) => {
    const root = makeBranches(source("app"));
    await init({ cwd: root, dir: "crates" });
    const read = () => [readHooks(root), readText(root, ".git/info/exclude")];
    const before = read();
    await init({ cwd: root, dir: "app" });
    expect((await shell(root, command, REAL_PROGRAM)).status).toBe(0);
    expect(read()).toEqual(before);
  });

  test.each([
    ["crates/b", [], undefined],
    ["new/deep/b", [], undefined],
    ["new/deep/b", ["."], "{}"],
    ["crates/b", ["."], '{"gitHooks": false}'],
    ["crates/b", [], '{"gitPolicy": "ignore"}'],
  ])("%s, inside %j and with the config %s, goes with its branch", async (dir, outer, config) => {
    const root = makeBranches();
    writeFiles(root, { ...source(dir), ...(config && { [`${dir}/.pi-project-map.json`]: config }) });
    commitAll(root);
    for (const each of [dir, ...outer]) await init({ cwd: root, dir: each });
    await runCli(join(root, dir), "view");
    expect(await shell(root, "git checkout -q main")).toEqual(QUIET);
    expect(["crates/a", "crates/b", "new"].filter((each) => existsSync(join(root, each)))).toEqual(["crates/a"]);
  });

  test.each([".pi-project-map/notes/a.json", ".pi-project-map/mine", ".pi-project-map/.gitignore", ".gitignore"])(
    "keeps the user's %s",
    async (path) => {
      const root = makeBranches();
      await init({ cwd: root, dir: "crates/b" });
      writeFiles(root, { [`crates/b/${path}`]: "mine\n" });
      expect(await shell(root, "git checkout -q main")).toEqual(QUIET);
      expect(readText(root, `crates/b/${path}`)).toBe("mine\n");
    },
  );

  test("outlasts a rebase of its branch", async () => {
    const root = makeBranches();
    await init({ cwd: root, dir: "crates/b" });
    expect(await shell(root, "git rebase -qf main", REAL_PROGRAM)).toEqual(QUIET);
    expect(await validate({ cwd: join(root, "crates/b") })).toMatchObject({ root: join(root, "crates/b"), ok: true });
  });

  test("that is a submodule of a mapped repository goes with its branch", async () => {
    const root = makeBranches();
    git(root, "-c", "protocol.file.allow=always", "submodule", "add", "-q", makeRepo(source("src")), "sub");
    commitAll(root);
    for (const dir of ["sub", "."]) await init({ cwd: root, dir });
    expect((await shell(root, "git checkout -q --recurse-submodules main")).status).toBe(0);
    expect(existsSync(join(root, "sub"))).toBe(false);
  });
});

describe("the user's hook", () => {
  const HOOK = ".git/hooks/post-checkout";
  const REPORT = 'echo "$(basename "$0") $3"; exit 7\n';
  const program = (text: string) => (root: string) => writeProgram(root, HOOK, text);
  const CASES: Record<string, (root: string) => void> = {
    "that exits": program(`#!/bin/sh -eu\n${REPORT}`),
    "that execs, with no last newline": program('#!/usr/bin/env bash\nexec sh -c "echo post-checkout $3; exit 7"'),
    "with no first line": program(REPORT),
    "in JavaScript": program(
      `#!${process.execPath}\nconsole.log(require("path").basename(__filename), process.argv[4]); process.exit(7);\n`,
    ),
    "that is shell and JavaScript": program(
      `#!/bin/sh\n":" //; exec '${process.execPath}' "$0" "$@"\nconsole.log("post-checkout", process.argv[4]); process.exit(7);\n`,
    ),
    "that links into the working tree": (root) => {
      writeProgram(root, "hook.sh", `#!/bin/sh\n${REPORT}`);
      symlinkSync("../../hook.sh", join(root, HOOK));
    },
    "that links to a dispatcher beside it": (root) => {
      writeProgram(root, ".git/hooks/dispatch", '#!/bin/sh\n. "$0.d/first"\n');
      writeFiles(root, { [`${HOOK}.d/first`]: REPORT });
      symlinkSync("dispatch", join(root, HOOK));
    },
    "with a second name": (root) => {
      writeProgram(root, "hook.sh", `#!/bin/sh\n${REPORT}`);
      linkSync(join(root, "hook.sh"), join(root, HOOK));
    },
  };

  test.each(Object.entries(CASES))("%s runs as before, and is as it was after clean", async (_, setUp) => {
    const root = makeBranches();
    setUp(root);
    const before = readHooks(root);
    const outcome = await shell(root, "git checkout -q feature");
    expect(outcome.stderr).toBe("post-checkout 1\n");
    expect(outcome.status).not.toBe(0);
    await init({ cwd: root });
    expect(await init({ cwd: root })).toMatchObject({ adjusted: [], warnings: [] });
    expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(outcome);
    expect((await validate({ cwd: root })).findings).toEqual([]);
    expect((await runCli(root, "clean")).stdout).toContain("Took our part out of .git/hooks/post-");
    expect(readHooks(root)).toEqual(before);
  });

  test.each(Object.entries(CASES).slice(2))("%s is not touched", async (_, setUp) => {
    const root = makeBranches();
    setUp(root);
    const before = readHooks(root);
    const { adjusted } = await init({ cwd: root });
    const added = adjusted.map(({ path }) => path.replace(".git/", ""));
    expect(added).toEqual(["hooks/post-merge", "hooks/post-rewrite", "hooks/post-index-change"]);
    expect(readHooks(root).filter(([path]) => !added.includes(path as string))).toEqual(before);
  });

  const DIVERGE = "git checkout -q main; echo 'export const c = 1' >c.ts; git add c.ts; git commit -qm c";
  const CONFLICT = `echo 'export const d = 1' >c.ts; git add c.ts; git commit -qm d; ${DIVERGE}; ! git rebase main feature`;
  test.each([
    "git checkout -q main; git merge feature",
    `${DIVERGE}; git merge --no-edit feature`,
    "git checkout -q main; git rebase feature",
    `${DIVERGE}; git rebase main feature`,
    `${DIVERGE}; git rebase -x true main feature`,
    `${DIVERGE}; git rebase --apply main feature`,
    `${DIVERGE}; git checkout -q feature; git pull --rebase . main`,
    `${CONFLICT}; echo 'export const e = 1' >c.ts; git add c.ts; GIT_EDITOR=true git rebase --continue`,
    `${CONFLICT}; git rebase --skip`,
    `${CONFLICT}; git rebase --abort`,
  ])("that cannot take the part has a stand-in, so %s leaves fresh maps", async (command) => {
    const root = makeBranches();
    for (const name of ["checkout", "merge", "rewrite"]) writeProgram(root, `.git/hooks/post-${name}`, "true\n");
    expect((await init({ cwd: root })).warnings).toEqual([]);
    expect((await shell(root, command, REAL_PROGRAM)).status).toBe(0);
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });

  test("has a stand-in that patches once for a whole rebase", async () => {
    const root = makeBranches();
    writeProgram(root, ".git/hooks/post-rewrite", "true\n");
    writeProgram(root, HOOK, "true\n");
    await shell(root, "for n in 1 2 3; do echo >$n.ts; git add .; git commit -qm $n; done");
    await init({ cwd: root });
    expect((await shell(root, "git rebase -qf main; cat ~/log", "echo patch >>~/log")).stdout).toBe("patch\n");
  });

  test("gets the line only if post-index-change cannot stand in", async () => {
    const root = makeBranches();
    writeProgram(root, ".git/hooks/post-index-change", "true\n");
    expect((await init({ cwd: root })).warnings).toEqual([]);
    writeProgram(root, HOOK, "true\n");
    const [warning = ""] = (await init({ cwd: root })).warnings;
    writeProgram(root, HOOK, `${warning.split("Have post-checkout run this line: ")[1]}\n`);
    expect((await init({ cwd: root })).warnings).toEqual([]);
    expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
    expect(existsSync(join(root, "crates/b"))).toBe(false);
  });

  test.each([`rm ${HOOK}`, `chmod -x ${HOOK}`, `ln -sf /bin/sh-gone ${HOOK}`])(
    "stays off after %s",
    async (command) => {
      const root = makeBranches();
      writeProgram(root, HOOK, `#!/bin/sh\n${REPORT}`);
      await init({ cwd: root });
      await shell(root, `git config advice.ignoredHook false; ${command}`);
      expect((await init({ cwd: root })).warnings).toEqual([]);
      expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
      expect((await validate({ cwd: root })).findings).toEqual([]);
    },
  );

  test.each(["#!/bin/sh\n", ""])("that starts with %j still gets its input", async (first) => {
    const root = makeBranches();
    writeProgram(root, ".git/hooks/post-rewrite", `${first}cat\n`);
    await init({ cwd: root });
    const { stderr } = await shell(root, "git rebase -qf main", "cat >/dev/null");
    expect(stderr).toMatch(/^\w{40} \w{40}\n$/);
  });

  test("that is switched off stays off", async () => {
    const root = makeBranches();
    writeFiles(root, { [HOOK]: `#!/bin/sh\n${REPORT}` });
    const before = readHooks(root);
    await init({ cwd: root });
    expect(await shell(root, "git -c advice.ignoredHook=false checkout -q main")).toEqual(QUIET);
    await clean({ cwd: root });
    expect(readHooks(root)).toEqual(before);
  });

  test("keeps the lines that were added to a file of ours", async () => {
    const root = makeBranches();
    await init({ cwd: root });
    writeFiles(root, { [HOOK]: `${readText(root, HOOK)}echo mine\n` });
    await clean({ cwd: root });
    expect(await shell(root, "git checkout -q main")).toEqual({ ...QUIET, stderr: "mine\n" });
    expect(readText(root, HOOK)).not.toContain(">>>");
  });
});

describe("hooks that are not ours to change", () => {
  const LINE = "project-map patch --git-hook 2>/dev/null || true";

  test.each([
    ["husky", { ".husky/pre-commit": "npm test\n" }],
    ["lefthook", { "lefthook.yml": "pre-commit: {}\n" }],
    ["lefthook", { ".git/hooks/pre-push": '#!/bin/sh\ncall_lefthook run "pre-push" "$@"\n' }],
    ["simple-git-hooks", { "package.json": '{"simple-git-hooks": {"pre-commit": "npm test"}}' }],
    ["overcommit", { ".overcommit.yml": "" }],
    [
      "pre-commit",
      { ".git/hooks/post-merge": "#!/usr/bin/env bash\n# File generated by pre-commit: https://pre-commit.com\n" },
    ],
  ])("%s gets its line", async (name, files) => {
    const root = makeBranches(files);
    const before = readHooks(root);
    const { diagnostics } = await init({ cwd: root });
    expect(diagnostics).toEqual([{ code: "git-hooks-not-set", message: expect.stringContaining(`${name} manages`) }]);
    expect(diagnostics[0]?.message).toContain(LINE);
    expect([readHooks(root), git(root, "status", "--porcelain")]).toEqual([before, ""]);
  });

  test("pre-commit keeps the hook that it has, and we take those that it has not", async () => {
    const text = "#!/usr/bin/env bash\n# File generated by pre-commit: https://pre-commit.com\n";
    const root = makeBranches({ ".pre-commit-config.yaml": "repos: []\n", ".git/hooks/pre-commit": text });
    const { adjusted, warnings } = await init({ cwd: root });
    expect([adjusted.length, warnings, readText(root, ".git/hooks/pre-commit")]).toEqual([4, [], text]);
  });

  test.each(
    Object.entries({
      "core.hooksPath": (root: string, shared: string) => git(root, "config", "core.hooksPath", shared),
      "a link": (root: string, shared: string) => {
        rmSync(join(root, ".git/hooks"), { recursive: true, force: true });
        symlinkSync(shared, join(root, ".git/hooks"));
      },
    }),
  )("hooks that are shared through %s get a line, which works", async (_, share) => {
    const [root, shared] = [makeBranches(), makeTree()];
    share(root, shared);
    expect((await init({ cwd: root })).warnings).toEqual([expect.stringContaining(`there: ${LINE}`)]);
    expect(listTree(shared)).toEqual([]);
    writeProgram(shared, "post-checkout", `#!/bin/sh\n${LINE}\n`);
    expect((await init({ cwd: root })).warnings).toEqual([]);
    expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
    expect([existsSync(join(root, "crates/b")), (await validate({ cwd: root })).ok]).toEqual([false, true]);
    expect(await shell(root, "git checkout -q feature")).toEqual(QUIET);
  });

  test("hooks that are switched off get no line, but the command that does their work", async () => {
    const root = makeBranches({ ".husky/pre-commit": "npm test\n" });
    git(root, "config", "core.hooksPath", "/dev/null");
    const { warnings } = await init({ cwd: root });
    expect(warnings).toEqual([expect.stringMatching(/switched off.*`project-map patch` after a checkout/)]);
    await shell(root, "git checkout -q main; project-map patch", REAL_PROGRAM);
    expect(existsSync(join(root, "crates/b"))).toBe(false);
  });

  test("Git LFS keeps its two hooks, and the maps still follow a checkout", async () => {
    const root = makeBranches({ ".gitattributes": "*.psd filter=lfs diff=lfs merge=lfs -text\n" });
    const { adjusted } = await init({ cwd: root });
    expect(adjusted.map(({ path }) => path)).toEqual([".git/hooks/post-rewrite", ".git/hooks/post-index-change"]);
    expect(await shell(root, "git checkout -q main", REAL_PROGRAM)).toEqual(QUIET);
    expect((await validate({ cwd: root })).findings).toEqual([]);
  });

  test.each(['{"gitHooks": false}', '{"gitPolicy": "commit"}'])("with %s, init takes our part out", async (config) => {
    const root = makeBranches();
    const before = readHooks(root);
    await init({ cwd: root });
    writeFiles(root, { ".pi-project-map.json": config });
    await init({ cwd: root });
    expect(readHooks(root)).toEqual(before);
  });
});
