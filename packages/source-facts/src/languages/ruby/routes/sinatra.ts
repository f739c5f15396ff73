import { type Code, literalOf, methodOf, partsOf } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn, VERBS } from "../../../routes/paths.js";

export const sinatra: Framework = {
  signal: /^[ \t]*(?:get|post|put|patch|delete)[ (]+["']\/[^"'\n]*["']\)? (?:do\b|\{)/m,
  read(source, out) {
    const walk = (code: Code, on: string): void => {
      const call = code.kind === "call" && code.callee.kind === "name" && code.block ? code : undefined;
      const method = call ? methodOf(call) : "";
      const path = literalOf(call?.args[0]);
      if (call && path?.startsWith("/") && VERBS.includes(method)) out.route([method], { on, path, line: call.line });
      // An application that is a class may be mounted anywhere by its `config.ru`.
      const inner =
        method === "namespace" ? out.group(on, pathIn(call?.args[0])) : code.kind === "class" ? out.router() : on;
      for (const part of partsOf(code)) walk(part, inner);
    };
    const on = /^require ["']sinatra["']/m.test(source.text) ? out.application() : out.router();
    for (const code of source.code()) walk(code, on);
  },
};
