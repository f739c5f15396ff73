import type { FrameworkRules, LanguageFrameworks } from "../../frameworks/rules.js";

const FRAMEWORKS: readonly FrameworkRules[] = [
  {
    name: "ASP.NET Core",
    imports: /^Microsoft\.AspNetCore\b/,
    isStack: true,
    sorts: [
      { is: "controllers", base: /Controller(Base)?$/ },
      { is: "pages", base: /^PageModel$/ },
      { is: "SignalR hubs", base: /^Hub$/ },
      { is: "filters", base: /^I(Async)?(Action|Exception|Authorization|Result|Resource)Filter$|FilterAttribute$/ },
      { is: "model binders", base: /^IModelBinder(Provider)?$/ },
      { is: "authorization handlers", base: /^AuthorizationHandler$/ },
      { is: "middleware classes", signature: /^Invoke(Async)?\(HttpContext\b/, methods: true },
    ],
  },
  {
    name: "Entity Framework",
    imports: /^Microsoft\.EntityFrameworkCore\b/,
    sorts: [
      { is: "contexts", base: /DbContext$/ },
      { is: "entity configurations", base: /^IEntityTypeConfiguration$/ },
      { is: "migrations", base: /^Migration$/ },
    ],
  },
  { name: "MediatR", imports: /^MediatR\b/, sorts: [{ is: "handlers", base: /^I(Request|Notification)Handler$/ }] },
  {
    name: "FluentValidation",
    imports: /^FluentValidation\b/,
    sorts: [{ is: "validators", base: /^AbstractValidator$/ }],
  },
  { name: "AutoMapper", imports: /^AutoMapper\b/, sorts: [{ is: "profiles", base: /^Profile$/ }] },
  { name: "Unity", imports: /^UnityEngine\b/, isStack: true, sorts: [{ is: "behaviours", base: /^MonoBehaviour$/ }] },
  { name: "Avalonia", imports: /^Avalonia\b/, isStack: true },
  { name: "MAUI", imports: /^Microsoft\.Maui\b/, isStack: true },
  { name: "WPF", imports: /^System\.Windows\.Controls\b/, isStack: true },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: {
    name: "C#",
    sorts: [
      { is: "exceptions", base: /Exception$/, every: true },
      { is: "interfaces", signature: /^interface /, every: true },
      { is: "enums", signature: /^enum /, every: true },
      { is: "extension methods", signature: /^[^(]*\(this /, methods: true },
      // A property is no symbol, and a constructor's signature has no type after it.
      {
        is: "types without methods",
        signature: /^(class|record|struct|enum) |^[^(]*\([^:]*\)$/,
        methods: true,
        every: true,
      },
    ],
  },
  idleBases: /^Exception$|^I((Async)?Disposable|Equatable|Comparable|Cloneable)$/,
  relationTo: (base, signature) => {
    if (signature.startsWith("interface ")) return "subtypes of";
    return /^I[A-Z]/.test(base) ? "implementations of" : "subclasses of";
  },
};
