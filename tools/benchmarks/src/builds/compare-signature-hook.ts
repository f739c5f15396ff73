import type { OutlineResult } from "@project-map/core";
import { addParameter } from "../support/edits.js";
import type { Run } from "../support/measure.js";
import { printTargets } from "../support/tables.js";
import { type Comparison, takeTurns } from "./take-turns.js";

const MAX_SECONDS = 5;
const ANSWER = "answer without an edit";

/**
 * Times the hook at an answer, and the one that names the callers of a function whose signature was edited. That one
 * speaks because it is not told of the edit's start. Returns whether the targets hold.
 */
export function compareSignatureHook(comparison: Comparison, file: string, name: string): boolean {
  const costOf = takeTurns(comparison, ({ root, run, reset }) => {
    const send = (event: string, fields: object): Run =>
      run(
        ["hook", "claude"],
        JSON.stringify({ session_id: "benchmark", cwd: root, hook_event_name: event, ...fields }),
      );
    const { files } = JSON.parse(run(["outline", file, "--json"]).stdout) as OutlineResult;
    const line = files[0]?.symbols.find((symbol) => symbol.name === name && !symbol.owner)?.line;
    if (!line) throw new Error(`${file} declares no ${name}. Give one of its exported functions.`);
    const edit = (): Run => {
      addParameter(root, file, line);
      const hook = send("PostToolUse", { tool_name: "Edit", tool_input: { file_path: file }, tool_use_id: "edit" });
      if (hook.stdout.includes(`${name} has a new signature`) || hook.wall > MAX_SECONDS) return hook;
      throw new Error(`The hook named no callers of ${name}, and said: ${hook.stdout || "nothing"}`);
    };
    reset();
    send("SessionStart", { source: "startup" });
    const answer = send("Stop", { last_assistant_message: "Done." });
    return { [ANSWER]: answer, "first signature change": edit(), "second signature change": edit() };
  });
  const works = ["first signature change", "second signature change"] as const;
  console.log();
  for (const work of [ANSWER, ...works] as const)
    console.log(
      `CPU of the ${work} / the older build's: ${(costOf("this", work).cpu / costOf("older", work).cpu).toFixed(2)}`,
    );
  return printTargets(
    works.map((work) => ({ name: `${work}, wall s`, value: costOf("this", work).wall, atMost: MAX_SECONDS })),
  );
}
