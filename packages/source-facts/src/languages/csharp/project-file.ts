import { nameOf } from "@project-map/core-model";
import type { Reader } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";
import { readElements } from "../../manifests/xml.js";

const TEST_PROJECT = /<IsTestProject>true|<PackageReference\s+Include="Microsoft\.NET\.Test\.Sdk"|Sdk="MSTest\.Sdk/i;

export const dotnetManifest: Reader = {
  async extract({ path, text }) {
    const { texts, problem } = await readElements(text);
    const property = (name: string): string | undefined => texts.get(`Project/PropertyGroup/${name}`);
    return manifestFacts(
      {
        ecosystem: "dotnet",
        name: property("PackageId") ?? property("AssemblyName") ?? nameOf(path).replace(/\.\w+$/, ""),
        description: property("Description"),
        build: "dotnet build",
        frameworks: /Sdk="Microsoft\.NET\.Sdk\.Web"/i.test(text) ? ["ASP.NET Core"] : [],
        test: TEST_PROJECT.test(text) ? { command: "dotnet test" } : undefined,
      },
      { problem },
    );
  },
  resolve: () => [],
};
