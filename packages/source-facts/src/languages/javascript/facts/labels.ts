import type * as t from "@babel/types";
import type { Label } from "@project-map/core-model";
import { firstSentence } from "../../../text/doc-text.js";
import { hasTestName, isTest } from "../../../traits/file-traits.js";
import { keyOf, nameIn, type Script, unwrap } from "../syntax/script.js";
import { matchInCode } from "../syntax/walk.js";
import type { Found } from "./symbols.js";

const SUITE = /\b(?:describe|suite)(?:\.\w+(?:\([^()\n]{0,80}\))?){0,2}\(\s*(["'`])(.{2,120}?)\1/g;
const COMMAND =
  /(?:\.command|[rR]egister\w{0,12}Command|\.addCommand|new Command)\(\s*["'`]([\w:.][\w:.-]*)(?: [^"'`\n]*)?["'`]/g;
const COMMAND_HELP =
  /^(?:\s*,\s*(?:\{[^{}]*?\bdesc(?:ription|ribe)?:\s*)?|\s*\)(?:\s*\.alias\([^()]*\))*\s*\.(?:description|summary)\(\s*)(["'`])((?:\\.|[^\\\n])*?)\1/;
const FLAG = /["'`](?:-\w,? )?(--[a-zA-Z][\w-]*)(?:=?["'`]|[ =][<[])/g;
/** A flag counts where the program defines or tests it, not where it hands one to another program. */
const DEFINES_FLAG =
  /(?:[=!]==?|\bcase|(?:[oO]ption|[fF]lag|includes|indexOf|startsWith|has|[aA]rg(?:ument)?)\w*\((?:\w+,|["']-\w["'],)?)\s*$/;
const FLAG_TYPE = /^: \[?(?:Boolean|String|Number)\b/;
const FLAG_CALL = /\.(?:option|registerFlag)\(\s*["']([a-z][\w-]+)["']/g;
const ENV = /\b(?:process|import\.meta|Bun|Deno)\.env(?:\??\.|\[["']|\.get\(["'])([A-Z][A-Z\d_]+)\b/g;
const OPTIONS_TYPE = /(?:Options|Opts|Config|Configuration|Settings|Flags|Args)$/;
const KEY = /^[\p{L}_$@-][\p{L}\p{N}_$@./:-]{1,39}$/u;
const MAX_KEYS_OF_A_TABLE = 60;

export function findLabels(script: Script, symbols: readonly Found[]): Label[] {
  const find = (pattern: RegExp): RegExpExecArray[] => matchInCode(script, pattern);
  const before = (match: RegExpExecArray): string => script.text.slice(Math.max(0, match.index - 40), match.index);
  const after = (match: RegExpExecArray): string => {
    const end = match.index + match[0].length;
    return script.text.slice(end, end + 400);
  };
  if (isTest(script.path)) {
    const titles = find(SUITE).map((match) => (match[2] ?? "").replace(/\$\{[^{}]*\}|%[sdij]/g, "").trim());
    // A test's commands and flags are sample data, so its only labels are its titles.
    if (titles.length > 0 || hasTestName(script.path))
      return titles.filter(Boolean).map((text) => label("heading", text));
  }
  return [
    ...find(COMMAND).map((match) => ({ ...label("command", match[1]), help: readHelp(after(match)) })),
    ...find(FLAG)
      .filter(
        (match) => DEFINES_FLAG.test(before(match)) || /^["'`]-\w|[<[]$/.test(match[0]) || FLAG_TYPE.test(after(match)),
      )
      .map((match) => label("flag", match[1])),
    ...find(FLAG_CALL).map((match) => label("flag", `--${match[1]}`)),
    ...find(ENV).map((match) => label("env", match[1])),
    ...symbols.flatMap(listKeys).map((text) => label("key", text)),
  ];
}

function label(kind: Label["kind"], text = ""): Label {
  return { kind, text };
}

function readHelp(rest: string): string | undefined {
  const help = COMMAND_HELP.exec(rest)?.[2];
  return help && !help.includes("${") ? firstSentence(help.replace(/\\n/g, " ").replace(/\\(.)/g, "$1")) : undefined;
}

function listKeys({ node, name, exported, signature }: Found): string[] {
  const isOptions = exported && OPTIONS_TYPE.test(name);
  let keys: (string | undefined)[] = [];
  if (node?.type === "TSEnumDeclaration") keys = node.members.map((member) => nameIn(member.id));
  else if (node?.type === "TSInterfaceDeclaration" && isOptions) keys = node.body.body.map(keyOf);
  else if (node?.type === "TSTypeAliasDeclaration" && isOptions) keys = listTypeKeys(node.typeAnnotation);
  else if (node && signature.startsWith("const ")) keys = listTableKeys(node);
  return keys.filter((key): key is string => KEY.test(key ?? "")).slice(0, MAX_KEYS_OF_A_TABLE);
}

function listTypeKeys(node: t.Node): (string | undefined)[] {
  if (node.type === "TSIntersectionType") return node.types.flatMap(listTypeKeys);
  return node.type === "TSTypeLiteral" ? node.members.map(keyOf) : [];
}

/** Keys only: a table's values may be anything, secrets included. */
function listTableKeys(node: t.Node): (string | undefined)[] {
  if (node.type === "ObjectExpression") return node.properties.map(keyOf);
  const argument = "arguments" in node ? node.arguments[0] : undefined;
  const table = argument && unwrap(argument);
  if (table?.type === "ObjectExpression") return listTableKeys(table);
  if (node.type !== "NewExpression" || nameIn(node.callee) !== "Map" || table?.type !== "ArrayExpression") return [];
  return table.elements.map((pair) =>
    pair?.type === "ArrayExpression" && pair.elements[0]?.type === "StringLiteral" ? pair.elements[0].value : undefined,
  );
}
