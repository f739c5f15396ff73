import { dirOf, joinPath } from "@project-map/core-model";
import { parse } from "smol-toml";
import { type Table, tableAt, textsOf } from "../../../manifests/manifest.js";
import { type Condition, satisfy } from "../../../testing/conditions.js";
import { type FindRun, findAbove, type TestProject, wordOf } from "../../../testing/test-run.js";
import { findTaskStep } from "../../../testing/test-task.js";
import { readGates } from "./cfg.js";
import { listTargets, modulePathOf, type Target } from "./targets.js";

const RUST_WORDS: Readonly<Record<string, string>> = {
  win32: "windows",
  darwin: "macos",
  x64: "x86_64",
  arm64: "aarch64",
};
/** Such a feature does not compile with the stable toolchain. */
const NIGHTLY = /^feature=.*nightly/;

interface Place {
  readonly target: Target;
  /** Of the `mod` declarations that lead to the file. */
  readonly conditions: readonly Condition[];
}

/** Undefined if the target's first file does not declare the first module on the way. */
function placeIn(target: Target, file: string, project: TestProject): Place | undefined {
  const modules = modulePathOf(file, target);
  if (!modules) return undefined;
  const conditions: Condition[] = [];
  let [parent, dir] = [target.root, dirOf(target.root)];
  for (const name of modules) {
    const gates = readGates(project.text(parent));
    const own = gates.ofModule(name);
    if (!own && parent === target.root) return undefined;
    conditions.push(...gates.file, ...(own ?? []));
    dir = joinPath(dir, name);
    parent = project.has(`${dir}.rs`) ? `${dir}.rs` : `${dir}/mod.rs`;
  }
  return { target, conditions };
}

function findPlace(file: string, targets: readonly Target[], project: TestProject): Place | undefined {
  const own = targets.find(({ root }) => root === file);
  for (const target of own ? [own] : targets) {
    const place = placeIn(target, file, project);
    if (place) return place;
  }
  // A macro or `#[path]` may declare the module. Where only one program lies around the file, it is that one's.
  const [only, ...others] = targets.filter((target) => modulePathOf(file, target));
  return only && others.length === 0 && !/^--test/.test(only.flag) ? { target: only, conditions: [] } : undefined;
}

/** Gives the value of each name in a `cfg`, but for the features that a command can turn on. */
function fixedBy(toml: Table, { platform }: TestProject): (name: string) => boolean | undefined {
  const features = tableAt(toml, "features");
  const defaults = new Set(["default"]);
  for (const name of defaults) for (const implied of textsOf(features[name])) defaults.add(implied);
  const [os, arch] = [platform?.os ?? "linux", platform?.arch ?? "x64"].map((word) => RUST_WORDS[word] ?? word);
  const family = os === "windows" ? "windows" : "unix";
  const set = [family, `target_family=${family}`, `target_os=${os}`, `target_arch=${arch}`, "target_pointer_width=64"];
  return (name) => {
    if (!name.startsWith("feature="))
      return (
        set.includes(name) || /^(test|debug_assertions|panic=unwind|target_endian=little|target_has_.*)$/.test(name)
      );
    const feature = name.slice("feature=".length);
    if (defaults.has(feature)) return true;
    const exists = Object.hasOwn(features, feature) || tableAt(toml, "dependencies", feature).optional === true;
    return exists && !NIGHTLY.test(name) ? undefined : false;
  };
}

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^Cargo\.toml$/, project);
  if (dir === undefined) return undefined;
  const manifest = joinPath(dir, "Cargo.toml");
  const { problem, manifest: facts } = await project.facts(manifest);
  if (problem || !facts?.name) return { reason: "the nearest Cargo.toml declares no package" };
  const toml = parse(project.text(manifest), { integersAsBigInt: "asNeeded" });
  const place = findPlace(test, listTargets(test, dir, toml, project), project);
  if (!place) return { reason: "no target of its Cargo.toml is known to compile it" };
  const gates = readGates(project.text(test));
  const fixed = fixedBy(toml, project);
  const needed = satisfy({ operator: "all", of: [...place.conditions, ...gates.file] }, fixed);
  if (!needed) return { reason: "its cfg leaves it out on this machine, or needs a nightly toolchain" };
  // A test that needs a feature which is off is skipped in silence.
  const wanted = gates.items.flatMap((condition) => satisfy(condition, fixed) ?? []);
  const names = [...needed, ...wanted].map((name) => name.slice("feature=".length));
  const features = [...new Set([...place.target.features, ...names])].sort().join(",");
  const { env, words } = await findTaskStep(test, /\bcargo (test|nextest)\b/, project);
  // In a workspace's root, Cargo would take the default members instead.
  const member = "default-members" in tableAt(toml, "workspace") ? `-p ${wordOf(facts.name)} ` : "";
  const flags = words.includes("--all-features") ? "--all-features " : features && `--features ${wordOf(features)} `;
  return { dir, start: `${env}cargo test ${member}${flags}`, targets: [place.target.flag] };
};
