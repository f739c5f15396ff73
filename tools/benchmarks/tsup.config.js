import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { appConfig } from "../tooling/tsup.shared.js";

const programs = readdirSync("src").filter((name) => name.endsWith(".ts"));

export default appConfig(Object.fromEntries(programs.map((name) => [basename(name, ".ts"), `src/${name}`])), [
  "typescript",
  "web-tree-sitter",
]);
