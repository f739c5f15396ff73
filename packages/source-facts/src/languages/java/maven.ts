import type { Reader } from "../../language.js";
import { manifestFacts } from "../../manifests/manifest.js";
import { readElements } from "../../manifests/xml.js";

export const mavenManifest: Reader = {
  async extract({ text }) {
    const { texts, problem } = await readElements(text);
    return manifestFacts(
      {
        ecosystem: "maven",
        name: texts.get("project/artifactId"),
        description: texts.get("project/description"),
        build: "mvn package",
        frameworks: text.includes("spring-boot") ? ["Spring Boot"] : [],
        test: { command: "mvn test" },
      },
      { problem },
    );
  },
  resolve: () => [],
};
