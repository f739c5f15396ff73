import type { FrameworkRules, LanguageFrameworks } from "../../frameworks/rules.js";

const MODEL = /\bmodels\.Model$/;

const django: FrameworkRules = {
  name: "Django",
  imports: /^django($|\.)/,
  isStack: true,
  unit: {
    name: "app",
    signs: [{ base: /^AppConfig$/ }, { writtenBase: MODEL, path: /(^|\/)models\.py$/ }],
    parts: ["models", "views", "forms", "serializers", "GraphQL types", "tasks", "management commands"],
  },
  sorts: [
    { is: "management commands", name: /^Command$/, path: /(^|\/)management\/commands\// },
    { is: "template tags", mark: /^(filter|tag|simple_tag|inclusion_tag)$/, path: /(^|\/)templatetags\// },
    { is: "admin pages", base: /(Admin|Inline)$/ },
    { is: "forms", base: /Form$/ },
    { is: "views", base: /View$/ },
    { is: "models", writtenBase: MODEL },
    { is: "query sets", base: /QuerySet$/ },
    { is: "signal receivers", mark: /^receiver$/ },
    { is: "views", signature: /^(async )?\w+\(request\b/, path: /(^|\/)views[./]/ },
  ],
};

const FRAMEWORKS: readonly FrameworkRules[] = [
  { name: "Celery", imports: /^celery($|\.)|\.celery$/, sorts: [{ is: "tasks", mark: /^(shared_)?task$/ }] },
  {
    name: "REST framework",
    imports: /^rest_framework/,
    sorts: [
      { is: "serializers", base: /Serializer$/ },
      { is: "views", base: /(ViewSet|APIView)$/ },
      { is: "views", mark: /^api_view$/ },
    ],
  },
  { name: "django-filter", imports: /^django_filters/, sorts: [{ is: "filter sets", base: /FilterSet$/ }] },
  { name: "django-tables2", imports: /^django_tables2/, sorts: [{ is: "tables", base: /Table$/ }] },
  {
    name: "Strawberry",
    imports: /^strawberry/,
    sorts: [{ is: "GraphQL types", mark: /^(type|input|filter|filter_type|interface|enum)$/ }],
  },
  { name: "Graphene", imports: /^graphene/, sorts: [{ is: "GraphQL types", base: /(ObjectType|Mutation)$/ }] },
  // A base of the project's own is a model where the file takes fields from Django.
  { name: "Django", imports: /^django\.db$/, sorts: [{ is: "models", base: /Model$/, path: /(^|\/)models[./]/ }] },
  django,
  {
    name: "FastAPI",
    imports: /^fastapi($|\.)/,
    isStack: true,
    starts: { mark: /^FastAPI$/ },
    sorts: [{ is: "endpoints", mark: /^(get|post|put|patch|delete|websocket|api_route)$/ }],
  },
  {
    name: "Flask",
    imports: /^flask($|\.)/,
    isStack: true,
    starts: { mark: /^Flask$/ },
    sorts: [
      { is: "views", mark: /^(route|get|post|put|patch|delete)$/ },
      { is: "views", base: /^(Method)?View$/ },
    ],
  },
  {
    name: "SQLAlchemy",
    imports: /^(flask_)?sqlalchemy/,
    sorts: [{ is: "models", base: /(Base|Model)$/, path: /(^|\/)_?(models?|orm|entities)[./]/ }],
  },
  { name: "SQLModel", imports: /^sqlmodel/, sorts: [{ is: "models", base: /^SQLModel$/ }] },
  {
    name: "Pydantic",
    imports: /^pydantic/,
    sorts: [
      { is: "settings", base: /^BaseSettings$/ },
      { is: "models", base: /Model$/ },
    ],
  },
  { name: "Click", imports: /^(rich_)?click$/, sorts: [{ is: "commands", mark: /^(command|group)$/ }] },
  { name: "Typer", imports: /^typer$/, sorts: [{ is: "commands", mark: /^command$/ }] },
  { name: "Scrapy", imports: /^scrapy$/, sorts: [{ is: "spiders", base: /Spider$/ }] },
  { name: "PyTorch", imports: /^torch($|\.)/, sorts: [{ is: "modules", writtenBase: /\bnn\.Module$/ }] },
  {
    name: "Qt",
    imports: /^(PyQt|PySide)\d/,
    isStack: true,
    sorts: [{ is: "widgets", base: /^Q(Widget|Dialog|MainWindow)$/ }],
  },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: {
    name: "Python",
    sorts: [
      { is: "data classes", mark: /^dataclass$/ },
      { is: "enums", base: /Enum$/ },
      { is: "exceptions", base: /(Exception|Error)$/, every: true },
    ],
  },
  idleBases:
    /^(object|ABC|Generic|str|int|dict|list|AppConfig|NamedTuple|TypedDict|Protocol|Exception|(Int|Str)?Enum)$/,
  relationTo: () => "subclasses of",
};
