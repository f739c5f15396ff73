import type { Language } from "../../language.js";

export default {
  extensions: { protobuf: "proto" },
  reader: async () => (await import("./reader.js")).protobuf,
  uses: async () => (await import("./uses.js")).uses,
  isSchema: true,
} satisfies Language;
