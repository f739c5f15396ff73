// A template's file defines its name. Code and other templates render it.
import { isTemplate } from "@project-map/source-facts";
import type { LinkKind } from "../link.js";
import { findNamedTemplates, findRendered, findRenderers } from "../templates/renderers.js";

export default {
  name: "template",
  order: 2,
  roles: {
    template: { heading: "File", isBrief: true },
    renderer: { heading: "Rendered by" },
  },
  leadsTo: "template",
  signal:
    /\brender|\bview\(|[tT]emplate(_?[nN]ame|Url|Response|\()|\{%-? *(include|extends)|@(include|extends)|Controller\b/,

  async keysOf(graph, { text, declarations }) {
    const paths = text && declarations.length === 0 ? findNamedTemplates(graph, text) : [];
    const keys = [];
    // `order.item` may be any key, unless something renders that template.
    for (const path of paths)
      if (path.endsWith(text ?? "") || (await findRenderers(graph, path)).length > 0) keys.push({ name: path });
    return keys;
  },

  async keysOn(graph, path, range) {
    const rendered = (await findRendered(graph, path, range)).map(({ template, certain }) => ({
      key: { name: template },
      defines: false,
      certain,
    }));
    return isTemplate(path) ? [{ key: { name: path }, defines: true }, ...rendered] : rendered;
  },

  findDefinitions: async (_, { name }) => [{ path: name, line: 1, role: "template", certain: true }],

  findUses: async (graph, { name }) =>
    (await findRenderers(graph, name)).map((place) => ({ ...place, role: "renderer" })),

  notesOn: (_, ends) => (ends.length > 1 ? [] : ["Nothing was found that renders it by name."]),
} satisfies LinkKind;
