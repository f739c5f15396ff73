import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts, readToml, resolveBeside, textOf } from "../../manifests/manifest.js";

const ecosystem = "julia";

/** Without a name it is an environment and no package, and has no tests to run. */
function extract({ text }: SourceFile): Promise<Extracted> {
  return readToml(text, ecosystem, (project) => {
    const name = textOf(project.name);
    if (!name) return manifestFacts({ ecosystem });
    return manifestFacts(
      { ecosystem, name, test: { command: "julia --project -e 'using Pkg; Pkg.test()'" } },
      { provides: [`julia:${name}`], imports: [{ specifier: `src/${name}.jl` }] },
    );
  });
}

export const projectFile: Reader = { extract, resolve: resolveBeside };
