import type { Extracted, Reader, SourceFile } from "../../language.js";
import { manifestFacts, resolveBeside, tableAt, textOf } from "../../manifests/manifest.js";

const ecosystem = "pub";

async function extract({ text }: SourceFile): Promise<Extracted> {
  const { default: yaml } = await import("yaml");
  const document = yaml.parseDocument(text);
  const [error] = document.errors;
  // The parser's own message quotes the file, which may hold a secret.
  if (error) return { problem: `invalid YAML at line ${error.linePos?.[0].line ?? 1}`, manifest: { ecosystem } };
  const pubspec = tableAt(document.toJS());
  const name = textOf(pubspec.name);
  const dependencies = { ...tableAt(pubspec.dependencies), ...tableAt(pubspec.dev_dependencies) };
  const isFlutter = "flutter" in dependencies || "flutter_test" in dependencies;
  const command = isFlutter ? "flutter test" : "dart test";
  const hasTests = "test" in dependencies || "flutter_test" in dependencies;
  return manifestFacts(
    {
      ecosystem,
      name,
      description: textOf(pubspec.description),
      bins: Object.entries(tableAt(pubspec.executables)).map(([bin, script]) => ({
        name: bin,
        specifier: `bin/${textOf(script) ?? bin}.dart`,
      })),
      frameworks: isFlutter ? ["Flutter"] : [],
      test: hasTests ? { command, scoped: `${command} {dir}` } : undefined,
    },
    // A package's library has its name, and an app starts in `main.dart`. The one that does not exist leads nowhere.
    name
      ? { provides: [`pub:${name}`], imports: [{ specifier: `lib/${name}.dart` }, { specifier: "lib/main.dart" }] }
      : {},
  );
}

export const pubspec: Reader = { extract, resolve: resolveBeside };
