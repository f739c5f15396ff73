import { dirOf, joinPath, resolvePath } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";

const BUILTINS =
  /^(abs|aiter|all|anext|any|ascii|bin|bool|breakpoint|bytearray|bytes|callable|chr|compile|complex|copyright|dict|dir|divmod|enumerate|eval|exec|exit|filter|float|format|frozenset|(get|set|has|del)attr|hash|help|hex|id|input|int|is(instance|subclass)|iter|len|license|list|map|max|min|next|object|oct|open|ord|pow|print|property|quit|range|repr|reversed|round|set|slice|sorted|str|sum|tuple|type|vars|zip|_|__\w+__|\w*(Error|Exception|Warning|Group))$/;

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  unboundUnless: /\b(staticmethod|classmethod)\b/,
  givenMembers: /^__\w+__$|^_\w+__\w+$|^mro$/,
  inheritedMembers:
    /^(get_(queryset|object|context_data|form\w*|success_url|serializer\w*|permissions|template_names|\w+_display)|form_(in)?valid|perform_\w+|has_\w*permission|to_(representation|internal_value|python))$/,
  isPredeclared: (name) => BUILTINS.test(name),
  openingNames: [
    "__getattr__",
    "__getattribute__",
    "setattr",
    "__setattr__",
    "__dict__",
    "__slots__",
    "__new__",
    "vars",
  ],
  moduleOpeningNames: [
    "__getattr__",
    "globals",
    "locals",
    "vars",
    "setattr",
    "exec",
    "modules",
    "__path__",
    "global_enum",
  ],
  rewritingMarks:
    /^(?!(staticmethod|classmethod|abstractmethod|override|final|cache|lru_cache|contextmanager|asynccontextmanager|atomic)$)/,
  members: () => "unheard",
  abstractMark: /\b(Abstract|Base|Mixin)/,
  isAbstractByLack: true,
  requiredMark: "abstractmethod",
  records: { mark: "dataclass", options: ["init", "kw_only", "KW_ONLY", "ClassVar", "InitVar", "__init__"] },
  declaresByAssignment: true,
  hasLooseInterfaces: true,
  mixesAnyClass: true,
  marksAddMembers: true,
  passesImportsOn: true,
  hasModulesAsNames: true,
  importsInstalledAlike: true,
  extenders: /^(setattr|add_to_class|contribute_to_class)$/,

  async localImport({ specifier }, from, _, resolve) {
    const dots = specifier.search(/[^.]|$/);
    const steps = specifier.slice(dots).split(".").filter(Boolean);
    const top = dots === 0 && steps.length > 1 ? await resolve(steps[0] as string) : undefined;
    const above = dots > 0 ? resolvePath(dirOf(from), "../".repeat(dots - 1)) : top && dirOf(dirOf(top));
    // A module that is no package may put others below its name while it runs.
    if (above === undefined || steps.length === 0 || (top && !top.endsWith("__init__.py"))) return undefined;
    const path = joinPath(above, steps.join("/"));
    const built = ["py", "pyi", "pyx", "c", "cpp", "so", "pyd", "py.in"].map((extension) => `${path}.${extension}`);
    const outer = steps.slice(1).map((_, at) => joinPath(above, `${steps.slice(0, at + 1).join("/")}.py`));
    return { paths: [...built, `${path}/__init__.py`, ...outer] };
  },
};
