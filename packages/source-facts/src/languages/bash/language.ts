import type { Language } from "../../language.js";

export default {
  extensions: { bash: "sh bash" },
  reader: async () => (await import("./reader.js")).bash,
  uses: async () => (await import("./uses.js")).uses,
  interpreters: { sh: /^(ba|da|k)?sh$/ },
  isShell: true,
} satisfies Language;
