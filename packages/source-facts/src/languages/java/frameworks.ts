// Kotlin and Scala use the same libraries.
import { type FrameworkRules, type LanguageFrameworks, relationByKeyword } from "../../frameworks/rules.js";

const spring: FrameworkRules = {
  name: "Spring",
  imports: /^org\.springframework\./,
  isStack: true,
  starts: { mark: /^SpringBootApplication$/ },
  sorts: [
    { is: "controllers", mark: /^(Rest)?Controller$/ },
    { is: "exception handlers", mark: /^(Rest)?ControllerAdvice$/ },
    { is: "property classes", mark: /^ConfigurationProperties$/ },
    { is: "configurations", mark: /^(Auto)?Configuration$/ },
    { is: "repositories", mark: /^Repository$/ },
    { is: "repositories", base: /^(Jpa|Mongo|R2dbc|\w*Crud|\w*Sorting)Repository$/ },
    { is: "services", mark: /^Service$/ },
    { is: "application events", base: /^ApplicationEvent$/ },
    { is: "web filters", base: /^(WebFilter|OncePerRequestFilter)$/ },
  ],
};

const android: FrameworkRules = {
  name: "Android",
  // Compose and these two run on desktops too.
  imports: /^android\.|^androidx\.(?!compose\.|annotation\.|collection\.)/,
  isStack: true,
  starts: { base: /^(MultiDex)?Application$/ },
  sorts: [
    { is: "activities", base: /Activity$/ },
    { is: "fragments", base: /Fragment(Compat)?$/ },
    { is: "view models", base: /ViewModel$/ },
    { is: "view holders", base: /(View|Item)Holder$/ },
    { is: "list adapters", base: /^(|Base|Array|List|\w*Pager|FragmentState)Adapter$/ },
    { is: "services", base: /^(|Intent|Job|JobIntent|Lifecycle|MediaBrowser|MediaSession)Service(Compat)?$/ },
    { is: "broadcast receivers", base: /^BroadcastReceiver$/ },
    { is: "workers", base: /^(Coroutine|Rx|Listenable)?Worker$/ },
    {
      is: "views",
      base: /^(|AppCompat\w*|Text|Image|Surface|Recycler|Scroll|Web)View$|^(Frame|Linear|Relative|Constraint)Layout$/,
    },
  ],
};

const FRAMEWORKS: readonly FrameworkRules[] = [
  {
    name: "Room",
    imports: /^androidx\.room\b/,
    sorts: [
      { is: "entities", mark: /^(Entity|DatabaseView)$/ },
      { is: "DAOs", mark: /^Dao$/ },
    ],
  },
  {
    name: "Compose",
    imports: /^androidx\.compose\./,
    isStack: true,
    sorts: [{ is: "UI functions", mark: /^Composable$/ }],
  },
  {
    name: "JPA",
    imports: /^(javax|jakarta)\.persistence\b/,
    sorts: [{ is: "entities", mark: /^(Entity|Embeddable|MappedSuperclass)$/ }],
  },
  {
    name: "JAX-RS",
    imports: /^(javax|jakarta)\.ws\.rs\b/,
    isStack: true,
    sorts: [{ is: "resources", mark: /^Path$/ }],
  },
  { name: "MyBatis", imports: /^org\.apache\.ibatis\./, sorts: [{ is: "mappers", mark: /^Mapper$/ }] },
  { name: "Dagger", imports: /^dagger\./, sorts: [{ is: "modules", mark: /^Module$/ }] },
  {
    name: "Micronaut",
    imports: /^io\.micronaut\./,
    isStack: true,
    sorts: [{ is: "controllers", mark: /^Controller$/ }],
  },
  { name: "Quarkus", imports: /^io\.quarkus\./, isStack: true },
  { name: "Ktor", imports: /^io\.ktor\.server\./, isStack: true },
  { name: "Play", imports: /^play\.(api\.)?mvc\b/, isStack: true, sorts: [{ is: "controllers", base: /Controller$/ }] },
  { name: "JavaFX", imports: /^javafx\./, isStack: true },
  spring,
  android,
];

export function jvmFrameworks(language: string): LanguageFrameworks {
  return {
    frameworks: FRAMEWORKS,
    plain: {
      name: language,
      sorts: [
        { is: "exceptions", base: /Exception$/, every: true },
        { is: "interfaces", signature: /^(fun )?interface /, every: true },
        { is: "enums", signature: /^enum /, every: true },
        { is: "records", signature: /^record /, every: true },
        { is: "data classes", mark: /^(Data|Value|data)$/ },
        { is: "extension functions", signature: /^fun [^(]*\./ },
      ],
    },
    idleBases:
      /^((Runtime)?Exception|Serializable|Parcelable|Cloneable|Comparable|(Auto)?Closeable|(Initializing|Disposable)Bean|\w+Aware)$/,
    relationTo: language === "Java" ? relationByKeyword : undefined,
  };
}
