import type * as t from "@babel/types";
import type { TermId } from "../../../occurrences/terms.js";
import { nameIn } from "../syntax/script.js";
import { readTypeArguments } from "./annotations.js";
import { readLazyDefault, readModule } from "./modules.js";
import { endOf, startOf, type Walk } from "./walk.js";

type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression | t.TaggedTemplateExpression;

/** Functions that take `() => import("x")` and stand for that module's default export. */
const LAZY_LOADER = /(?:^|\.)(?:lazy\w*|dynamic|loadable|defineAsyncComponent)$/;

function readCallee(walk: Walk, node: t.Node): TermId {
  const callee = walk.expression(node);
  return node.type === "Super" ? walk.name({ name: "constructor", at: startOf(node) }, "call", callee) : callee;
}

export function readCall(walk: Walk, node: Call): TermId {
  const { terms } = walk;
  const isTagged = node.type === "TaggedTemplateExpression";
  const [target, given] = isTagged ? [node.tag, [node.quasi]] : [node.callee, node.arguments];
  const module = readModule(walk, node);
  if (module !== undefined) return target.type === "Import" ? terms.add({ kind: "promised", of: module }) : module;
  const callee = readCallee(walk, target);
  const [first] = given;
  const isLoader = first?.type === "ArrowFunctionExpression" && LAZY_LOADER.test(nameIn(target) ?? "");
  const loaded = isLoader ? readLazyDefault(walk, first) : undefined;
  const call = terms.add({
    kind: "call",
    at: startOf(node),
    end: endOf(node),
    callee,
    arguments: given.map((each) => (each === first && loaded !== undefined ? terms.unknown : walk.expression(each))),
    typeArguments: readTypeArguments(walk, node),
    isNew: node.type === "NewExpression" || undefined,
  });
  return loaded ?? call;
}
