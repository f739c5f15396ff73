// Runs each folder `fixtures/<language>/<case>/` as one project. fixtures/README.md explains the marks.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Lines } from "@project-map/core-model";
import { describe, expect, it } from "vitest";
import { type Declared, isDeclared } from "../src/files/code-file.js";
import { listingOf, ownerNameOf } from "../src/files/inner-symbols.js";
import { CodeGraph, type Declaration, fullNameOf } from "../src/index.js";
import { isOneThing } from "../src/resolver/members/members.js";
import { isBound } from "../src/resolver/values.js";
import { openCodebase } from "./codebase.js";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const MARK = /^(\s*)((?:\/\/|#|--|<!--|\/\*)\s*)(\^|<-) (.*?)(?: -->| \*\/)?$/;

interface Mark {
  path: string;
  line: number;
  column: number;
  says: string;
}

/** The lines of marks are taken out, so they may stand within strings and markup too. */
function readCase(dir: string) {
  const [texts, marks]: [Record<string, string>, Mark[]] = [{}, []];
  for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(dir, file).replaceAll("\\", "/");
    const kept: string[] = [];
    for (const line of readFileSync(file, "utf8").split(/\r?\n/)) {
      const [, indent = "", opening = "", sign, says = ""] = MARK.exec(line) ?? [];
      if (sign)
        marks.push({ path, line: kept.length, column: indent.length + (sign === "^" ? opening.length : 0), says });
      else kept.push(line);
    }
    texts[path] = kept.join("\n");
  }
  return { texts, marks };
}

class Judge {
  constructor(readonly code: CodeGraph) {}

  /** `Cart.total`, or with its file where the project has several. */
  async nameOf(site: Declared): Promise<string> {
    const { file, term } = site;
    if (file.isLibrary) return "library";
    const symbol =
      file.symbolOf(site) ?? (term.name === "default" ? file.facts.symbols.find((each) => each.default) : undefined);
    if (!symbol && !listingOf(site)) return term.isMember ? "key" : "local";
    const name = symbol ? fullNameOf(symbol) : [ownerNameOf(site), term.name].filter(Boolean).join(".");
    const files = new Set((await this.find(name)).map(({ path }) => path));
    return files.size > 1 ? `${file.path}:${name}` : name;
  }

  async find(written: string): Promise<Declaration[]> {
    const [, path, full = ""] = /^(?:([^:]+):(?!:))?(.*)$/.exec(written) ?? [];
    const all: Declaration[] = [];
    for (const name of new Set([full, full.split(".").at(-1) ?? ""])) {
      all.push(
        ...(await this.code.scopes.declared(name, () => true)),
        ...(await this.code.findInner(name, () => true, true)),
      );
    }
    // A constructor that is named after its type is found only as that type's member.
    for (const type of all.filter(({ symbol }) => full === `${symbol.name}.${symbol.name}` && !symbol.owner))
      all.push(...(await this.code.findMember(type, type.symbol.name)));
    return all.filter((each) => fullNameOf(each.symbol) === full && (path ?? each.path) === each.path);
  }

  /** What `refs` says of the line, for one definition. */
  async useOf(written: string, { path, line }: Mark): Promise<string> {
    const definitions = await this.find(written);
    if (definitions.length === 0) return "undeclared";
    const use = (await this.code.findUses(definitions)).uses.find((each) => each.path === path && each.line === line);
    if (!use) return "not";
    if (use.through !== undefined) return "through";
    if (use.certain) return use.kind === "override" ? "overrides" : "uses";
    return use.definition === undefined ? "perhaps" : "possibly";
  }

  async describe(mark: Mark): Promise<string> {
    const [, verb, written = ""] = /^(uses|overrides|through|possibly|perhaps|not) (.*)/.exec(mark.says) ?? [];
    if (verb) return `${await this.useOf(written, mark)} ${written}`;
    const { resolver, codebase } = this.code;
    const file = await resolver.files.open(mark.path);
    const offset = new Lines(codebase.text(mark.path).text).offsetOf(mark.line) + mark.column;
    const sites = file
      .all()
      .filter(({ term }) => "name" in term && term.name && term.at <= offset && offset < term.at + term.name.length);
    const isDeclaration = mark.says.startsWith("declares");
    const site =
      sites.find(
        (each) => isDeclared(each) === isDeclaration && (!isDeclared(each) || each.term.form !== "parameter"),
      ) ?? sites[0];
    if (!site) return file.terms?.isInComment(offset) ? "comment" : file.terms?.isInText(offset) ? "text" : "no term";
    if (isDeclared(site)) return `declares ${await this.nameOf(site)}`;
    const resolution = await resolver.resolve(site as never);
    const names = new Set<string>();
    for (const [first] of resolution.choices) {
      names.add(first && isBound(first) ? await this.nameOf(first.site) : "module");
    }
    const listed = [...names].join(" | ");
    if (listed === "library") return listed;
    if (resolution.open) return `${listed && `${listed} | `}unknown`;
    // What a name is tied to must be what `refs` finds it by.
    const isListed = isOneThing(resolution) && !/^(local|key|module)$/.test(listed);
    const use = isListed ? await this.useOf(listed, mark) : "uses";
    return use === "uses" || use === "overrides" ? listed : `${use} ${listed}`;
  }
}

for (const language of readdirSync(FIXTURES).filter((name) => !name.endsWith(".md"))) {
  describe(language, () => {
    it.each(readdirSync(join(FIXTURES, language)))("%s", async (name) => {
      const { texts, marks } = readCase(join(FIXTURES, language, name));
      const judge = new Judge(new CodeGraph(await openCodebase(texts)));
      const wrong: string[] = [];
      for (const mark of marks) {
        const found = await judge.describe(mark);
        const source = texts[mark.path]?.split("\n")[mark.line - 1] ?? "";
        const place = `${source.slice(0, mark.column)}‸${source.slice(mark.column)}`.trim();
        if (found !== mark.says) wrong.push(`${mark.path}: ${place}  => ${found}, not ${mark.says}`);
      }
      expect(marks.length).toBeGreaterThan(0);
      expect(wrong).toEqual([]);
    });
  });
}
