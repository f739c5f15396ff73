// Claude Code's transcript has one JSON record on each line, and can reach gigabytes. Its format is not documented, so
// it is asked only what no event tells.
import { readPart } from "../../../disk/read-part.js";
import type { Transcripts } from "../../adapter.js";
import { fieldsIn, parseIfJson } from "../../payload.js";

const WINDOW_BYTES = 512 * 1024;

/** The main conversation's turns and compactions in one stretch of the file. A line that is cut is passed over. */
function readMarks(path: string, start: number, length: number): ("turn" | "compaction")[] {
  return (readPart(path, start, length)?.text ?? "").split("\n").flatMap((line) => {
    const { type, subtype, isSidechain } = fieldsIn(parseIfJson(line));
    if (isSidechain) return [];
    if (type === "assistant") return "turn";
    return subtype === "compact_boundary" ? "compaction" : [];
  });
}

export const transcripts: Transcripts = {
  canRead: (path) => readMarks(path, -WINDOW_BYTES, WINDOW_BYTES).length > 0,
  isCompactedAt(path, offset) {
    const length = Math.min(offset, WINDOW_BYTES);
    const [before, after] = [readMarks(path, offset - length, length), readMarks(path, offset, WINDOW_BYTES)];
    return before.at(-1) === "compaction" || after.includes("compaction");
  },
};
