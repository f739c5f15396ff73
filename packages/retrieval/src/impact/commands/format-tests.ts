import { quotePath } from "@project-map/renderer";
import { toLine } from "../../plain-text.js";
import { section } from "../section.js";
import { TESTS_TO_RUN, type TestPlan } from "./plan-tests.js";

const SHARES = { commands: 0.55, tests: 0.45 };

export function formatTests({ tests, reasons, commands }: TestPlan, room: number): string[] {
  const testLines = tests.map((path) => `${quotePath(path)}: ${toLine(reasons[path] ?? "")}`);
  const noCommand = tests.length > 0 && commands.length === 0;
  return [
    ...section("Tests, best first:", testLines, SHARES.tests * room, TESTS_TO_RUN),
    ...section(
      "Run, from the root:",
      commands.map((command) => toLine(command)),
      SHARES.commands * room,
    ),
    ...(tests.length === 0 ? ["No test file was found to reach the change.", ""] : []),
    ...(noCommand ? ["No test command is known. Set testCommand in .pi-project-map.json.", ""] : []),
  ];
}
