import { nameOf } from "@project-map/core-model";
import type { Reader } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";

const TEST_PROJECT = /(?:Tests?|Specs?|\btests?)\b[^"\n]{0,200}\.(?:cs|fs|vb)proj"/;

/** The commands name the solution, because `dotnet` will not choose among several in one directory. */
export const solutionManifest: Reader = {
  extract({ path, text }) {
    const name = nameOf(path);
    // An agent may paste the command into a shell.
    if (!/^\w[\w. -]*$/.test(name)) return {};
    const argument = name.includes(" ") ? `"${name}"` : name;
    return manifestFacts({
      ecosystem: "solution",
      build: `dotnet build ${argument}`,
      test: TEST_PROJECT.test(text) ? { command: `dotnet test ${argument}` } : undefined,
    });
  },
  resolve: () => [],
};
