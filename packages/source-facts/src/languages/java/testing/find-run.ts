import { joinPath, nameOf } from "@project-map/core-model";
import { classesOf, type FindRun, findAbove } from "../../../testing/test-run.js";
import { runGradle } from "./gradle-run.js";
import { runMaven } from "./maven-run.js";

const BUILD_FILE = /^(pom\.xml|(build|settings)\.gradle(\.kts)?|gradlew|build\.sbt)$/;

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, BUILD_FILE, project);
  if (dir === undefined) return undefined;
  const has = (name: string): boolean => project.has(joinPath(dir, name));
  if (has("build.sbt"))
    return /(^|\/)src\/it\//.test(test) ? { reason: "sbt test leaves out src/it" } : { dir, start: "sbt test" };
  const text = project.text(test);
  const isAbstract = (name: string): boolean => new RegExp(`\\babstract\\s+class\\s+${name}\\b`).test(text);
  const classes = (await classesOf(test, project)).filter((name) => !isAbstract(name));
  if (classes.length === 0) return { reason: "its class is abstract, so its tests run in its subclasses" };
  // Beside the class of the file's name lie helpers, which a filter need not name.
  const named = classes.filter((name) => nameOf(test).startsWith(`${name}.`) || /(Tests?|Spec|IT)$|^Test/.test(name));
  const prefersGradle = has("gradlew") && !has("mvnw");
  const run = has("pom.xml") && !prefersGradle ? runMaven : runGradle;
  return run(test, named.length > 0 ? named : classes, dir, project);
};
