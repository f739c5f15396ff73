import { type FrameworkRules, type LanguageFrameworks, relationByKeyword } from "../../frameworks/rules.js";

const HOOK = { name: /^use[A-Z]/ };
const CAPITALISED = /^[A-Z]\w*[a-z]/;
/** A function or a value with a capitalised name, and not a class or a type. */
const COMPONENT = { name: CAPITALISED, signature: /^(?!class |type |interface |enum |namespace |const )/ };

const angular: FrameworkRules = {
  name: "Angular",
  imports: /^@angular\//,
  isStack: true,
  sorts: [
    { is: "components", mark: /^Component$/ },
    { is: "directives", mark: /^Directive$/ },
    { is: "pipes", mark: /^Pipe$/ },
    { is: "modules", mark: /^NgModule$/ },
    { is: "route guards", base: /^Can(Activate|Deactivate|Match)/ },
    { is: "route guards", signature: /: Can(Activate|Deactivate|Match)\w*Fn\b/ },
    { is: "route guards", mark: /^Injectable$/, name: /Guard$/ },
    { is: "route resolvers", signature: /\bResolve(Fn)?</ },
    { is: "HTTP interceptors", signature: /\bHttpInterceptor(Fn)?\b/ },
    { is: "services", mark: /^Injectable$/ },
  ],
};

const nest: FrameworkRules = {
  name: "NestJS",
  imports: /^@nestjs\//,
  isStack: true,
  unit: {
    name: "module",
    signs: [{ mark: /^Module$/ }],
    parts: ["controllers", "GraphQL resolvers", "gateways", "providers", "entities", "guards"],
  },
  sorts: [
    { is: "controllers", mark: /^Controller$/ },
    { is: "GraphQL resolvers", mark: /^Resolver$/ },
    { is: "GraphQL types", mark: /^(Object|Input|Args)Type$/ },
    { is: "gateways", mark: /^WebSocketGateway$/ },
    { is: "guards", base: /^(CanActivate|AuthGuard)$/ },
    { is: "interceptors", base: /^NestInterceptor$/ },
    { is: "providers", mark: /^Injectable$/ },
    { is: "modules", mark: /^Module$/ },
  ],
};

const vue: FrameworkRules = {
  name: "Vue",
  imports: /^vue$/,
  files: /\.vue$/,
  isStack: true,
  sorts: [
    { is: "components", signature: /^component / },
    { is: "components", mark: /^defineComponent$/ },
    { is: "composables", ...HOOK },
  ],
};

const react: FrameworkRules = {
  name: "React",
  imports: /^react(-dom)?($|\/)/,
  isStack: true,
  sorts: [
    { is: "components", ...COMPONENT },
    { is: "components", base: /^(Pure)?Component$/ },
    { is: "hooks", ...HOOK },
    { is: "contexts", mark: /^createContext$/ },
  ],
};

const FRAMEWORKS: readonly FrameworkRules[] = [
  { name: "Pinia", imports: /^pinia$/, sorts: [{ is: "stores", mark: /^defineStore$/ }] },
  { name: "Redux", imports: /^@reduxjs\/toolkit/, sorts: [{ is: "slices", mark: /^createSlice$/ }] },
  { name: "Zustand", imports: /^zustand/, sorts: [{ is: "stores", mark: /^create(Store|WithEqualityFn)?$/ }] },
  { name: "TypeORM", imports: /^typeorm$/, sorts: [{ is: "entities", mark: /^(View|Child)?Entity$/ }] },
  { name: "MikroORM", imports: /^@mikro-orm\//, sorts: [{ is: "entities", mark: /^Entity$/ }] },
  {
    name: "Sequelize",
    imports: /^sequelize/,
    sorts: [
      { is: "models", mark: /^Table$/ },
      { is: "models", base: /^Model$/ },
    ],
  },
  { name: "Mongoose", imports: /^mongoose$/, sorts: [{ is: "models", mark: /^(model|Schema)$/ }] },
  { name: "Drizzle", imports: /^drizzle-orm/, sorts: [{ is: "tables", mark: /^(pg|mysql|sqlite)Table$/ }] },
  { name: "Zod", imports: /^zod/, sorts: [{ is: "schemas", mark: /^z$/ }] },
  { name: "ProseMirror", imports: /^prosemirror-/ },
  { name: "MobX", imports: /^mobx$/ },
  { name: "Prisma", imports: /^@prisma\/client/ },
  { name: "Tiptap", imports: /^@tiptap\//, sorts: [{ is: "extensions", mark: /^(Extension|Node|Mark)$/ }] },
  { name: "Lit", imports: /^lit($|\/)/, isStack: true, sorts: [{ is: "elements", base: /^LitElement$/ }] },
  { name: "Stimulus", imports: /stimulus$/, sorts: [{ is: "controllers", base: /Controller$/ }] },
  angular,
  nest,
  vue,
  { name: "Svelte", files: /\.svelte$/, isStack: true, sorts: [{ is: "components", signature: /^component / }] },
  { name: "Astro", files: /\.astro$/, isStack: true, sorts: [{ is: "components", signature: /^component / }] },
  { name: "Solid", imports: /^solid-js/, isStack: true, sorts: [{ is: "components", ...COMPONENT }] },
  { name: "Preact", imports: /^preact($|\/)/, isStack: true, sorts: [{ is: "components", ...COMPONENT }] },
  { name: "React Native", imports: /^react-native$/, isStack: true },
  react,
  // A component or a hook need not import its framework, and then only the rest of the directory can tell whose it is.
  { name: "JSX", files: /\.[jt]sx$/, sorts: [{ is: "components", ...COMPONENT }] },
  { name: "use*", sorts: [{ is: "functions", ...HOOK }] },
  { name: "Electron", imports: /^electron$/, isStack: true },
  { name: "Express", imports: /^express$/, isStack: true, sorts: [{ is: "routers", mark: /^Router$/ }] },
  {
    name: "Koa",
    imports: /^(koa|koa-router|@koa\/router)$/,
    isStack: true,
    sorts: [{ is: "routers", mark: /^Router$/ }],
  },
  { name: "Fastify", imports: /^fastify($|-plugin$)/, isStack: true },
  { name: "Hono", imports: /^hono$/, isStack: true, sorts: [{ is: "routers", mark: /^Hono$/ }] },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: {
    name: "TypeScript",
    sorts: [{ is: "types and enums", signature: /^(type|interface|enum) /, path: /\.[cm]?tsx?$/, every: true }],
  },
  idleBases: /^(On(Init|Destroy|Changes)|Omit|Pick|Partial|Record|Iterable|Disposable|Error)$/,
  relationTo: relationByKeyword,
};
