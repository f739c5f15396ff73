import type { Language } from "../../language.js";

export default {
  extensions: { graphql: "graphql graphqls gql" },
  reader: async () => (await import("./reader.js")).graphql,
  uses: async () => (await import("./uses.js")).uses,
  isSchema: true,
} satisfies Language;
