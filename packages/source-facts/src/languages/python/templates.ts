import type { ImpliedRules } from "../../tree-sitter/define-reader.js";

/** It starts before the quote, so that one in a comment or a docstring can be told from one in code. */
const TEMPLATE = /[(,=]\s*["'](\w[\w/-]*\.(?:html|jinja2?|j2))["']/g;

/** Django, Flask and FastAPI all name a template by its path from a `templates` directory. */
export const templates: ImpliedRules = {
  find: (root, out) => [{ names: [...out.matches(root, TEMPLATE)].map(([, name = ""]) => name), templates: true }],
};
