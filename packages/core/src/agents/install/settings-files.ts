import { isUtf8 } from "node:buffer";
import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Diagnostic } from "../../base/diagnostic.js";
import { guardWrite, messageOf, ProjectMapError } from "../../base/errors.js";
import { statOf } from "../../disk/read-file.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { writeAtomically } from "../../disk/write-file.js";
import { type Part, type Text, UnusableFileError } from "./setup.js";

const BOM = "\uFEFF";

interface Draft {
  readonly bom: string;
  readonly before: Text;
  text: Text;
}

function load(path: string): Draft {
  const stats = statOf(path);
  if (!stats) return { bom: "", before: undefined, text: undefined };
  if (!stats.isFile()) throw new UnusableFileError("it is a directory or a broken link. Remove it.");
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new UnusableFileError(`${messageOf(error)}. Make it readable.`);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new UnusableFileError("the file is not UTF-8 text. Save it as UTF-8.");
  const whole = bytes.toString();
  const bom = whole.startsWith(BOM) ? BOM : "";
  return { bom, before: whole.slice(bom.length), text: whole.slice(bom.length) };
}

function nearestExisting(path: string): string {
  return statOf(path) ? path : nearestExisting(dirname(path));
}

/** The files of one run. Changes stay in memory until `save`, so that a refusal leaves every file as it was. */
export class SettingsFiles {
  readonly diagnostics: Diagnostic[] = [];
  /** By real path, because CLAUDE.md is often a link to AGENTS.md. */
  readonly #drafts = new Map<string, Draft>();

  /** `top` is the project or the home directory. A project, which may be a stranger's, cannot link out of itself. */
  constructor(
    private readonly top: string,
    private readonly isConfined: boolean,
  ) {}

  /** Returns whether the file changed. */
  apply(part: Part, direction: "add" | "remove"): boolean {
    const { real } = followLinks(part.path);
    try {
      if (this.isConfined && pathInside(this.top, real) === undefined) {
        if (direction === "remove") return false;
        throw new UnusableFileError(`it is a link to ${real}, outside the project. Replace the link, or use --user.`);
      }
      const draft = this.#drafts.get(real) ?? load(real);
      this.#drafts.set(real, draft);
      const { text } = draft;
      if (direction === "add") draft.text = part.add(text, (diagnostic) => this.diagnostics.push(diagnostic));
      else draft.text = text && part.remove(text);
      return draft.text !== text;
    } catch (error) {
      if (!(error instanceof UnusableFileError)) throw error;
      throw new ProjectMapError("config", `${part.path}: ${error.message} No file was changed.`);
    }
  }

  actionOn(path: string): "create" | "update" | "delete" {
    const { before, text } = this.#drafts.get(followLinks(path).real) ?? {};
    return before === undefined ? "create" : text === undefined ? "delete" : "update";
  }

  save(): void {
    const changed = [...this.#drafts].filter(([, { before, text }]) => text !== before);
    for (const [path] of changed) {
      for (const needed of [path, dirname(path)])
        guardWrite(path, () => accessSync(nearestExisting(needed), constants.W_OK));
    }
    for (const [path, { bom, text }] of changed) {
      guardWrite(path, () => {
        if (text === undefined) return this.#delete(path);
        mkdirSync(dirname(path), { recursive: true });
        writeAtomically(path, bom + text, this.top, statOf(path)?.mode);
      });
    }
  }

  #delete(path: string): void {
    rmSync(path);
    const isSpare = (dir: string): boolean =>
      dir !== this.top && pathInside(this.top, dir) !== undefined && readdirSync(dir).length === 0;
    for (let dir = dirname(path); isSpare(dir); dir = dirname(dir)) rmdirSync(dir);
  }
}
