import type { Language } from "../../language.js";

export default {
  extensions: { prisma: "prisma" },
  reader: async () => (await import("./reader.js")).prisma,
  uses: async () => (await import("./uses.js")).uses,
  isSchema: true,
} satisfies Language;
