import { joinPath, ROOT } from "@project-map/core-model";
import { captures } from "../../manifests/manifest.js";
import { type FindRun, findAbove, runAlone, runByPath, type TestProject } from "../../testing/test-run.js";
import { HASH_COMMENT, withoutComments } from "../../text/literals.js";

/** RSpec applies a helper's `filter_run_excluding` even to a file that is named. */
function findExcludedTag(test: string, dir: string, project: TestProject): string | undefined {
  const helpers = ["spec_helper", "rails_helper"].map((name) => project.text(joinPath(dir, `spec/${name}.rb`)));
  const tags = captures(withoutComments(helpers.join("\n"), HASH_COMMENT), /\bfilter_run_excluding[ (]+:?(\w+)/g);
  const headings = project.text(test).match(/\b(?:describe|context|it|feature|scenario)\b.*/g) ?? [];
  return tags.find((tag) => headings.some((line) => new RegExp(`, *(:${tag}\\b|${tag}: *true)`).test(line)));
}

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^Gemfile$/, project) ?? findAbove(test, /.\.gemspec$|^\.rspec$|^Rakefile$/, project);
  const home = dir ?? ROOT;
  const isRails = project.has(joinPath(home, "bin/rails"));
  if (dir === undefined && !isRails) return undefined;
  const bundle = project.has(joinPath(home, "Gemfile")) ? "bundle exec " : "";
  const manifests = project.namesIn(home).filter((name) => /^Gemfile$|\.gemspec$/.test(name));
  const hasRspec =
    project.has(joinPath(home, ".rspec")) ||
    manifests.some((name) => /["']rspec\b/.test(project.text(joinPath(home, name))));
  const text = project.text(test);
  const isMinitest = /\b(Minitest|Test::Unit|TestCase|test_helper)\b|["']minitest\b/.test(text);
  const isSpec = test.endsWith("_spec.rb") && !isMinitest;
  if (/\bRSpec\.\w/.test(text) || (isSpec && hasRspec)) {
    const tag = findExcludedTag(test, home, project);
    return tag ? { reason: `RSpec's configuration excludes the tag ${tag}` } : runByPath(test, home, `${bundle}rspec`);
  }
  if (!isMinitest && !/_test\.rb$|(^|\/)test\/(.*\/)?test_[^/]*$/.test(test)) return undefined;
  if (isRails) return runByPath(test, home, "bin/rails test");
  // Ruby runs one file, and takes any others for its arguments.
  const folder = test.endsWith("_spec.rb") ? "spec" : "test";
  return runAlone(test, home, `${bundle}ruby -Ilib -I${folder}`);
};
