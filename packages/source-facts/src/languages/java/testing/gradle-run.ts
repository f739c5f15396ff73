import { joinPath, pathBelow, ROOT } from "@project-map/core-model";
import micromatch from "micromatch";
import { captures } from "../../../manifests/manifest.js";
import { findAbove, type NoRun, pathWordOf, type TestProject, type TestRun } from "../../../testing/test-run.js";
import { projectPathOf, scriptOf } from "./gradle-project.js";
import { findExcludedTag } from "./tags.js";

interface Task {
  readonly name: string;
  /** It only starts other tasks, or runs on a device, and so takes no `--tests`. */
  readonly isWhole?: true;
}

const ANDROID = /^\s*android\s*\{|\bandroid[.-]?(library|application|feature)\b(?!.*apply\W+false)/im;
const MULTIPLATFORM = /kotlin[.("-]*multiplatform(?!.*apply\W+false)/i;

/** What lies between the braces of the first block that the pattern opens. */
function blockOf(script: string, opening: RegExp): string {
  const start = script.search(opening);
  const from = script.indexOf("{", start) + 1;
  let at = from;
  for (let depth = 1; start >= 0 && depth > 0 && at < script.length; at++)
    depth += Number(script[at] === "{") - Number(script[at] === "}");
  return start < 0 ? "" : script.slice(from, at);
}

/** Android has a test task for each variant, and `test` runs them all. */
function androidTask(set: string, build: string): Task | undefined {
  if (set.startsWith("androidTest")) return { name: "connectedAndroidTest", isWhole: true };
  if (!set.startsWith("test")) return undefined;
  // The project's own plugin may add flavours that this script does not show.
  const mayHaveFlavours = /productFlavors|\b(?!com\b|libs\b|plugins\b)\w+\.android\.(library|application|feature)/.test(
    build,
  );
  return set === "test" && !mayHaveFlavours ? { name: "testDebugUnitTest" } : { name: "test", isWhole: true };
}

function multiplatformTask(set: string, build: string): Task | undefined {
  const jvm = /\bjvm\s*(?:\(\s*(?:"(\w+)")?\s*\)|\{)/.exec(build);
  const jvmTask = jvm && `${jvm[1] ?? "jvm"}Test`;
  if (jvmTask && (set === jvmTask || set === "commonTest")) return { name: jvmTask };
  if (set === "androidUnitTest") return { name: "testDebugUnitTest" };
  if (set === "androidInstrumentedTest") return { name: "connectedAndroidTest", isWhole: true };
  if (set === "commonTest") return { name: "allTests", isWhole: true };
  return /^(js|wasmJs)Test$/.test(set) ? { name: set, isWhole: true } : undefined;
}

/** Another source set is run by the task of its name, if a script makes one. */
function plainTask(set: string, scripts: string): Task | undefined {
  const made = `\\b(register|create|task)\\b.{0,40}\\b${set}\\b|\\b${set}\\s*\\(\\s*JvmTestSuite|\\b${set} by (tasks\\.)?(registering|creating)`;
  return set === "test" || (set !== "testFixtures" && new RegExp(made).test(scripts)) ? { name: set } : undefined;
}

/** Why the `test` task passes over a class. A filter on the command line does not lift its exclusions. */
function findExclusion(test: string, build: string, project: TestProject): string | undefined {
  const task = blockOf(build, /^\s*(tasks\.)?(test|named(<Test>)?\("test".*\)|withType[<(]Test[>)][\w.()]*)\s*\{/m);
  const listed = (call: RegExp): string[] => captures(task, call).flatMap((list) => captures(list, /"([^"]+)"/g));
  const tag = findExcludedTag(project.text(test), listed(/\bexclude(?:Tags|Categories)\b(.*)/g).join(" "));
  if (tag) return `Gradle's test task excludes the tag ${tag}`;
  const compiled = test.replace(/^.*?src\/\w+\/\w+\//, "").replace(/\.\w+$/, "");
  const isExcluded =
    micromatch.isMatch(`${compiled}.class`, listed(/\bexclude\b(.*)/g)) ||
    micromatch.isMatch(compiled.replaceAll("/", "."), listed(/\bexcludeTestsMatching\b(.*)/g));
  return isExcluded ? "Gradle's test task excludes it" : undefined;
}

export function runGradle(
  test: string,
  classes: readonly string[],
  nearest: string,
  project: TestProject,
): TestRun | NoRun {
  const [, folder, set = ""] = /^(?:(.*?)\/)??src\/(\w+)\//.exec(pathBelow(test, nearest)) ?? [];
  if (!set) return { reason: "it lies in no source set of Gradle's usual layout" };
  const module = folder ? joinPath(nearest, folder) : nearest;
  const top = findAbove(test, /^settings\.gradle(\.kts)?$/, project) ?? nearest;
  const path = projectPathOf(module, top, project);
  if (path === undefined) return { reason: "Gradle's settings include no project in its folder" };
  const build = scriptOf(module, "build", project);
  const isAndroid = ANDROID.test(build) || project.has(joinPath(module, "src/main/AndroidManifest.xml"));
  const task =
    MULTIPLATFORM.test(build) || /^(common|jvm)Test$/.test(set)
      ? multiplatformTask(set, build)
      : isAndroid
        ? androidTask(set, build)
        : plainTask(set, `${build}\n${scriptOf(top, "build", project)}`);
  if (!task) return { reason: `no Gradle task is known to run the source set ${set}` };
  const exclusion = set === "test" && findExclusion(test, build, project);
  if (exclusion) return { reason: exclusion };
  // An included build has settings of its own, and shares the wrapper above it.
  const wrapper = findAbove(joinPath(top, "_"), /^gradlew$/, project);
  const dir = wrapper ?? top;
  const from = pathBelow(path === "computed" ? module : top, dir);
  const gradle = `${wrapper === undefined ? "gradle" : "./gradlew"}${from === ROOT ? "" : ` -p ${pathWordOf(from)}`}`;
  const command = `${gradle} ${path === "computed" ? "" : `${path}:`}${task.name}`;
  // Gradle takes a pattern for a class's simple name only if it starts with a capital.
  const targets = classes.map((name) => `--tests ${/^[A-Z]/.test(name) ? name : `'*.${name}'`}`);
  return task.isWhole ? { dir, start: command, targets: [] } : { dir, start: `${command} `, targets };
}
