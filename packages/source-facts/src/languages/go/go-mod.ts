import type { Reader } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";

export const goManifest: Reader = {
  extract({ text }) {
    const name = /^module[\s(]+"?([^\s")]+)/m.exec(text)?.[1];
    const test = { command: "go test ./..." };
    // Only those that would be taken for a part of this module.
    const required = captures(text, /^(?:require)?[ \t]+"?([^\s"]+)"? v\d/gm).filter((path) =>
      path.startsWith(`${name}/`),
    );
    return manifestFacts(
      {
        ecosystem: "go",
        name,
        build: "go build ./...",
        test,
        resolution: required.length > 0 ? { required } : undefined,
      },
      { provides: name ? [`go:${name}`] : [] },
    );
  },
  resolve: () => [],
};
