import { isUtf8 } from "node:buffer";
import { accessSync, constants, lstatSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnostic } from "../../base/diagnostic.js";
import { guardWrite, messageOf, ProjectMapError } from "../../base/errors.js";
import { overwrite } from "../../disk/overwrite.js";
import { statOf } from "../../disk/read-file.js";
import { followLinks, pathInside } from "../../disk/real-path.js";
import { followStandIns, type StandIns } from "./link-stand-ins.js";
import { create, markEmptyFolder, nearestExisting, removeEmptiedFolders } from "./save-file.js";
import { type Files, type Part, type Text, UnusableFileError } from "./setup.js";

const BOM = "\uFEFF";

interface Draft {
  /** As it was first asked for, and where that leads. */
  readonly path: string;
  readonly real: string;
  readonly bom: string;
  readonly before: Text;
  text: Text;
  /** The file has a second name, which deleting it would break. */
  isLinked: boolean;
}

function load(path: string, real: string): Draft {
  const stats = statOf(real);
  if (!stats) return { path, real, bom: "", before: undefined, text: undefined, isLinked: false };
  if (!stats.isFile()) throw new UnusableFileError("it is a directory or a broken link. Remove it.");
  let bytes: Buffer;
  try {
    bytes = readFileSync(real);
  } catch (error) {
    throw new UnusableFileError(`${messageOf(error)}. Make it readable.`);
  }
  if (!isUtf8(bytes) || bytes.includes(0)) throw new UnusableFileError("the file is not UTF-8 text. Save it as UTF-8.");
  const whole = bytes.toString();
  const bom = whole.startsWith(BOM) ? BOM : "";
  const before = whole.slice(bom.length);
  return { path, real, bom, before, text: before, isLinked: stats.nlink > 1 };
}

function identify(real: string): string {
  if ((statOf(real)?.nlink ?? 1) === 1) return real;
  const { dev, ino } = lstatSync(real, { bigint: true });
  return `${dev}:${ino}`;
}

/** A linked file is emptied where another would be deleted. */
function finalText({ path, before, text, isLinked }: Draft): Text {
  if (text !== undefined || before === undefined || !isLinked) return text;
  return /\.jsonc?$/.test(path) ? "{}\n" : "";
}

/** The files of one run. Changes stay in memory until `save`, so that a refusal leaves every file as it was. */
export class SettingsFiles implements Files {
  readonly diagnostics: Diagnostic[] = [];
  /** One for all the names of a file, because CLAUDE.md is often a link to AGENTS.md. */
  readonly #drafts = new Map<string, Draft>();

  /** `top` is the project or the home directory. A project, which may be a stranger's, cannot link out of itself. */
  constructor(
    private readonly top: string,
    private readonly isConfined: boolean,
    private readonly standIns: StandIns,
  ) {}

  #follow(path: string): string {
    return followStandIns(path, this.standIns) ?? followLinks(path).real;
  }

  #open(path: string): Draft {
    const real = followStandIns(path, this.standIns);
    if (real === undefined) throw new UnusableFileError("it is a link that leads back to itself. Remove it.");
    const key = identify(real);
    const draft = this.#drafts.get(key) ?? load(path, real);
    this.#drafts.set(key, draft);
    draft.isLinked ||= statOf(path)?.isSymbolicLink() === true || this.standIns.has(path);
    return draft;
  }

  isOutside(path: string): boolean {
    return this.isConfined && pathInside(this.top, this.#follow(path)) === undefined;
  }

  isSame(a: string, b: string): boolean {
    return identify(this.#follow(a)) === identify(this.#follow(b));
  }

  read(path: string): Text {
    try {
      return this.#open(path).text;
    } catch (error) {
      if (error instanceof UnusableFileError) return undefined;
      throw error;
    }
  }

  exists(path: string): boolean {
    const draft = this.#drafts.get(identify(this.#follow(path)));
    return draft ? draft.text !== undefined : statOf(path) !== undefined;
  }

  pick(dir: string, ...names: readonly [string, ...string[]]): string {
    return join(dir, names.find((name) => this.exists(join(dir, name))) ?? names[0]);
  }

  inspect<T>(path: string, read: (text: Text) => T): T {
    try {
      return read(this.isOutside(path) ? undefined : this.#open(path).text);
    } catch (error) {
      if (!(error instanceof UnusableFileError)) throw error;
      throw new ProjectMapError("config", `${path}: ${error.message} No file was changed.`);
    }
  }

  /** Returns whether the file changed. */
  apply(part: Part, direction: "add" | "remove"): boolean {
    return this.inspect(part.path, (text) => {
      if (this.isOutside(part.path)) {
        if (direction === "remove") return false;
        const real = this.#follow(part.path);
        throw new UnusableFileError(`it is a link to ${real}, outside the project. Replace the link, or use --user.`);
      }
      const draft = this.#open(part.path);
      if (direction === "add") draft.text = part.add(text, (diagnostic) => this.diagnostics.push(diagnostic));
      else draft.text = text && part.remove(text);
      return draft.text !== text;
    });
  }

  actionOn(path: string): "create" | "update" | "delete" {
    const draft = this.#open(path);
    return draft.before === undefined ? "create" : finalText(draft) === undefined ? "delete" : "update";
  }

  save(): void {
    const changed = [...this.#drafts.values()].filter((draft) => finalText(draft) !== draft.before);
    const deleted = changed.filter((draft) => finalText(draft) === undefined);
    for (const draft of changed) {
      const needed = nearestExisting(draft.real);
      for (const path of deleted.includes(draft) ? [needed, dirname(needed)] : [needed])
        guardWrite(draft.real, () => accessSync(path, constants.W_OK));
    }
    for (const draft of changed) {
      const { path, real, bom, before } = draft;
      const text = finalText(draft);
      guardWrite(real, () => {
        if (text === undefined) return rmSync(real);
        if (before !== undefined) return overwrite(real, bom + text);
        markEmptyFolder(path, this.top);
        create(real, text);
      });
    }
    const paths = deleted.map(({ path }) => path);
    guardWrite(this.top, () => removeEmptiedFolders(paths, this.top));
  }
}
