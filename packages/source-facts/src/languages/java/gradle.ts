import type { Reader } from "../../language.js";
import { captures, manifestFacts } from "../../manifests/manifest.js";
import { resolveJvm } from "./jvm.js";

const TASK = /(?:\btasks\.(?:register|create)(?:<[\w.]+>)?\(\s*["']|^task[ (]+["']?)(\w+)/gm;
const MAIN_CLASS = /\bmainClass(?:Name)?(?:\.set\(|\s*=)\s*["']([\w.]+)["']/g;

/** A root project names the plugin too, for its version, and does not apply it. */
const ANDROID_APPLICATION = /\b(?:id|alias|plugin:)[ ("']+[\w.]*android\.?application\b(?!.*\bapply[ (]false)/i;

const FRAMEWORKS = {
  "Spring Boot": /spring[.-]boot|springframework\.boot/,
  "Kotlin Multiplatform": /kotlin[.("-]*multiplatform/i,
};

/** The test command depends on the wrapper beside it, and so is the descriptor's to say. */
export const gradleManifest: Reader = {
  extract({ text }) {
    const code = text.replace(/^[ \t]*\/\/.*/gm, "");
    return manifestFacts(
      {
        ecosystem: "gradle",
        description: /^description\s*(?:=\s*)?(["'])([^$\n]+)\1/m.exec(text)?.[2],
        scripts: captures(text, TASK),
        isProgram: ANDROID_APPLICATION.test(code) || undefined,
        frameworks: Object.entries(FRAMEWORKS).flatMap(([name, pattern]) => (pattern.test(code) ? name : [])),
      },
      // Kotlin compiles a top-level `main` into a class named after its file.
      { imports: captures(text, MAIN_CLASS).map((name) => ({ specifier: name.replace(/\.\w+Kt$/, ".main") })) },
    );
  },
  resolve: (imported, from, tree) => resolveJvm(imported, from, tree).filter(({ kind }) => kind === "file"),
};
