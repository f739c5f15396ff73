import type { Reader } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";
import { SLASH_COMMENT, withoutComments } from "../../text/literals.js";

/** A dependency on a target is written `.target(name: "A")`, and so is a bare target: both give the same default. */
const TARGET = /\.(target|executableTarget|testTarget|macro)\(\s*name:\s*"([^"]+)"/g;

/** The arguments of the call that is open at `start`, without those of nested calls. */
function ownArguments(text: string, start: number): string {
  let own = "";
  for (let at = start, depth = 1; depth > 0 && at < Math.min(text.length, start + 4000); at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")") depth--;
    else if (depth === 1) own += text[at];
  }
  return own;
}

export const swiftManifest: Reader = {
  extract(file) {
    const text = withoutComments(file.text, SLASH_COMMENT);
    const paths = new Map<string, string>();
    for (const match of text.matchAll(TARGET)) {
      const [whole, kind, name = ""] = match;
      const path = /\bpath:\s*"([^"]+)"/.exec(ownArguments(text, match.index + whole.length))?.[1];
      if (kind !== "testTarget") paths.set(name, path ?? paths.get(name) ?? `Sources/${name}`);
    }
    return manifestFacts(
      {
        ecosystem: "swift",
        name: /\bPackage\(\s*name:\s*"([^"]+)"/.exec(text)?.[1],
        test: text.includes(".testTarget(") ? { command: "swift test" } : undefined,
        resolution: Object.fromEntries([...paths].map(([name, path]) => [name.replaceAll("-", "_"), path])),
      },
      { provides: [...paths.keys()].map((name) => `swift:${name.replaceAll("-", "_")}`) },
    );
  },
  resolve: () => [],
};
