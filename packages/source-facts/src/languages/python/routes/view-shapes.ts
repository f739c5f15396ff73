// What the link step must know of classes that are views, view sets, their mixins or routers.
import { type ActionFact, UNKNOWN_PART } from "@project-map/core-model";
import type { Annotated } from "../../../routes/annotated.js";
import { type Code, dottedName, literalOf, writtenOption } from "../../../routes/code.js";
import type { Framework } from "../../../routes/framework.js";
import { pathIn } from "../../../routes/paths.js";
import { djangoSettings } from "./django-settings.js";
import { fromRegExp } from "./reg-exp.js";

const ATTRIBUTE =
  /^(lookup_(field|url_kwarg)|http_method_names|methods|(self\.)?(routes|trailing_slash)|changes routes|mapping)$/;

function textsOf(code: Code): string[] {
  return (code.kind === "list" ? code.items : [code]).map((item) => {
    const isLiteral = item.kind === "join" ? item.items.length === 0 : item.kind === "text";
    return isLiteral ? pathIn(item) : (dottedName(item)?.match(/^(True|False|None)$/)?.[0] ?? UNKNOWN_PART);
  });
}

/** The methods that `@action` marks, and those that `@name.mapping.delete` puts at the same URL. */
function actionsIn(methods: readonly Annotated[]): ActionFact[] {
  const actions = new Map<string, ActionFact>();
  for (const { name: method, annotations } of methods) {
    for (const { name, args, named } of annotations) {
      const [first = "", , verb] = name.split(".");
      const shared = actions.get(first);
      if (verb && shared) actions.set(method, { ...shared, method, verbs: [verb] });
      if (verb) continue;
      const [verbs, detail, path] = ["methods", "detail", "url_path"].map(
        (key, at) => args[at] ?? writtenOption(named, key),
      );
      const isKnown = /^(True|False)$/.test(dottedName(detail) ?? "");
      const own = path ? fromRegExp(literalOf(path) ?? UNKNOWN_PART) : method;
      actions.set(method, {
        method,
        verbs: verbs ? textsOf(verbs).map((one) => one.toLowerCase()) : ["get"],
        path: isKnown ? own : `${UNKNOWN_PART}/${own}`,
        isDetail: dottedName(detail) === "True",
      });
    }
  }
  return [...actions.values()];
}

export const viewShapes: Framework = {
  signal:
    /ViewSet|ModelMixin|MethodView|\bflask|Router\)|Blueprint\)|Resource\)|@action\(|lookup_field|http_method_names|def (?:list|create|retrieve|(?:partial_)?update|destroy)\(\s*self,\s*request| if \w+ else (?:''|"")$/m,
  // The last sign is that of a function which a setting may pass through. Such a file need not be traced.
  uses: [djangoSettings],
  read(source, out) {
    for (const { name, bases, methods, fields = new Map<string, Code>() } of source.annotated()) {
      const values = [...fields].flatMap(([key, value]) => (ATTRIBUTE.test(key) ? [[key, textsOf(value)]] : []));
      const actions = actionsIn(methods);
      out.shapes.set(name, {
        ...(bases.length > 0 && { bases }),
        ...(methods.length > 0 && { methods: methods.map((method) => method.name) }),
        ...(values.length > 0 && { values: Object.fromEntries(values) }),
        ...(actions.length > 0 && { actions }),
      });
      // A router's class may give each instance a prefix.
      const prefix = fields.get("prefix") ?? fields.get("url_prefix");
      if (prefix && !/^(«None»)?$/.test(pathIn(prefix))) out.constants.set(`${name}()`, `/${UNKNOWN_PART}`);
    }
  },
};
