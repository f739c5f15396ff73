import { json, lines, near, type SampleProject, segments } from "../../../../test/sample-project.js";

function scriptSpecifier(from: string, to: string, at: number): string {
  if (at % 3 === 1) return `@/${segments(to, 2).join("/")}`;
  return to.endsWith("web/src/index.ts")
    ? "shop"
    : near(from, to).replace(/(\/index)?\.ts$/, (_, index) => (index ? "" : ".js"));
}

export default {
  home: "web",
  sources: "src",
  fileName: (word) => `${word}.ts`,
  testName: (word) => `${word}.test.ts`,
  front: "index.ts",
  manifests: {
    "package.json": json(
      { name: "shop", main: "src/index.ts", bin: { shop: "src/cart.ts" }, scripts: { test: "vitest run" } },
      { name: "store", description: "Sells things", exports: "./src/order.ts" },
    ),
    "tsconfig.json": json(
      { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
      { compilerOptions: { paths: { "@/*": ["./src/core/*"] } } },
    ),
  },
  write: ({ path, doc, exports, imports, body }) =>
    lines(
      `/** ${doc} */\n`,
      imports.map((to, at) => `import * as m${at} from "${scriptSpecifier(path, to, at)}";`),
      exports.map((name) => `export function ${name}(id: string) { return ${body}; }`),
    ),
} satisfies SampleProject;
