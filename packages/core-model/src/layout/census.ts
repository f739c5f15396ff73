import type { FileTraits } from "../file-traits.js";
import { extensionOf, nameOf } from "../paths.js";

/** What a directory's subtree holds, as bits. It is all the evidence that the layout rules use about its inside. */
export const HOLDS = {
  source: 1 << 0,
  /** Source that a browser cannot run as it is, and that no bundler writes. */
  authoredSource: 1 << 1,
  markup: 1 << 2,
  asset: 1 << 3,
  /** Source, a manifest, a document or a config: anything worth a line. */
  text: 1 << 4,
  buildOutput: 1 << 5,
  included: 1 << 6,
  directSource: 1 << 7,
  directManifest: 1 << 8,
  directProjectConfig: 1 << 9,
  manifest: 1 << 10,
} as const;

const DIRECT = HOLDS.directSource | HOLDS.directManifest | HOLDS.directProjectConfig;
const BUILD_OUTPUT = /\.(map|o|class|pyc|a|so|dll|tsbuildinfo|min\.(js|css))$/;

export function censusOfFile(path: string, { kind, isTypes, isForBrowser }: FileTraits): number {
  const name = nameOf(path);
  if (BUILD_OUTPUT.test(name)) return HOLDS.buildOutput | HOLDS.asset;
  if (isTypes) return HOLDS.buildOutput | HOLDS.text | HOLDS.source | HOLDS.directSource;
  if (name === ".pi-project-map.json") return HOLDS.directProjectConfig | HOLDS.text;
  switch (kind) {
    case "source":
      return HOLDS.text | HOLDS.source | HOLDS.directSource | (isForBrowser ? 0 : HOLDS.authoredSource);
    case "manifest":
      return HOLDS.text | HOLDS.manifest | HOLDS.directManifest;
    case "markup":
      return HOLDS.text | HOLDS.markup;
    case "asset":
      return HOLDS.asset;
    default:
      // Placeholders such as .gitkeep, and the licence or metadata beside assets, are not content.
      return name.startsWith(".") || extensionOf(name) === "txt" || name === "Contents.json" ? 0 : HOLDS.text;
  }
}

/** What a child's census adds to its parent's. */
export function inheritedCensus(census: number): number {
  return census & ~DIRECT;
}
