import { expect, test } from "vitest";
import { pathResolverFor } from "../src/paths.js";

test.each([
  ["0.73.1", "types/g.d.ts"],
  ["1.9.2", "types/g.d.ts"],
  ["1.10.0", "types/g.d.ts"],
  ["1.11.0", "@types/g.d.ts"],
  ["1.100.0", "@types/g.d.ts"],
  ["2.0.0", "@types/g.d.ts"],
  [undefined, "@types/g.d.ts"],
])("pi %s writes @types/g.d.ts as %s", (version, path) => {
  expect(pathResolverFor(version)("@types/g.d.ts", "write")).toEqual({ path, fallbacks: [] });
});
