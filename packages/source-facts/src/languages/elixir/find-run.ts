import { joinPath } from "@project-map/core-model";
import { captures } from "../../manifests/manifest.js";
import { type FindRun, findAbove, runByPath } from "../../testing/test-run.js";

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^mix\.exs$/, project);
  if (dir === undefined) return undefined;
  // ExUnit leaves out the tags that the helper excludes, even of a file that is named.
  const lists = captures(project.text(joinPath(dir, "test/test_helper.exs")), /\bexclude:\s*(\[[^\]]{0,1000}\]|:\w+)/g);
  const excluded = new Set(lists.join(" ").match(/\w+/g));
  const tags = captures(project.text(test), /^[ \t]*@(?:module|describe)?tag[ (]+:?(\w+)/gm).filter((tag) =>
    excluded.has(tag),
  );
  return runByPath(test, dir, ["mix test", ...tags.sort().map((tag) => `--include ${tag}`)].join(" "));
};
