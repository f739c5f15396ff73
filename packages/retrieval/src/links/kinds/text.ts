// Any other text, as a whole. Nothing defines it, and it is listed wherever no other kind of link has its line.
import { mayHoldSecretAt } from "../../quoting.js";
import type { End, Key, LinkKind } from "../link.js";
import { findMentions, findWhole, lineAt } from "../mentions.js";
import { catalogsOf, isOtherLocale } from "../translations/catalogs.js";

interface TextKey extends Key {
  /** It names a declaration too, whose uses are listed as such. */
  readonly isDeclared: boolean;
}

/** The uses of a plain name are found by the resolver, in strings too. */
export const isPlainName = (text: string): boolean => /^[$@#]{0,2}[\p{L}\p{M}\p{N}_$]+[?!=']?$/u.test(text);

export default {
  name: "text",
  order: Number.MAX_SAFE_INTEGER,
  roles: {
    string: { heading: "As a whole string" },
    part: { heading: "Within other text or code" },
  },

  keysOf: async (_, { text, declarations }) =>
    text && !isPlainName(text) ? [{ name: text, isDeclared: declarations.length > 0 }] : [],

  findDefinitions: async () => [],

  async findUses(graph, { name, isDeclared }) {
    const ends: End[] = (await findMentions(graph, name)).map(({ path, line }) => ({
      path,
      line,
      role: "string",
      certain: true,
    }));
    for (const path of isDeclared ? [] : await graph.holding(name)) {
      await graph.pause();
      // A phrase in a catalog is listed as its translation.
      const { text } =
        isOtherLocale(graph, path) || (name.includes(" ") && catalogsOf(graph).has(path))
          ? { text: "" }
          : graph.text(path);
      for (const at of findWhole(text, name))
        ends.push({ path, line: lineAt(graph, path, at), role: "part", certain: true });
    }
    return ends.filter(({ path, line }) => !mayHoldSecretAt(graph, path, line));
  },
} satisfies LinkKind<TextKey>;
