import type { Language } from "../../language.js";

export default {
  extensions: { sql: "sql psql pgsql ddl" },
  reader: async () => (await import("./reader.js")).sql,
  uses: async () => (await import("./uses.js")).uses,
  isSchema: true,
} satisfies Language;
