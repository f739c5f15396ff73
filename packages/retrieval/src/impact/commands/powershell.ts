// On Windows, some agents run commands in git's sh and others in PowerShell, which has no `NAME=value command` and no
// subshell, and in version 5 no `&&`.
import { ROOT } from "@project-map/core-model";
import { readSteps } from "@project-map/source-facts";

/** PowerShell drops a bare `--` before a script such as npm's, and splits `-Dtest=a.b` at the dot and `a,b` at the comma. */
const PLAIN_WORD = /^([\w./][\w./@+:=-]*|--\w[\w./@+:=-]*|-\w[\w-]*)$/;
const SHELL_SYNTAX = /[;&|<>()$`\n]/;

/** PowerShell takes curly quotes for straight ones. */
const quote = (word: string): string => `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
const wordOf = (word: string): string => (PLAIN_WORD.test(word) ? word : quote(word));

/** A POSIX command that runs in `dir`. A team's own command that is more than one plain call is kept as it was written. */
export function toPowerShell(dir: string, command: string): string {
  const isPlain = !SHELL_SYNTAX.test(command.replace(/\\'|'[^']*'|"[^"$`]*"/g, ""));
  const [step] = isPlain ? readSteps(command) : [];
  const variables = (step?.env ?? []).map((variable) => variable.split(/=(.*)/s));
  // Windows does not read a script's `#!` line.
  const call =
    step?.words
      .map(wordOf)
      .join(" ")
      .replace(/^(?=bin\/rails )/, "ruby ")
      .replace(/^(?=')/, "& ") ?? command;
  if (dir === ROOT && variables.length === 0) return call;
  return [
    ...(dir === ROOT ? [] : [`Push-Location -LiteralPath ${wordOf(`./${dir}`)}`]),
    ...variables.map(([name, value = ""]) => `$env:${name} = ${quote(value)}`),
    call,
    ...variables.map(([name]) => `$env:${name} = $null`),
    ...(dir === ROOT ? [] : ["Pop-Location"]),
    "if ($LASTEXITCODE) { throw 'Tests failed' }",
  ].join("; ");
}
