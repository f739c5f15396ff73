import type { SourceFile } from "../../../language.js";
import type { Condition } from "../../../testing/conditions.js";

export interface GoTestSetup {
  readonly constraint: Condition;
}

function parseExpression(expression: string): Condition {
  const tokens = expression.match(/[\w.]+|&&|\|\||[!()]/g) ?? [];
  const joined = (operator: "all" | "any", sign: string, readPart: () => Condition): Condition => {
    const of = [readPart()];
    while (tokens[0] === sign && tokens.shift()) of.push(readPart());
    return { operator, of };
  };
  const readAny = (): Condition => joined("any", "||", () => joined("all", "&&", readOne));
  const readOne = (): Condition => {
    const token = tokens.shift() ?? "";
    if (token === "!") return { operator: "not", of: [readOne()] };
    if (token !== "(") return token;
    const inner = readAny();
    tokens.shift();
    return inner;
  };
  return readAny();
}

/** A constraint is a comment above the package clause. In the older form a space means "or", and a comma "and". */
export function readConstraint({ text }: SourceFile): GoTestSetup | undefined {
  const header = text.slice(0, Math.max(0, text.search(/^package\s/m)));
  const older = [...header.matchAll(/^\/\/ ?\+build (.+)/gm)].map(
    ([, line = ""]) => `(${line.trim().replace(/\s+/g, "||").replaceAll(",", "&&")})`,
  );
  const expression = /^\/\/go:build (.+)/m.exec(header)?.[1] ?? older.join("&&");
  return expression ? { constraint: parseExpression(expression.slice(0, 1000)) } : undefined;
}
