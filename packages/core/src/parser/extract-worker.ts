import { extractFacts, type SourceFile } from "@project-map/source-facts";
import { loadGrammar } from "../grammars.js";

// The program of `ParserProcess`. It ends when its parent disconnects or dies, and on any failure.
process.on("message", async ({ id, file }: { id: number; file: SourceFile }) => {
  process.send?.({ id, facts: await extractFacts(file, loadGrammar) });
});
