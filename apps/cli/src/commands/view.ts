import type { Command } from "commander";
import { begin, examples } from "../invocation.js";

export function addView(program: Command): void {
  program
    .command("view")
    .description("write one HTML file that shows the repository, and what an agent is told of it")
    .option("--out <file>", "where to write it (default: .pi-project-map/view.html)")
    .addHelpText("after", examples("project-map view", 'open "$(project-map view)"', "project-map view --out map.html"))
    .action(async (flags: { out?: string }, command: Command) => {
      const [{ view }, { PAGE }] = await Promise.all([import("@project-map/core/view"), import("@project-map/view")]);
      const { options, print } = begin(command);
      const result = await view({ ...options, out: flags.out, page: PAGE });
      print(result, [result.path], true);
    });
}
