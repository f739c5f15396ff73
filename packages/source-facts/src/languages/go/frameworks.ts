import type { FrameworkRules, LanguageFrameworks, SortRule } from "../../frameworks/rules.js";

/** Functions and methods, by their parameters and results. */
function signed(is: string, signature: RegExp): SortRule {
  return { is, signature, methods: true };
}

const FRAMEWORKS: readonly FrameworkRules[] = [
  {
    name: "Cobra",
    imports: /^github\.com\/spf13\/cobra$/,
    isStack: true,
    sorts: [signed("commands", /\) \*cobra\.Command$/), { is: "commands", signature: /^var \w*(Cmd|Command)\b/ }],
  },
  { name: "urfave/cli", imports: /^github\.com\/urfave\/cli\b/, isStack: true },
  {
    name: "Echo",
    imports: /^github\.com\/labstack\/echo\b/,
    isStack: true,
    sorts: [
      signed("middleware functions", /\becho\.MiddlewareFunc$|\(next echo\.HandlerFunc\)/),
      signed("handlers", /\(\w+ \*?echo\.Context\) \(?(\w+ )?error/),
    ],
  },
  {
    name: "Gin",
    imports: /^github\.com\/gin-gonic\/gin$/,
    isStack: true,
    sorts: [signed("handlers", /\(\w+ \*gin\.Context\)$|\bgin\.HandlerFunc$/)],
  },
  {
    name: "Fiber",
    imports: /^github\.com\/gofiber\/fiber\b/,
    isStack: true,
    sorts: [signed("handlers", /\(\w+ \*?fiber\.Ctx\) error$/)],
  },
  { name: "chi", imports: /^github\.com\/go-chi\/chi\b/, isStack: true },
  { name: "gorilla/mux", imports: /^github\.com\/gorilla\/mux$/, isStack: true },
  { name: "Huma", imports: /^github\.com\/danielgtaylor\/huma\b/, isStack: true },
  {
    name: "Bubble Tea",
    imports: /^github\.com\/charmbracelet\/bubbletea\b/,
    sorts: [signed("models", /^(Init\(\) tea\.Cmd|Update\(\w+ tea\.Msg\)|View\(\) string)/)],
  },
  { name: "XORM", imports: /^xorm\.io\/xorm$/, sorts: [signed("database functions", /\*xorm\.(Session|Engine)\b/)] },
  { name: "Squirrel", imports: /^github\.com\/Masterminds\/squirrel$/ },
  { name: "sqlx", imports: /^github\.com\/jmoiron\/sqlx$/ },
  { name: "database/sql", imports: /^database\/sql$/ },
  { name: "GORM", imports: /^gorm\.io\/gorm$/, sorts: [signed("database functions", /\*gorm\.DB\b/)] },
  {
    name: "net/http",
    imports: /^net\/http$/,
    sorts: [
      signed("middleware functions", /\((\w+ )?http\.Handler\) http\.Handler$/),
      signed("handlers", /\(\w+ http\.ResponseWriter, \w+ \*http\.Request\)|\) http\.HandlerFunc$/),
    ],
  },
];

export const frameworks: LanguageFrameworks = {
  frameworks: FRAMEWORKS,
  plain: {
    name: "Go",
    sorts: [{ is: "type declarations", signature: /^type /, methods: true, every: true }],
  },
  idleBases: /Mutex$|^(Once|WaitGroup)$/,
  relationTo: () => "types that embed",
};
