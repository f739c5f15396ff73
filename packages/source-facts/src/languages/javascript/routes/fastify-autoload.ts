// `@fastify/autoload` registers each file below a folder as a plugin, with the file's folders as its prefix.
import { ancestorsOf, dirOf, pathBelow, ROOT_ROUTER, resolvePath, UNKNOWN_PART } from "@project-map/core-model";
import { literalOf } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { segment } from "../../../routes/paths.js";
import { fieldOf, optionIn, pathOf, referenceTo } from "../../../routes/values.js";

/** Fastify's command runs this file's plugin at the root. */
const ENTRY = /(^|\/)app\.\w+$/;

export const fastifyAutoload: Framework = {
  call({ receiver, method, args: [plugin, options], written }, { out, source }) {
    const on = referenceTo(receiver);
    const dir = written[1]?.kind === "table" ? written[1].fields.get("dir") : undefined;
    if (!on || method !== "register" || !/autoload/i.test(referenceTo(plugin) ?? "") || dir?.kind !== "call") {
      return undefined;
    }
    // As in `join(__dirname, "routes")`.
    const steps = dir.args.slice(1).map((step) => literalOf(step) ?? UNKNOWN_PART);
    const prefix = optionIn(fieldOf(options, "options"), "prefix");
    const group = out.group(on, prefix ? segment(pathOf(prefix)) : "");
    const hasOwnRule = fieldOf(options, "dirNameRoutePrefix") !== undefined;
    if (!hasOwnRule) out.names.set(`*autoload:${resolvePath(dirOf(source.path), steps.join("/"))}`, group);
    if (ENTRY.test(source.path)) out.mount({ router: on, on: ROOT_ROUTER, prefix: "", mode: "fallback" });
    return receiver;
  },
  finish({ out, source }) {
    if (out.routes.length === 0 || /\b(autoPrefix|prefixOverride)\b/.test(source.text)) return;
    const own = dirOf(source.path);
    for (const dir of ancestorsOf(source.path)) {
      // A folder such as `_id` is a parameter or a plain step, according to an option.
      const prefix = dir === own ? "" : segment(pathBelow(own, dir)).replace(/\/_[^/]*/g, `/${UNKNOWN_PART}`);
      out.mount({ router: "default(0)", on: `*autoload:${dir}`, prefix, unsure: true });
    }
  },
};
