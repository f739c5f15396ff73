import { dirOf, joinPath } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";

/** The types that Android, Dagger, MapStruct, JPA, Querydsl, Immutables, ANTLR and Kotlin write into the project's own packages. */
const GENERATED =
  /^(R|BR|BuildConfig|Manifest|Glide\w+|(Dagger|Hilt_|AutoValue_|Immutable|Q[A-Z])\w+|\w+(_|Impl|Binding|Directions|Args|Builder|Factory|Grpc|Protos?|OuterClass|Kt|Parser|Lexer|Listener|Visitor|Adapter|Queries))$/;

/** Types of `java.lang` and `java.util` that a project may once have had its own of. */
const STANDARD =
  /^(AutoCloseable|Base64|Comparator|Error|Module|Objects|Optional|Package|Process|Record|Runnable|StringJoiner|Timer|Function|Consumer|Supplier|Predicate)$/;

const MAX_GUESTS = 2;

/** A package whose files all lie in the repository has only their types. A name in capitals is a constant's. */
export const localImport: Checks["localImport"] = ({ specifier }, from, tree) => {
  const [, scope, type] = /^([a-z][\w.]*)\.([A-Z]\w*[a-z]\w*|[A-Z])$/.exec(specifier) ?? [];
  const members = scope && !/\.[A-Z]/.test(scope) ? tree.providersOf(`jvm:${scope}.*`) : [];
  const [neighbour] = members;
  const steps = scope?.split(".") ?? [];
  // A project may put a file or two into a library's package, to reach what is private to it.
  if (steps.length > 2 && members.length <= MAX_GUESTS && !`/${from}`.includes(`/${steps[0]}/${steps[1]}/`))
    return undefined;
  if (neighbour === undefined || type === undefined || GENERATED.test(type)) return undefined;
  return { paths: ["java", "kt", "groovy", "scala"].map((each) => joinPath(dirOf(neighbour), `${type}.${each}`)) };
};

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  goesByWrittenType: true,
  // Those of `Object`, of enums and annotations, and what Lombok writes.
  givenMembers:
    /^(class|this|super|new|length|equals|hashCode|toString|getClass|clone|finalize|notify(All)?|wait|values|valueOf|name|ordinal|compareTo|getDeclaringClass|annotationType|builder|toBuilder|of|create|log|canEqual|Fields|\w+Builder|with[A-Z]\w*|INSTANCE|Companion)$/,
  inheritedMembers: /^(find|delete|exists|get|save|count)(All|One|Reference)?(ById|By|AndFlush|InBatch)?$|^on[A-Z]/,
  isPredeclared: (name) => STANDARD.test(name),
  openingNames: ["Delegate", "Accessors", "ExtensionMethod"],
  rewritingMarks: /^(\w+ArgsConstructor|Data|Value|(Super)?Builder|StandardException)$/,
  members: () => "declared",
  abstractMark: /\babstract\b/,
  inheritsNoConstructors: true,
  aliasing: /\bJvmName\(\s*"$/,
  overrideMark: { annotation: "Override" },
  notGivenToObjects: /^(name|values|ordinal|length)$/,
  localImport,
};
