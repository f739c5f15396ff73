import { joinWords } from "../../words.js";
import { nameLanguages } from "../briefing/stack.js";
import type { Counts } from "../counts.js";

const SPELLINGS: Readonly<Record<string, string>> = {
  cpp: "C++",
  csharp: "C#",
  graphql: "GraphQL",
  javascript: "JavaScript",
  ocaml: "OCaml",
  php: "PHP",
  powershell: "PowerShell",
  sql: "SQL",
  typescript: "TypeScript",
};
/** A file of these holds the code of another language. */
const COMPONENT_FORMATS = new Set(["vue", "svelte", "astro"]);

/** A name such as `net/http` keeps its spelling. */
export function capitalise(text: string): string {
  return /^[a-z]+( |$)/.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** "Java and Kotlin". */
export function spellLanguages(languages: Counts): string {
  const all = nameLanguages(languages);
  const proper = all.filter((name) => !COMPONENT_FORMATS.has(name));
  return joinWords((proper.length > 0 ? proper : all).slice(0, 3).map((name) => SPELLINGS[name] ?? capitalise(name)));
}
