import type { UseRules } from "../../use-rules.js";
import { checks } from "./checks.js";
import library from "./library.txt?raw";
import { namespacesAround, visibility } from "./visibility.js";

const SUFFIX = "Attribute";

export const uses: UseRules = {
  checks,
  library: { path: "library.cs", text: library },
  runsUnnamed: /\boperator\b|\bthis ?\[/,
  annotationSuffix: SUFFIX,
  spellings: (name) => (name.endsWith(SUFFIX) && name !== SUFFIX ? [name.slice(0, -SUFFIX.length)] : []),
  hasImpliedNew: true,
  indexOperator: "this",
  destructuresByHead: true,
  hasImplicitSelf: true,
  hasOverloads: true,
  inheritsOverloads: true,
  hasGenericOverloads: true,
  importsNamespaces: true,
  hasExtensionFunctions: true,
  extendsByParameter: ({ signature }) => /[(\]] ?this /.test(signature),
  hasPartialTypes: true,
  visibility,
  // The facts do not tell `using static` from `using`, but only the first can name what is no namespace.
  holderOfImport({ specifier, bindings }, tree) {
    const isType = bindings?.[0]?.name === "*" && tree.providersOf(`dotnet:${specifier}`).length === 0;
    const at = specifier.lastIndexOf(".");
    const isOurs = at > 0 && tree.providersOf(`dotnet:${specifier.slice(0, at)}`).length > 0;
    return isType && isOurs ? { specifier, bindings: [{ name: specifier.slice(at + 1) }] } : undefined;
  },
  asRelativeImports: (qualifiers, file, tree) =>
    namespacesAround(file)
      .map((around) => [around, ...qualifiers].join("."))
      .filter((name) => tree.providersOf(name).length > 0)
      .map((name) => ({ specifier: name.slice("dotnet:".length) })),
  asImport: (qualifiers) => ({ specifier: qualifiers.join(".") }),
};
