import type { Reader } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";

const RULE = /^([A-Za-z][\w ./-]*)::?(?![:=])/gm;

export const makeManifest: Reader = {
  extract({ text }) {
    const rules = captures(text.replace(/^define\b[\s\S]*?(?:^endef|(?![\s\S]))/gm, ""), RULE);
    // Targets with a dot or a slash are files, not tasks.
    const scripts = [...new Set(rules.flatMap((rule) => rule.split(" ")))].filter((name) => /^[\w-]+$/.test(name));
    const test = scripts.includes("test") ? { command: "make test" } : undefined;
    return manifestFacts({ ecosystem: "make", scripts, runner: "make", test });
  },
  resolve: () => [],
};
