import { nameOf, type SymbolFact } from "@project-map/core-model";
import { type ASTNode, type DefinitionNode, GraphQLError, type NameNode, parse, type StringValueNode } from "graphql";
import type { Extracted, SourceFile } from "../../language.js";
import { captures } from "../../manifests/manifest.js";
import { SchemaText, withFields } from "../../schemas/schema-text.js";
import { firstSentence } from "../../text/doc-text.js";
import { headerDoc } from "../../tree-sitter/comments.js";

type Named = ASTNode & { readonly name?: NameNode; readonly description?: StringValueNode };

const textOf = ({ loc }: ASTNode): string => loc?.source.body.slice(loc.start, loc.end) ?? "";

function declare(node: Named, kind: SymbolFact["kind"], signature: string, out: SchemaText): void {
  const { name, loc, description } = node;
  if (!name?.loc || !loc) return;
  const doc = description && firstSentence(description.value);
  out.declare(name.loc.start, loc.end - 1, { name: name.value, kind, signature, doc }, loc.start);
}

function readDefinition(node: DefinitionNode, roots: ReadonlyMap<string, string>, out: SchemaText): void {
  const name = ("name" in node && node.name?.value) || "";
  if (node.kind === "OperationDefinition") {
    const variables = node.variableDefinitions?.map(({ variable, type }) => `${textOf(variable)}: ${textOf(type)}`);
    declare(node, "function", withFields(`${node.operation} ${name}`, variables ?? []), out);
  } else if (node.kind === "FragmentDefinition") {
    declare(node, "type", `fragment ${name} on ${textOf(node.typeCondition)}`, out);
  } else if (roots.has(name) && (node.kind === "ObjectTypeDefinition" || node.kind === "ObjectTypeExtension")) {
    // The fields of a root type are the operations that the API offers.
    declare(node, "module", `type ${name}`, out);
    for (const field of node.fields ?? []) {
      const parameters = field.arguments?.map((argument) => `${argument.name.value}: ${textOf(argument.type)}`);
      declare(
        field,
        "function",
        `${withFields(`${roots.get(name)} ${field.name.value}`, parameters ?? [])}: ${textOf(field.type)}`,
        out,
      );
    }
  } else {
    const keyword = node.kind.replace(/(Object)?(Type)?(Definition|Extension)$/, "").toLowerCase() || "type";
    const members = ("fields" in node && node.fields) || ("values" in node && node.values) || [];
    const title = `${node.kind.endsWith("Extension") ? "extend " : ""}${keyword} ${name}`;
    declare(
      node,
      members.length > 0 ? "class" : "type",
      withFields(
        title,
        members.map((member) => member.name.value),
      ),
      out,
    );
  }
}

export function extract({ path, text }: SourceFile): Extracted {
  const doc = headerDoc(text, nameOf(path), "#");
  const imports = captures(text, /^#\s?import "([^"\n]+)"/gm).map((specifier) => ({ specifier }));
  // The parser refuses a document without definitions.
  if (!/^[ \t]*[^\s#]/m.test(text)) return { doc, imports };
  try {
    const { definitions } = parse(text);
    const declared = definitions.flatMap((node) => (node.kind === "SchemaDefinition" ? node.operationTypes : []));
    const roots = new Map<string, string>([
      ...["Query", "Mutation", "Subscription"].map((name) => [name, name.toLowerCase()] as const),
      ...declared.map(({ type, operation }) => [type.name.value, operation] as const),
    ]);
    const out = new SchemaText(text, "#");
    for (const node of definitions) readDefinition(node, roots, out);
    return { doc, imports, symbols: out.symbols };
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    return { doc, imports, problem: `syntax error at line ${error.locations?.[0]?.line ?? 1}` };
  }
}
