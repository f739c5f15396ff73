import type { Language } from "../../language.js";

export default {
  extensions: {},
  claims: { name: /schema\.rb$/, text: /^ActiveRecord::Schema(\[[\d.]+\])?\.define\b/m },
  reader: async () => (await import("./reader.js")).railsSchema,
  isSchema: true,
} satisfies Language;
