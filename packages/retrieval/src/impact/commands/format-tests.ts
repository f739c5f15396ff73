import { quotePath } from "@project-map/renderer";
import { costOf, count, takeLines } from "../../fit-text.js";
import { toLine } from "../../plain-text.js";
import { section } from "../section.js";
import { TESTS_TO_RUN, type TestPlan } from "./plan-tests.js";

const SHARES = { commands: 0.55, withoutCommand: 0.15 };

/** A command is shown whole or not at all. */
function formatCommands({ commands, powerShellCommands = commands, furtherTests }: TestPlan, tokens: number): string[] {
  if (commands.length === 0) return [];
  const shown = takeLines(
    commands.map((command, at) => {
      const other = powerShellCommands[at] ?? command;
      return other === command ? toLine(command) : `${toLine(command)}\n  in PowerShell: ${toLine(other)}`;
    }),
    tokens,
  );
  const hidden = commands.length - shown.length;
  return [
    "Run, from the root:",
    ...shown,
    ...(hidden > 0
      ? [`… and ${count(hidden, "more command")}, without which some tests do not run. --json has all.`]
      : []),
    "",
    ...(furtherTests.length > 0
      ? [
          `The commands are for the first ${TESTS_TO_RUN} tests and every changed one, and may leave out ${count(furtherTests.length, "other")}.`,
          "",
        ]
      : []),
  ];
}

export function formatTests(plan: TestPlan, room: number): string[] {
  const { tests, reasons, withoutCommand } = plan;
  if (tests.length === 0) return ["No test file was found to reach the change.", ""];
  const lineOf = (path: string, reason = ""): string => `${quotePath(path)}: ${toLine(reason)}`;
  const unrunLines = withoutCommand.map(({ path, reason }) => lineOf(path, reason));
  const unrun = section("No command is sure to run:", unrunLines, SHARES.withoutCommand * room);
  const testLines = tests.map((path) => lineOf(path, reasons[path]));
  // The commands take the room that the list does not need, and the list what they leave.
  const listed = costOf(testLines.slice(0, TESTS_TO_RUN));
  const commands = formatCommands(plan, Math.max(SHARES.commands * room, room - costOf(unrun) - listed));
  const left = room - costOf([...commands, ...unrun]);
  return [...section("Tests, best first:", testLines, left, TESTS_TO_RUN), ...commands, ...unrun];
}
