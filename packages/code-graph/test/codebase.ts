import { dirOf, type Incoming, NO_FACTS, nameOf, typedPath } from "@project-map/core-model";
import { extractFacts, loadResolver, readOccurrences } from "@project-map/source-facts";
import { loadGrammar, readTree } from "../../source-facts/test/samples.js";
import type { Codebase } from "../src/index.js";

/** The files as the real readers and resolvers see them. Only the index of words is left out. */
export async function openCodebase(texts: Record<string, string>): Promise<Codebase> {
  const { facts, tree } = await readTree(texts);
  const paths = [...facts.keys()];
  const resolve: Codebase["resolve"] = async (path, imported) => {
    const from = typedPath(path, facts.get(path) ?? {});
    return (await loadResolver(from))(imported, from, tree);
  };
  const incoming = new Map<string, Incoming[]>();
  for (const [from, { imports }] of facts) {
    for (const imported of imports) {
      for (const target of await resolve(from, imported)) {
        if (target.kind === "package") continue;
        const name = target.kind === "file" ? nameOf(target.path) : "";
        if (!incoming.has(target.path)) incoming.set(target.path, []);
        incoming.get(target.path)?.push({ from, name, relation: "import" });
      }
    }
  }
  const plain = (text: string) => text.toLowerCase().replace(/[-_]/g, "");
  return {
    tree,
    resolve,
    has: (path) => path in texts,
    mayExist: async () => false,
    unlistedIn: () => [],
    isMapped: (path) => facts.has(path),
    text: (path) => ({ text: texts[path] ?? "" }),
    facts: async (path) => facts.get(path) ?? NO_FACTS,
    isGenerated: (path) => facts.get(path)?.unparsed === "generated",
    generatedFacts: (path) => extractFacts({ path, text: texts[path] ?? "", parseGenerated: true }, loadGrammar),
    occurrences: ({ path, text = texts[path] ?? "" }) => readOccurrences({ path, text }, loadGrammar),
    edgesTo: (path) => [...(incoming.get(path) ?? []), ...(incoming.get(dirOf(path)) ?? [])],
    declaring: async (name) => paths.filter((path) => facts.get(path)?.symbols.some((symbol) => symbol.name === name)),
    holding: async (name) => paths.filter((path) => plain(texts[path] ?? "").includes(plain(name))),
    pause: async () => {},
  };
}
