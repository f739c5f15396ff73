import { join, relative } from "node:path";
import ts from "typescript";
import { listPresent } from "../../support/git.js";
import { type Answer, type Place, toLines, type Verdict } from "../answers.js";
import type { Oracle } from "./oracle.js";
import { listDeclarations } from "./typescript-declarations.js";
import { openService } from "./typescript-service.js";

type Name = ts.MemberName | ts.StringLiteralLike;

const SCRIPT = /\.[cm]?[jt]sx?$/;
const SAMPLED = /(?<!\.d)\.[cm]?tsx?$/;
const UNTYPED = ts.TypeFlags.Any | ts.TypeFlags.Unknown;

/** Every identifier and string, by its text and by its position. */
function indexNames(sources: readonly ts.SourceFile[]): { byText: Map<string, Name[]>; byStart: Map<string, Name> } {
  const [byText, byStart] = [new Map<string, Name[]>(), new Map<string, Name>()];
  for (const source of sources) {
    const visit = (node: ts.Node): void => {
      if (!ts.isMemberName(node) && !ts.isStringLiteralLike(node)) {
        node.forEachChild(visit);
        return;
      }
      if (!byText.has(node.text)) byText.set(node.text, []);
      byText.get(node.text)?.push(node);
      // A reference in a string starts after the quote.
      byStart.set(`${source.fileName}:${node.getStart(source) + Number(!ts.isMemberName(node))}`, node);
    };
    visit(source);
  }
  return { byText, byStart };
}

/** The type in which a name is looked up, if it stands after a dot, in brackets, or as a key. */
function findReceiver(checker: ts.TypeChecker, node: Name): ts.Type | undefined {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node)
    return checker.getTypeAtLocation(parent.expression);
  if (ts.isElementAccessExpression(parent) && parent.argumentExpression === node && ts.isStringLiteralLike(node))
    return checker.getTypeAtLocation(parent.expression);
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node)
    return ts.isObjectBindingPattern(parent.parent) ? checker.getTypeAtLocation(parent.parent) : undefined;
  if (ts.isJsxAttribute(parent) && parent.name === node)
    return checker.getContextualType(parent.parent) ?? checker.getAnyType();
  if (ts.isObjectLiteralElement(parent) && parent.name === node && ts.isObjectLiteralExpression(parent.parent))
    return checker.getContextualType(parent.parent);
  return undefined;
}

function findInType(checker: ts.TypeChecker, type: ts.Type, name: string): ts.Declaration[] {
  return (type.isUnion() ? type.types : [type]).flatMap(
    (each) => checker.getApparentType(each).getProperty(name)?.declarations ?? [],
  );
}

/** The declarations that a name refers to, or undefined if its receiver is untyped or its import is unresolved. */
function resolve(checker: ts.TypeChecker, node: Name, isMember: boolean): readonly ts.Declaration[] | undefined {
  const receiver = findReceiver(checker, node);
  const isShorthand = ts.isShorthandPropertyAssignment(node.parent) && !isMember;
  if (receiver && !isShorthand) {
    if (receiver.flags & UNTYPED) return undefined;
    if (isMember) return findInType(checker, receiver, node.text);
  }
  const symbol = isShorthand
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  const binding = symbol?.valueDeclaration;
  // The service does not follow `const { name } = await import("./file")` to the uses of the name.
  if (binding && ts.isBindingElement(binding) && !binding.propertyName && !isMember)
    return findInType(checker, checker.getTypeAtLocation(binding.parent), node.text);
  if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias)) return symbol?.declarations ?? [];
  const target = checker.getAliasedSymbol(symbol);
  return checker.isUnknownSymbol(target) && !isMember ? undefined : (target.declarations ?? []);
}

/** The class, interface or object type that declares a member. */
function ownerOf(member: ts.Node): ts.Node | undefined {
  const owner = ts.isParameter(member) ? member.parent.parent : member.parent;
  return owner && (ts.isClassLike(owner) || ts.isInterfaceDeclaration(owner) || ts.isTypeLiteralNode(owner))
    ? owner
    : undefined;
}

/** The members that a member overrides or implements, at any distance. */
function findOverridden(checker: ts.TypeChecker, member: ts.Declaration, name: string): Set<ts.Declaration> {
  const found = new Set([member]);
  for (const each of found) {
    const owner = ownerOf(each);
    const clauses = owner && (ts.isClassLike(owner) || ts.isInterfaceDeclaration(owner)) ? owner.heritageClauses : [];
    for (const base of clauses?.flatMap(({ types }) => types) ?? [])
      for (const inherited of findInType(checker, checker.getTypeAtLocation(base), name)) found.add(inherited);
  }
  found.delete(member);
  return found;
}

/** TypeScript's language service finds the references, and its checker tells them apart. */
export function openTypeScript(root: string, aliases: Readonly<Record<string, string>> = {}): Oracle {
  const files = listPresent(root).filter((file) => SCRIPT.test(file));
  const service = openService(root, files, aliases);
  const program = service.getProgram() as ts.Program;
  const checker = program.getTypeChecker();
  const { byText, byStart } = indexNames(files.flatMap((file) => program.getSourceFile(join(root, file)) ?? []));
  const lineOf = (node: ts.Node): number =>
    node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const placeOf = (node: ts.Node): Place => `${relative(root, node.getSourceFile().fileName)}:${lineOf(node)}`;

  const ask = (name: ts.MemberName, isMember: boolean): Answer["lines"] => {
    const own = new Set([name.parent as ts.Declaration, ...(checker.getSymbolAtLocation(name)?.declarations ?? [])]);
    const above = new Set([...own].flatMap((each) => [...findOverridden(checker, each, name.text)]));
    const entries = service.getReferencesAtPosition(name.getSourceFile().fileName, name.getStart()) ?? [];
    const references = new Set(
      entries.flatMap((entry) => byStart.get(`${entry.fileName}:${entry.textSpan.start}`) ?? []),
    );
    const judge = (node: Name): Verdict | undefined => {
      const declares = (all: Set<ts.Node>): boolean =>
        all.has(node.parent) && (node.parent as ts.NamedDeclaration).name === node;
      if (declares(own)) return "definition";
      if (declares(above)) return undefined;
      const isReference = references.has(node);
      if (isReference && !isMember) return "use";
      const targets = resolve(checker, node, isMember);
      if (!targets) return isReference ? "use" : "unknown";
      if (targets.some((target) => own.has(target))) return "use";
      if (!isMember) return undefined;
      if (targets.some((target) => [...findOverridden(checker, target, name.text)].some((base) => own.has(base))))
        return "override";
      const isOnSuper =
        ts.isPropertyAccessExpression(node.parent) && node.parent.expression.kind === ts.SyntaxKind.SuperKeyword;
      if (targets.some((target) => above.has(target))) return isOnSuper ? undefined : "through";
      // The service also returns the members of other types that implement the same interface.
      return isReference && !targets.some(ownerOf) ? "use" : undefined;
    };
    return toLines(
      [...new Set([...references, ...(byText.get(name.text) ?? [])])].flatMap((node) => {
        const verdict = judge(node);
        return verdict ? [[placeOf(node), verdict] as const] : [];
      }),
    );
  };

  return {
    name: `TypeScript ${ts.version}`,
    files,
    async listQuestions(path) {
      const source = SAMPLED.test(path) ? program.getSourceFile(join(root, path)) : undefined;
      return (source ? listDeclarations(source) : []).map(({ name, ...found }) => ({
        declared: { ...found, name: name.text, path, line: lineOf(name) },
        ask: async () => ask(name, found.kind !== "function"),
      }));
    },
    close: () => service.dispose(),
  };
}
