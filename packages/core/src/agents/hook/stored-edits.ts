// The log of a request's edits, for hooks. It is a directory beside the journal, which exists only while there are any.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../base/hash.js";
import { readIfPresent } from "../../disk/read-file.js";
import { ensureDirectory, ensureStateDir } from "../../disk/state-dir.js";
import { writeAtomically } from "../../disk/write-file.js";
import type { EditLog, EditRecord } from "../../host/hand-over/edit-log.js";
import type { HookEvent } from "../adapter.js";
import { appendLines, JOURNALS_DIR, parseLines } from "./journal.js";

/** The project's files may be closed to other users of the machine, and so are their copies. */
const OWNER_ONLY = 0o600;

/** A subagent's edits count as its parent's, who hands over for both. */
export function openEditLog(root: string, { conversation, parent }: HookEvent): EditLog {
  const dir = `${JOURNALS_DIR}/${hashOf(parent ?? conversation)}.edits`;
  const pathOf = (name: string): string => join(root, dir, name);
  const prepare = (): void => {
    ensureStateDir(root);
    for (const each of [JOURNALS_DIR, dir]) ensureDirectory(root, each);
  };
  return {
    read: () => parseLines<EditRecord>(readIfPresent(pathOf("log")) ?? ""),
    append(record) {
      prepare();
      appendLines(pathOf("log"), [record]);
    },
    readCopy: (id) => readIfPresent(pathOf(id)),
    saveCopy(id, text) {
      prepare();
      writeAtomically(pathOf(id), text, root, OWNER_ONLY);
    },
    clear: () => rmSync(join(root, dir), { recursive: true, force: true }),
  };
}
