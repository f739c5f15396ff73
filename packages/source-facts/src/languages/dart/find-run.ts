import { pathBelow } from "@project-map/core-model";
import { type FindRun, findAbove, manifestAt, runAlone, runByPath } from "../../testing/test-run.js";

export const findRun: FindRun = async (test, project) => {
  const dir = findAbove(test, /^pubspec\.yaml$/, project);
  const command = dir && (await manifestAt(dir, "pubspec.yaml", project))?.test?.command;
  if (!dir || !command) return undefined;
  const below = pathBelow(test, dir);
  if (below.startsWith("test_driver/")) return { reason: "it is a driver for flutter drive" };
  // Flutter refuses to run integration tests and unit tests together.
  return (below.startsWith("integration_test/") ? runAlone : runByPath)(test, dir, command);
};
