import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import type { Node } from "web-tree-sitter";
import { listPresent } from "../../support/git.js";
import { openParser } from "../../support/grammar.js";
import type { Kind } from "../answers.js";
import { keyOf, startServer } from "./language-server.js";
import type { Oracle } from "./oracle.js";
import { createAsker, type Relate, toQuestion } from "./server-answers.js";
import { type Found, indexIdentifiers, positionOf } from "./syntax-index.js";

interface GoFound extends Found {
  readonly isAbstract: boolean;
}

/** A file's functions and methods, and the members of its top-level structs and interfaces. */
function listDeclarations(path: string, tree: Node): GoFound[] {
  const named = (kind: Kind, node: Node, owner?: string): GoFound[] =>
    node.childrenForFieldName("name").map((name) => ({
      kind,
      name: name.text,
      ...(owner && { owner }),
      at: positionOf(path, name),
      isAbstract: node.type === "method_elem",
    }));
  const listMembers = (spec: Node): GoFound[] => {
    const [owner, type] = [spec.childForFieldName("name")?.text, spec.childForFieldName("type")];
    if (type?.type === "struct_type")
      return type.firstNamedChild?.namedChildren.flatMap((field) => named("field", field, owner)) ?? [];
    const methods = type?.namedChildren.filter((member) => member.type === "method_elem") ?? [];
    return methods.flatMap((method) => named("method", method, owner));
  };
  return tree.namedChildren
    .flatMap((node) => {
      if (node.type === "function_declaration") return named("function", node);
      if (node.type === "type_declaration") return node.namedChildren.flatMap(listMembers);
      if (node.type !== "method_declaration") return [];
      return named("method", node, node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text);
    })
    .filter(({ name }) => name !== "_" && name !== "init");
}

/** The tracked files of the root's module, without those that build tags leave out on this machine. */
function listBuiltFiles(root: string): string[] {
  const format = ["GoFiles", "CgoFiles", "TestGoFiles", "XTestGoFiles"].map(
    (list) => `{{range .${list}}}{{println (print $.Dir "/" .)}}{{end}}`,
  );
  const listed = execFileSync("go", ["list", "-e", "-f", format.join(""), "./..."], {
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
  });
  const built = new Set(listed.split("\n"));
  return listPresent(root, "*.go").filter((path) => built.has(join(root, path)));
}

/** gopls, for the default build of this machine. */
export async function openGo(root: string, grammars: URL): Promise<Oracle> {
  const declarations = new Map<string, GoFound[]>();
  const files = listBuiltFiles(root);
  const identifiers = indexIdentifiers(root, files, await openParser(grammars, "go"), (path, tree) => {
    declarations.set(path, listDeclarations(path, tree));
  });
  const server = await startServer(root, ["gopls", "serve"], (message) => message.includes("go/packages.Load"));
  // gopls checks a package again for each question, unless one of its files is open.
  for (const path of new Map(files.map((file) => [`${dirname(file)} ${file.endsWith("_test.go")}`, file])).values())
    await server.open(path, "go");
  const ask = createAsker(server, identifiers);
  const answer = async (found: GoFound): ReturnType<typeof ask> => {
    const implementations = new Set((found.isAbstract ? await server.find("implementation", found.at) : []).map(keyOf));
    const relate: Relate = async (other, isReference) => {
      if (implementations.has(keyOf(other))) return "override";
      return isReference ? "through" : undefined;
    };
    return ask(found, { own: [found.at], definitions: [found.at], relate });
  };
  return {
    name: `gopls with ${execFileSync("go", ["env", "GOVERSION"], { encoding: "utf8" }).trim()}`,
    files,
    listQuestions: async (path) =>
      (declarations.get(path) ?? []).map(({ isAbstract, ...found }) =>
        toQuestion(found, () => answer({ ...found, isAbstract })),
      ),
    close: server.close,
  };
}
