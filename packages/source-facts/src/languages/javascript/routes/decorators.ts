import type * as t from "@babel/types";
import { type AnnotatedType, type Annotation, fillConstants } from "../../../routes/annotated.js";
import { type Code, lastName, NOTHING } from "../../../routes/code.js";
import { keyOf, nameIn, type Script } from "../syntax/script.js";
import { walkTo } from "../syntax/walk.js";
import { lowerScript } from "./lower.js";

function decoratorsOf(script: Script, { decorators }: { decorators?: t.Decorator[] | null }): Annotation[] {
  return (decorators ?? []).map(({ expression, start }) => {
    const call = expression.type === "CallExpression" ? expression : undefined;
    return {
      name: lastName(nameIn(call?.callee ?? expression) ?? ""),
      args: lowerScript(script, call?.arguments ?? []),
      named: new Map(),
      line: script.lineAt(start ?? 0),
    };
  });
}

/** The top-level variables, and the members of enums, each as its owner, its name and its value. */
function listValues(statement: t.Statement): [string, t.Node, t.Node | null | undefined][] {
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (node?.type === "TSEnumDeclaration")
    return node.members.map(({ id, initializer }) => [node.id.name, id, initializer]);
  return node?.type === "VariableDeclaration" ? node.declarations.map(({ id, init }) => ["", id, init]) : [];
}

/** The script's classes, at any depth, with their decorators and those of their methods. */
export function readDecorators(script: Script): AnnotatedType[] {
  const classes: t.Class[] = [];
  walkTo(script, [...script.text.matchAll(/\bclass\b/g)], ({ node }) => {
    if (node.type === "ClassDeclaration" || node.type === "ClassExpression") classes.push(node);
  });
  const types = classes
    .sort((a, b) => (a.start ?? 0) - (b.start ?? 0))
    .map((node) => ({
      name: node.id?.name ?? "default",
      annotations: decoratorsOf(script, node),
      keywords: [],
      bases: [],
      methods: node.body.body.flatMap((member) =>
        member.type === "ClassMethod" ? { name: keyOf(member) ?? "", annotations: decoratorsOf(script, member) } : [],
      ),
    }));
  const constants = new Map<string, { owner: string; value(): Code }[]>();
  for (const [owner, id, init] of script.statements.flatMap(listValues)) {
    const name = nameIn(id);
    if (!name || !init) continue;
    if (!constants.has(name)) constants.set(name, []);
    constants.get(name)?.push({ owner, value: () => lowerScript(script, [init])[0] ?? NOTHING });
  }
  return fillConstants(types, constants);
}
