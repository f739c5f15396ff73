import type { Language } from "../../language.js";

export default {
  extensions: { dart: "dart" },
  reader: async () => (await import("./reader.js")).dart,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^pubspec\.yaml$/, reader: async () => (await import("./pubspec.js")).pubspec }],
  generatedFiles: /\.(g|freezed|mocks|mapper|pb(enum|grpc|json|server)?)\.dart$/,
  tests: {
    runner: "pub",
    run: (files, { manifest }) => manifest("pub")?.test?.scoped?.replace("{dir}", files.join(" ")),
  },
} satisfies Language;
