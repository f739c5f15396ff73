import { ancestorsOf, joinPath, pathBelow, resolvePath } from "@project-map/core-model";
import { type NoRun, type TestProject, type TestRun, wordOf } from "../../../testing/test-run.js";
import { openMarkup } from "../../../text/markup.js";
import { findExcludedTag } from "./tags.js";

/** An element that holds only text. */
interface Setting {
  /** From below `project`, or below the profile: `modules/module`. */
  readonly path: string;
  readonly text: string;
  readonly profile?: string | undefined;
  /** The `artifactId` of the plugin that it lies in. */
  readonly plugin?: string | undefined;
}

const FAILSAFE_NAME = /^IT[A-Z]|IT(Case)?$/;
const LENIENT = "-Dsurefire.failIfNoSpecifiedTests=false";

function readSettings(xml: string): Setting[] {
  const open: { name: string; id?: string }[] = [];
  const found: { above: typeof open; text: string }[] = [];
  let text = "";
  openMarkup("xml", {
    open(name) {
      open.push({ name });
      text = "";
    },
    close(name) {
      const parent = open.at(-2);
      if (parent && name === (parent.name === "plugin" ? "artifactId" : "id")) parent.id = text.trim();
      if (text.trim()) found.push({ above: [...open], text: text.trim() });
      open.pop();
      text = "";
    },
    text(piece) {
      text += piece;
    },
  })(xml);
  return found.map(({ above, text: value }) => {
    const idOf = (element: string): string | undefined => above.find(({ name }) => name === element)?.id;
    const path = above.slice(idOf("profile") ? 3 : 1).map(({ name }) => name);
    return { path: path.join("/"), text: value, profile: idOf("profile"), plugin: idOf("plugin") };
  });
}

/** A module is built from the top, with those that it needs. By itself it would get their last installed versions, or none. */
function findReactor(module: string, project: TestProject): { dir: string; settings: Setting[]; profiles: string[] } {
  const settingsOf = (dir: string): Setting[] => readSettings(project.text(joinPath(dir, "pom.xml")));
  const reactor = { dir: module, settings: settingsOf(module), profiles: [] as string[] };
  for (const dir of ancestorsOf(module)) {
    const settings = settingsOf(dir);
    const entries = settings.filter(
      ({ path, text }) => path === "modules/module" && resolvePath(dir, text) === reactor.dir,
    );
    if (entries.length === 0) continue;
    if (entries.every(({ profile }) => profile)) reactor.profiles.push(entries[0]?.profile ?? "");
    reactor.dir = dir;
    reactor.settings.push(...settings);
  }
  return reactor;
}

export function runMaven(
  test: string,
  classes: readonly string[],
  module: string,
  project: TestProject,
): TestRun | NoRun {
  const { dir, settings, profiles } = findReactor(module, project);
  const below = pathBelow(test, module);
  const isAdded = ({ path, text }: Setting): boolean =>
    /(testSourceDirectory|source|sourceDir)$/.test(path) &&
    below.startsWith(text.replace(/^\$\{[\w.]*basedir\}\//, ""));
  if (!below.startsWith("src/test/") && !settings.some(isAdded))
    return { reason: "it lies outside the test sources of its pom.xml" };
  const failsafe = settings.filter(
    ({ plugin, path }) => plugin === "maven-failsafe-plugin" && path.startsWith("build/plugins/"),
  );
  const isIncluded = ({ path, text }: Setting): boolean =>
    path.endsWith("includes/include") && /\*\w/.test(text) && test.endsWith(text.replace(/^.*\*/, ""));
  const isIntegration =
    failsafe.length > 0 && (classes.some((name) => FAILSAFE_NAME.test(name)) || failsafe.some(isIncluded));
  if (isIntegration && failsafe.every(({ profile }) => profile)) profiles.push(failsafe[0]?.profile ?? "");
  const own = isIntegration ? "maven-failsafe-plugin" : "maven-surefire-plugin";
  const active = settings.filter(
    ({ profile, plugin }) => (!profile || profiles.includes(profile)) && (!plugin || plugin === own),
  );
  const skip = active.find(
    ({ path }) =>
      /(^properties\/(skipTests|skipITs|maven\.test\.skip)|configuration\/skip(Tests|ITs)?)$/.test(path) &&
      (isIntegration || !path.endsWith("ITs")),
  );
  if (skip?.text === "true") return { reason: "its pom.xml skips the tests" };
  const excluded = active.flatMap(({ path, text }) => (path.endsWith("excludedGroups") ? text : []));
  const tag = findExcludedTag(project.text(test), excluded.join(" "));
  if (tag) return { reason: `its pom.xml excludes the tag ${tag}` };
  const isModule = dir !== module;
  const end = [
    // Failsafe's phases come after Surefire's, which then has to find nothing to run.
    isIntegration && "-Dtest=none",
    profiles.length > 0 && `-P ${wordOf([...new Set(profiles)].join(","))}`,
    isModule && `-pl ${wordOf(pathBelow(module, dir))} -am`,
    (isModule || isIntegration) && LENIENT,
    // Before version 3, Surefire and Failsafe knew these settings by other names.
    isIntegration && "-DfailIfNoTests=false",
    isModule && isIntegration && "-Dfailsafe.failIfNoSpecifiedTests=false -Dit.test.failIfNoSpecifiedTests=false",
  ].flatMap((flag) => (flag ? ` ${flag}` : []));
  const maven = project.has(joinPath(dir, "mvnw")) ? "./mvnw" : "mvn";
  const start = `${maven} ${isIntegration ? "verify -Dit.test=" : "test -Dtest="}`;
  return { dir, start, targets: classes, separator: ",", end: end.join("") };
}
