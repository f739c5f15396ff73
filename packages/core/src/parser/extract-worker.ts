import type { SourceFile } from "@project-map/source-facts";
import { loadGrammar } from "../grammars.js";
import { JOBS, type Job } from "./jobs.js";

// The program of `ParserProcess`. It ends when its parent disconnects or dies, and on any failure.
process.on("message", async ({ id, job, file }: { id: number; job: Job; file: SourceFile }) => {
  process.send?.({ id, result: await JOBS[job](file, loadGrammar) });
});
