import { LANGUAGES } from "../registry.js";

const EXTENSIONS = LANGUAGES.flatMap(({ interpreters }) => Object.entries(interpreters ?? {}));
/** The interpreter's name, after `env` and its flags if they are there. */
const SHEBANG = /^#![ \t]*(?:\S*\/)?(?:env[ \t]+(?:-\S+[ \t]+)*)?([\w.-]+)/;

/** The extension that a script would have, by the interpreter that it names. */
export function extensionOfScript(text: string): string | undefined {
  const interpreter = SHEBANG.exec(text.slice(0, 200))?.[1] ?? "";
  return EXTENSIONS.find(([, name]) => name.test(interpreter))?.[0];
}
