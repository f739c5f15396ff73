// The messages of a catalog in a data format. Those in source files are read from their terms, when a query asks.
import { extensionOf, isLocale, Lines } from "@project-map/core-model";
import { visit } from "jsonc-parser";
import type { SourceFile } from "../language.js";

export interface Message {
  /** With dots between the levels of a nested file. In gettext it is the source text. */
  readonly key: string;
  readonly text: string;
  /** 1-based: where the key is, and where the message ends. */
  readonly line: number;
  readonly end: number;
  /** Where the text is, in a format that puts it on a later line. */
  readonly textLine?: number;
  /** Its file has a syntax error, so the nesting of its key may be misread. */
  readonly isDoubtful?: true;
}

/** No catalog nests deeper, and a file that does would fill the stack. */
const MAX_DEPTH = 20;
/** Aliases of aliases can stand for billions of values. */
const MAX_ALIASED = 100_000;
const STOP = new Error("The rest of the file is not read.");
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "", "\n": "" };
const QUOTED = String.raw`"((?:[^"\\\n]|\\.)*)"`;
const PO_LINE = new RegExp(String.raw`^(?:(msg\w+)(?:\[\d\])?\s+)?${QUOTED}`);
const APPLE_LINE = new RegExp(String.raw`^\s*${QUOTED}\s*=\s*${QUOTED}`);
/** The elements that name a message in XLIFF 1 and 2 and in Android, and those that hold its text. */
const UNIT = /^(trans-unit|unit|string|plurals|string-array)$/;
const PART = /^(string|source|target|item)$/;
/** An id that a person chose. One that a tool made up is a hash or a count. */
const CHOSEN_ID = /^[a-z]+([._-]|[A-Z][a-z])[a-zA-Z._-]{2,}$/;

interface Unit {
  readonly tag: string;
  readonly name: string | undefined;
  readonly id: string | undefined;
  readonly line: number;
  readonly parts: { readonly tag: string; readonly line: number; text: string }[];
}

export function withoutEscapes(text: string): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(\n)\s*|(.))/g, (_, code, end, other) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[end ?? other] ?? other),
  );
}

const doubt = (message: Message): Message => ({ ...message, isDoubtful: true });

function readJson(text: string): Message[] {
  const messages: Message[] = [];
  let [depth, id, errors] = [0, "", 0];
  const open = (): void => {
    if (++depth > MAX_DEPTH) throw STOP;
  };
  const close = (): void => void depth--;
  try {
    visit(
      text,
      {
        onError: () => void errors++,
        onObjectBegin: open,
        onArrayBegin: open,
        onObjectEnd: close,
        onArrayEnd: close,
        onLiteralValue(value, _, __, line, ___, pathOf) {
          const path = pathOf();
          const steps = path.filter((step) => typeof step === "string");
          // go-i18n lists its messages, each with an `id` and then a `translation`.
          const isListed = typeof path[0] === "number";
          if (isListed && steps.join() === "id") id = String(value);
          if (isListed && steps[0] !== "translation") return;
          const key = (isListed ? [id, ...steps.slice(1)] : steps).join(".");
          // Flutter keeps a message's description under `@key`.
          if (typeof value === "string" && !key.startsWith("@"))
            messages.push({ key, text: value, line: line + 1, end: line + 1 });
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return errors > 0 ? messages.map(doubt) : messages;
}

async function readYaml(text: string): Promise<Message[]> {
  const { default: yaml } = await import("yaml");
  const lines = new Lines(text);
  const messages: Message[] = [];
  const anchors = new Map<string, unknown>();
  let left = MAX_ALIASED;
  /** What an alias brings in lies at the alias, and `isAliased` says so. */
  const walk = (node: unknown, steps: readonly string[], from: number, depth: number, isAliased = false): void => {
    if (depth > MAX_DEPTH || (isAliased && left-- <= 0)) return;
    if (yaml.isAlias(node)) walk(anchors.get(node.source), steps, from, depth + 1, true);
    else if (yaml.isNode(node) && node.anchor && !isAliased) anchors.set(node.anchor, node);
    if (yaml.isScalar(node) && node.value !== null) {
      const end = lines.lineAt(isAliased ? from : Math.max(from, (node.range?.[1] ?? 0) - 1));
      messages.push({ key: steps.join("."), text: String(node.value), line: lines.lineAt(from), end });
    }
    for (const item of yaml.isSeq(node) && steps.length > 0 ? node.items : [])
      walk(item, steps, from, depth + 1, isAliased);
    const items = yaml.isMap(node) ? node.items : [];
    for (const { key, value } of items) {
      if (!yaml.isScalar(key)) continue;
      const name = key.source ?? String(key);
      // Rails puts all of a file's keys under its locale.
      const isRoot = from < 0 && items.length === 1 && isLocale(name) && yaml.isMap(value);
      walk(
        value,
        isRoot || name === "<<" ? steps : [...steps, name],
        isAliased ? from : (key.range?.[0] ?? 0),
        depth + 1,
        isAliased,
      );
    }
  };
  const { contents, errors } = yaml.parseDocument(text, { uniqueKeys: false });
  walk(contents, [], -1, 0);
  return errors.length > 0 ? messages.map(doubt) : messages;
}

function readGettext(text: string): Message[] {
  const entries: { key: string; texts: string[]; line: number; end: number; textLine: number }[] = [];
  let field = "";
  for (const [at, own] of text.split("\n").entries()) {
    const [found, name, quoted = ""] = PO_LINE.exec(own) ?? [];
    if (!found) continue;
    field = name ?? field;
    if (name === "msgid")
      entries.push({ key: "", texts: [], line: at + 1, end: at + 1, textLine: at + (quoted ? 1 : 2) });
    const entry = entries.at(-1);
    if (!entry || field === "msgctxt") continue;
    entry.end = at + 1;
    if (field === "msgid") entry.key += withoutEscapes(quoted);
    else entry.texts.push((name ? "" : (entry.texts.pop() ?? "")) + withoutEscapes(quoted));
  }
  return entries
    .filter(({ key }) => key !== "")
    .flatMap(({ texts, ...entry }) =>
      [...new Set(texts.map((each) => each || entry.key))].map((each) => ({ ...entry, text: each })),
    );
}

function readProperties(text: string): Message[] {
  const lines = new Lines(text);
  const entries = text.matchAll(/^[ \t]*([^\s#!=:](?:[^\s=:\\]|\\.)*)[ \t]*[=:]?[ \t]*((?:[^\\\n]|\\[\s\S])*)/gm);
  return [...entries].map(({ 0: whole, 1: key = "", 2: value = "", index }) => ({
    key: withoutEscapes(key),
    text: withoutEscapes(value).replaceAll("''", "'"),
    line: lines.lineAt(index),
    end: lines.lineAt(index + whole.length - 1),
  }));
}

function readApple(text: string): Message[] {
  return text.split("\n").flatMap((own, at) => {
    const [found, key = "", value = ""] = APPLE_LINE.exec(own) ?? [];
    return found ? [{ key: withoutEscapes(key), text: withoutEscapes(value), line: at + 1, end: at + 1 }] : [];
  });
}

function toMessages({ name, id = "", line, parts }: Unit, end: number): Message[] {
  const source = parts.find(({ tag }) => tag === "source");
  const shown = parts.filter((part) => part !== source && part.text.trim() !== "");
  const key = name ?? (CHOSEN_ID.test(id) && source?.text.includes(" ") ? id : source?.text.trim());
  if (!key) return [];
  return (shown.length > 0 || !source ? shown : [source]).map((part) => ({
    key,
    text: withoutEscapes(part.text).trim(),
    line,
    end,
    textLine: part.line,
  }));
}

async function readXml(text: string): Promise<Message[]> {
  const { Parser } = await import("htmlparser2");
  const lines = new Lines(text);
  const messages: Message[] = [];
  let unit: Unit | undefined;
  let part: Unit["parts"][number] | undefined;
  let depth = 0;
  const parser = new Parser(
    {
      onopentag(tag, { name, resname, id }) {
        if (++depth > 10 * MAX_DEPTH) parser.pause();
        // XLIFF has an element in place of each value that is filled in.
        if (part && /^(x|ph)$/.test(tag)) part.text += "{}";
        if (!unit && UNIT.test(tag))
          unit = { tag, name: resname ?? name, id, line: lines.lineAt(parser.startIndex), parts: [] };
        if (!unit || part || !PART.test(tag)) return;
        part = { tag, line: lines.lineAt(parser.startIndex), text: "" };
        unit.parts.push(part);
      },
      ontext(piece) {
        if (part) part.text += piece;
      },
      onclosetag(tag) {
        depth--;
        if (tag === part?.tag) part = undefined;
        if (!unit || tag !== unit.tag) return;
        for (const message of toMessages(unit, lines.lineAt(parser.endIndex))) messages.push(message);
        unit = undefined;
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return messages;
}

/** A malformed file gives the messages that can be made out. A message with several forms comes once for each. */
export async function readMessages({ path, text }: SourceFile): Promise<Message[]> {
  const extension = extensionOf(path);
  if (/^(json|arb)/.test(extension)) return readJson(text);
  if (/^ya?ml$/.test(extension)) return readYaml(text);
  if (/^pot?$/.test(extension)) return readGettext(text);
  if (extension === "properties") return readProperties(text);
  return extension === "strings" ? readApple(text) : readXml(text);
}
