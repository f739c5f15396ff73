import type { Language } from "../../language.js";

export default {
  extensions: {
    c: "c h",
    cpp: "cc cpp cxx c++ cppm cxxm ccm c++m mpp ixx ino hh hpp hxx h++ inl ipp tpp tcc txx cu cuh hip",
  },
  reader: async () => (await import("./reader.js")).c,
  uses: async () => (await import("./uses.js")).uses,
  manifests: [{ name: /^CMakeLists\.txt$/, reader: async () => (await import("./cmake.js")).cmakeManifest }],
  generatedFiles: /\.pb\.(cc|h)$/,
  tests: { files: /[a-z\d](Tests?|TestCase|Spec|IT)\.(cpp|cc|cxx|cu)$/ },
} satisfies Language;
