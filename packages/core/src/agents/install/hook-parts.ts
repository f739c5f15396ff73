import type { JSONPath } from "jsonc-parser";
import type { Handler } from "../handler.js";
import { isByName, isByPaths, toShellCommand } from "./command.js";
import { addJson, fieldsOf, readJson, removeJson, replaceJson } from "./edit-json.js";
import { readToml, removeToml, replaceToml } from "./edit-toml.js";
import { type Call, findCall } from "./hook-command.js";
import type { Part, Target, Text } from "./setup.js";

export interface HookSettings {
  /** Where `install` puts the hooks. */
  readonly path: string;
  /** Other files whose hooks the host runs too, and to which the user may have moved ours. */
  readonly elsewhere?: readonly string[];
  readonly handlers: readonly Handler[];
  /** Claude Code's layout, which others have adopted, has groups of handlers for each event. A flat one has handlers. */
  readonly layout: "grouped" | "flat";
  /** Follows the call in each command. */
  readonly guard: string;
}

/** One of our handlers in a file. */
interface Found extends Call {
  readonly event: string;
  readonly path: JSONPath;
  /** Where its matcher stands, if no handler of the user's shares that. */
  readonly entry: JSONPath | undefined;
}

const isToml = (file: string): boolean => file.endsWith(".toml");
const editorOf = (file: string) =>
  isToml(file)
    ? { read: readToml, replace: replaceToml, remove: removeToml }
    : { read: readJson, replace: replaceJson, remove: removeJson };
const itemsOf = (value: unknown) => (Array.isArray(value) ? value.map(fieldsOf) : []);
const isFor = ({ event, args = [] }: Handler, found: Found): boolean =>
  found.event === event && found.args.join() === args.join();
/** In a form that `install` writes. Any other is the user's choice, and stays. */
const isPlain = ({ isAlone, program }: Found): boolean => isAlone && (isByName(program) || isByPaths(program));

function findHooks(file: string, text: Text, { host, isOurs }: Target): Found[] {
  const callIn = ({ command, args }: Readonly<Record<string, unknown>>): Call | undefined => {
    if (typeof command !== "string") return undefined;
    if (!Array.isArray(args)) return findCall(command, host, isOurs);
    const call = findCall(toShellCommand([command, ...args.map(String)]), host, isOurs);
    // What else such a handler does cannot be parted from ours.
    return call && call.rest === undefined ? { ...call, isAlone: false } : undefined;
  };
  return Object.entries(fieldsOf(editorOf(file).read(text, ["hooks"]))).flatMap(([event, entries]) =>
    itemsOf(entries).flatMap((fields, index) => {
      const at = ["hooks", event, index];
      const isGroup = Array.isArray(fields.hooks);
      const calls = (isGroup ? itemsOf(fields.hooks) : [fields]).map(callIn);
      const entry = calls.every((call) => call && call.rest === undefined) ? at : undefined;
      return calls.flatMap((call, place) =>
        call ? [{ ...call, event, entry, path: isGroup ? [...at, "hooks", place] : at }] : [],
      );
    }),
  );
}

/** `isDue` picks the handlers. Each removal moves the others, so they are looked for again. */
function removeHooks(file: string, text: Text, target: Target, isDue: (one: Found, all: Found[]) => boolean): Text {
  const all = findHooks(file, text, target);
  const found = all.findLast((one) => isDue(one, all));
  if (!text || !found) return text;
  const { replace, remove } = editorOf(file);
  const isLastOfGroup = all.filter(({ entry }) => entry === found.entry).length === 1;
  const rest =
    found.rest === undefined
      ? remove(text, (isLastOfGroup && found.entry) || found.path)
      : replace(text, [...found.path, "command"], found.rest);
  return rest === text ? text : removeHooks(file, rest, target, isDue);
}

export function hookParts(target: Target, { path, elsewhere = [], handlers, layout, guard }: HookSettings): Part[] {
  const { host, files } = target;
  const commandOf = (launcher: string, args: readonly string[] = []): string =>
    [launcher, "hook", host, ...args].join(" ") + guard;
  /** A file that does not speak of our hooks need not even parse. */
  const others = elsewhere.filter((file) => new RegExp(`\\bhook\\W+${host}\\b`).test(files.read(file) ?? ""));

  /** Keeps the user's own fields, such as a longer timeout. */
  const renew = (file: string, text: string, found: Found): string => {
    const { read, replace } = editorOf(file);
    const set = (sum: string, at: JSONPath, value: unknown): string =>
      value === undefined || read(sum, at) === value ? sum : replace(sum, at, value);
    const { matcher, fields } = handlers.find((handler) => isFor(handler, found)) ?? {};
    const command = commandOf(toShellCommand(target.renew(found.program)), found.args);
    const renewed = Object.entries(fields ?? {})
      .filter(([key]) => read(text, [...found.path, key]) === undefined)
      .reduce(
        (sum, [key, value]) => set(sum, [...found.path, key], value),
        set(text, [...found.path, "command"], command),
      );
    return found.entry ? set(renewed, [...found.entry, "matcher"], matcher) : renewed;
  };

  /** A plain handler that no event needs, or that another of the file already stands for. */
  const isSpare = (found: Found, all: Found[]): boolean => {
    const handler = handlers.find((each) => isFor(each, found));
    const twins = handler ? all.filter((other) => isFor(handler, other)) : [];
    return isPlain(found) && found !== (twins.find((twin) => !isPlain(twin)) ?? twins[0]);
  };

  const addMissing = (text: Text, launcher: string, present: readonly Found[]): Text =>
    handlers
      .filter((handler) => !present.some((found) => isFor(handler, found)))
      .reduce((sum, { event, matcher, args, fields }) => {
        const handler = { command: commandOf(launcher, args), ...fields };
        const entry =
          layout === "flat" ? { ...handler, matcher } : { matcher, hooks: [{ type: "command", ...handler }] };
        return addJson(sum, ["hooks", event, -1], fieldsOf(entry));
      }, text);

  const hooksIn = (file: string): Found[] => files.inspect(file, (text) => findHooks(file, text, target));
  return [path, ...others].map((file) => ({
    path: file,
    label: "hooks",
    findProgram: (text) => findHooks(file, text, target).find(({ program }) => !isByPaths(program))?.program,
    add(text) {
      const kept = removeHooks(file, text, target, isSpare);
      const renewed =
        kept &&
        findHooks(file, kept, target)
          .filter(isPlain)
          .reduce((sum, found) => renew(file, sum, found), kept);
      const own = findHooks(file, renewed, target);
      // What is missing joins the rest: a user who moved ours to a local file wants none in the shared one.
      const home = [path, ...others].find((each) => !isToml(each) && hooksIn(each).length > 0) ?? path;
      if (file !== home) return renewed;
      const present = [...own, ...[path, ...others].filter((each) => each !== file).flatMap(hooksIn)];
      return addMissing(renewed, own[0]?.launcher ?? toShellCommand(target.command), present);
    },
    remove: (text) => removeHooks(file, text, target, () => true),
  }));
}
