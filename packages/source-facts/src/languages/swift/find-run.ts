import { joinPath, pathBelow } from "@project-map/core-model";
import { captures } from "../../manifests/manifest.js";
import { type FindRun, findAbove, manifestAt } from "../../testing/test-run.js";

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^Package\.swift$/, project);
  if (dir === undefined || !(await manifestAt(dir, "Package.swift", project))?.test) return undefined;
  const folders = captures(project.text(joinPath(dir, "Package.swift")), /\bpath:\s*"([^"]+)"/g);
  const below = pathBelow(test, dir);
  if (!["Tests", "Sources", ...folders].some((folder) => below.startsWith(`${folder.replace(/\/$/, "")}/`)))
    return { reason: "it lies in no target of Package.swift" };
  const { symbols } = await project.facts(test);
  // Swift Testing takes free functions too, and an extension adds tests to a type of another file.
  const holders = symbols.flatMap(({ name, kind, owner }) =>
    kind === "constant" ? [] : (owner?.split(".")[0] ?? name),
  );
  const targets = [...new Set(holders)].filter((name) => /^\w+$/.test(name));
  if (targets.length === 0) return { dir, start: "swift test" };
  return { dir, start: 'swift test --filter "', targets, separator: "|", end: '"' };
};
