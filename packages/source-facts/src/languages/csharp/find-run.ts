import { ancestorsOf, joinPath } from "@project-map/core-model";
import { classesOf, type FindRun, findAbove, pathWordOf } from "../../testing/test-run.js";

const PROJECT_FILE = /.\.csproj$/i;
const TEST_PACKAGE = /Include="(xunit(\.v3)?|NUnit|MSTest(\.TestFramework)?|TUnit)"/i;
/** Microsoft.Testing.Platform has other flags than VSTest, and for some frameworks no `--filter`. */
const NEW_PLATFORM = /<TestingPlatformDotnetTestSupport>\s*true|Include="TUnit"|Sdk="MSTest\.Sdk/i;

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, PROJECT_FILE, project);
  if (dir === undefined) return undefined;
  const [name = "", ...others] = project
    .namesIn(dir)
    .filter((each) => /.\.(\w*proj|slnx?)$/i.test(each))
    .sort((a, b) => Number(PROJECT_FILE.test(b)) - Number(PROJECT_FILE.test(a)));
  if (others.some((other) => PROJECT_FILE.test(other)))
    return { reason: "several projects lie in the folder above it" };
  const path = joinPath(dir, name);
  const above = (file: string): string =>
    ancestorsOf(path)
      .map((each) => project.text(joinPath(each, file)))
      .join("\n");
  const settings = `${project.text(path)}\n${above("Directory.Build.props")}`;
  if (!(await project.facts(path)).manifest?.test && !TEST_PACKAGE.test(settings))
    return { reason: "its project is not known to be a test project" };
  // `dotnet` will not choose among several projects and solutions in one directory.
  const command = `dotnet test${others.length > 0 ? ` ${pathWordOf(name)}` : ""}`;
  if (NEW_PLATFORM.test(settings) || /\brunner\b/.test(above("global.json")))
    return { dir, start: command, targets: [] };
  const classes = await classesOf(test, project);
  const text = project.text(test);
  // An abstract class's tests go by the names of its subclasses.
  if (classes.length === 0 || /\babstract\s+(partial\s+)?class\b/.test(text))
    return { dir, start: command, targets: [] };
  return { dir, start: `${command} --filter "`, targets: classes, separator: "|", end: '"' };
};
