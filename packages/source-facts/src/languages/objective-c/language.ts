import type { Language } from "../../language.js";

export default {
  extensions: { "objective-c": "m mm" },
  claims: { name: /\.h$/, text: /^[ \t]*(@(interface|protocol)\b|#import\s+<(Foundation|UIKit|Cocoa|AppKit)\/)/m },
  reader: async () => (await import("./reader.js")).objectiveC,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /.\.podspec$/, reader: async () => (await import("./podspec.js")).podspec }],
  generatedFiles: /\.pbobjc\.[hm]$/,
  tests: { files: /[a-z\d](Tests?|TestCase|Spec)\.mm?$/, family: "c" },
} satisfies Language;
