import ts from "typescript";
import type { Kind } from "../answers.js";

export interface Found {
  readonly kind: Kind;
  readonly name: ts.MemberName;
  readonly owner?: string;
}

function isFunction(value: ts.Node | undefined): boolean {
  return value !== undefined && (ts.isArrowFunction(value) || ts.isFunctionExpression(value));
}

function listMembers(owner: string, members: readonly (ts.ClassElement | ts.TypeElement)[]): Found[] {
  const all = members.flatMap((member): ts.NamedDeclaration[] =>
    ts.isConstructorDeclaration(member)
      ? member.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, member))
      : [member],
  );
  return all.flatMap((member) => {
    const { name } = member;
    const isMethod =
      ts.isMethodDeclaration(member) ||
      ts.isMethodSignature(member) ||
      (ts.isPropertyDeclaration(member) && isFunction(member.initializer));
    return name && ts.isMemberName(name) ? [{ kind: isMethod ? "method" : "field", name, owner }] : [];
  });
}

/** A file's top-level functions, and the members of its top-level classes, interfaces and object types. */
export function listDeclarations(source: ts.SourceFile): Found[] {
  return source.statements.flatMap((statement): Found[] => {
    if (ts.isFunctionDeclaration(statement)) return statement.name ? [{ kind: "function", name: statement.name }] : [];
    if (ts.isVariableStatement(statement)) {
      return statement.declarationList.declarations.flatMap(({ name, initializer }) =>
        ts.isIdentifier(name) && isFunction(initializer) ? [{ kind: "function", name }] : [],
      );
    }
    if (ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement))
      return statement.name ? listMembers(statement.name.text, statement.members) : [];
    if (ts.isTypeAliasDeclaration(statement) && ts.isTypeLiteralNode(statement.type))
      return listMembers(statement.name.text, statement.type.members);
    return [];
  });
}
