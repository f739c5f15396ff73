import type { Reader } from "../../language.js";
import { captures, manifestFacts, resolveBeside } from "../../manifests/manifest.js";

/** Reads a gemspec or a Gemfile. Both are Ruby programs, of which only literal strings are read. */
export const gemManifest: Reader = {
  extract({ text }) {
    const literal = (key: string): string | undefined => {
      const match = new RegExp(`^[ \\t]*\\w+\\.${key}\\s*=\\s*(?:(["'])(.+?)\\1|%[qQ]?[{(](.+)[})])`, "m").exec(text);
      const value = match?.[2] ?? match?.[3];
      return value?.includes("#{") ? undefined : value;
    };
    const name = literal("name") ?? /Specification\.new[ (]+["']([\w.-]+)["']/.exec(text)?.[1];
    const executables = /\.executables\s*(?:=|<<)\s*((?:%w|\[|["']).*)/.exec(text)?.[1] ?? "";
    const commands = captures(executables, executables.startsWith("%w") ? /(?<!%)\b([\w-]+)/g : /["']([\w-]+)["']/g);
    const bindir = literal("bindir") ?? "bin";
    return manifestFacts(
      {
        ecosystem: "gem",
        name,
        description: literal("summary") ?? literal("description"),
        bins: commands.map((command) => ({ name: command, specifier: `${bindir}/${command}` })),
        frameworks: /^[ \t]*gem[ (]+["']rails["']/m.test(text) ? ["Rails"] : [],
        test: /^[ \t]*gem[ (]+["']rspec(-rails)?["']/m.test(text) ? { command: "bundle exec rspec" } : undefined,
      },
      {
        imports: name
          ? [`lib/${name}.rb`, `lib/${name.replaceAll("-", "/")}.rb`].map((specifier) => ({ specifier }))
          : [],
      },
    );
  },
  resolve: resolveBeside,
};
