import { dirOf, nameOf, pathBelow, ROOT } from "@project-map/core-model";
import { type Condition, satisfy } from "../../../testing/conditions.js";
import { valuesOf } from "../../../testing/script-steps.js";
import { type FindRun, findAbove, setupOf, type TestProject, wordOf } from "../../../testing/test-run.js";
import { findTaskStep } from "../../../testing/test-task.js";
import type { GoTestSetup } from "./build-constraint.js";

const SYSTEM =
  /^(aix|android|darwin|dragonfly|freebsd|hurd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos)$/;
const PROCESSOR = /^(386|amd64|arm|arm64|loong64|mips(64)?(le)?|ppc64(le)?|riscv64|s390x|wasm)$/;
const GO_WORDS: Readonly<Record<string, string>> = { win32: "windows", sunos: "solaris", x64: "amd64", ia32: "386" };
/** A map's command has to work on both of the usual machines. */
const USUAL_PLATFORMS = [
  { os: "linux", arch: "x64" },
  { os: "darwin", arch: "arm64" },
];

/** `net_linux_amd64_test.go` is built only there. */
function constraintsOfName(test: string): string[] {
  const [last = "", before = ""] = nameOf(test).split("_").slice(1, -1).reverse();
  if (PROCESSOR.test(last)) return SYSTEM.test(before) ? [before, last] : [last];
  return SYSTEM.test(last) ? [last] : [];
}

function findTags(condition: Condition, given: readonly string[], { platform }: TestProject): string[] | undefined {
  const found = (platform ? [platform] : USUAL_PLATFORMS).map(({ os, arch }) =>
    satisfy(condition, (name) => {
      if (SYSTEM.test(name) || PROCESSOR.test(name)) return [os, arch].some((own) => (GO_WORDS[own] ?? own) === name);
      if (name === "unix") return os !== "win32";
      if (/^(ignore|gccgo|goexperiment\..*)$/.test(name)) return false;
      return /^(gc|cgo|go1\.\d+)$/.test(name) || given.includes(name) || undefined;
    }),
  );
  return found.every((tags) => tags && tags.join() === found[0]?.join())
    ? found[0] && [...given, ...found[0]]
    : undefined;
}

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^go\.mod$/, project);
  if (dir === undefined) return undefined;
  if (!/^[^_.].*_test\.go$/.test(nameOf(test))) return { reason: "go test does not take a file of this name" };
  const { constraint } = (await setupOf<GoTestSetup>(test, project)) ?? {};
  const condition: Condition = {
    operator: "all",
    of: [...constraintsOfName(test), ...(constraint ? [constraint] : [])],
  };
  const { env, words } = await findTaskStep(test, /\bgo test\b|\bgotestsum\b/, project);
  const given = valuesOf(words, "-tags", "--tags").flatMap((list) => list.match(/[\w.]+/g) ?? []);
  const tags = findTags(condition, given, project) ?? findTags(condition, [], project);
  if (!tags) return { reason: "its build constraint leaves it out on this machine" };
  // The race detector sets its own tag.
  const named = tags.filter((tag) => tag !== "race");
  const flags = `${named.length < tags.length ? "-race " : ""}${named.length > 0 ? `-tags ${named.join(",")} ` : ""}`;
  const below = pathBelow(dirOf(test), dir);
  const target = below === ROOT ? "." : `./${below}`;
  // The pattern `...` passes over such directories, even where it starts in one.
  const isSkipped = /(^|\/)(_|testdata(\/|$))/.test(below);
  return {
    dir,
    start: `${env}go test ${flags}`,
    targets: [wordOf(target)],
    directory: isSkipped ? target : `${target}/...`,
  };
};
