import type { Language } from "../../language.js";

export default {
  extensions: { lua: "lua" },
  reader: async () => (await import("./reader.js")).lua,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /.\.rockspec$/, reader: async () => (await import("./rockspec.js")).rockspec }],
  interpreters: { lua: /^(lua[\d.]*|luajit|resty)$/ },
  frontFiles: /^init\.lua$/,
  tests: { runner: "luarocks" },
} satisfies Language;
