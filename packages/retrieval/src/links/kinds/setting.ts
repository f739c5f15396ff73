// A setting or an environment variable. Config files, scripts and calls such as `setenv` define it, and code reads it.
import type { End, LinkKind } from "../link.js";
import { isNested, isVariable, nameOfSetting } from "../settings/config-files.js";
import { findSettingEnds } from "../settings/find-ends.js";
import { listSettings } from "../settings/list-settings.js";

const NAME = /^[A-Za-z_][\w.:-]*$/;

const isReader = ({ role }: End): boolean => role === "reader";

export default {
  name: "setting",
  order: 5,
  roles: {
    definition: { heading: "Set or declared at" },
    reader: { heading: "Read by" },
  },

  async keysOf(graph, { text: name = "", declarations }) {
    if (!NAME.test(name) || (declarations.length > 0 && !isVariable(name))) return [];
    // Any data file has keys, so a plain word is a setting only if something reads it as one.
    const isTelling = declarations.length === 0 && (isVariable(name) || isNested(name));
    return isTelling || (await findSettingEnds(graph, name)).some(isReader) ? [{ name }] : [];
  },

  async keysOn(graph, path, { start, end }) {
    const keys = (graph.text(path).keys ?? []).filter(({ line, isRead }) => start <= line && line <= end && !isRead);
    const parents = new Set(keys.map(({ parent }) => parent));
    const names = keys.filter((key) => !parents.has(key)).map(nameOfSetting);
    return names.filter((name) => isVariable(name) || isNested(name)).map((name) => ({ key: { name }, defines: true }));
  },

  findDefinitions: async (graph, { name }) => (await findSettingEnds(graph, name)).filter((end) => !isReader(end)),

  findUses: async (graph, { name }) => (await findSettingEnds(graph, name)).filter(isReader),

  listAll: listSettings,

  notesOn: (_, ends) => (ends.some(isReader) ? [] : ["No code was found that reads it by this name. A framework may."]),
} satisfies LinkKind;
