import { nameOf, singularOf, UNKNOWN_PART } from "@project-map/core-model";
import {
  allLiteralsOf,
  type CallCode,
  type Code,
  literalOf,
  literalsOf,
  methodOf,
  NOTHING,
  writtenOption,
} from "../../../routes/code.js";
import type { RouteCollector } from "../../../routes/collector.js";
import { constantPart, segment } from "../../../routes/paths.js";
import { handlerOf } from "./chains.js";

/** The name of the constant that `Route::resourceVerbs` gives the last step of a form's URL. */
export function formStep(action: string): string {
  return `*laravel-step:${action}`;
}

const ACTIONS = [
  ["index", "get", false],
  ["create", "get", false],
  ["store", "post", false],
  ["show", "get", true],
  ["edit", "get", true],
  ["update", "put patch", true],
  ["destroy", "delete", true],
] as const;

export interface Resource {
  readonly name: string;
  readonly controller: Code | undefined;
  /** The array of options that the first call was given. */
  readonly options: Code | undefined;
  /** The call that declares it, and those that follow. */
  readonly chain: readonly CallCode[];
}

export function addResource({ name, controller, options, chain }: Resource, on: string, out: RouteCollector): void {
  const [call] = chain;
  if (!call) return;
  const linkOf = (key: string): readonly Code[] | undefined => chain.find((link) => methodOf(link) === key)?.args;
  const optionOf = (key: string): readonly Code[] | undefined => {
    const isEmpty = !options || (options.kind === "list" && options.items.length === 0);
    const given = options?.kind === "table" ? writtenOption(options.fields, key) : isEmpty ? undefined : NOTHING;
    return linkOf(key) ?? (given && [given]);
  };
  const [only, except] = [optionOf("only"), optionOf("except")];
  const [renamed] = optionOf("parameters") ?? [];
  const [renamedPart, ownName] = linkOf("parameter")?.map(literalOf) ?? [];
  const parameterOf = (part: string): string => {
    const given =
      part === renamedPart ? ownName : literalOf(renamed?.kind === "table" ? renamed.fields.get(part) : undefined);
    return `{${given ?? singularOf(nameOf(part)).replaceAll("-", "_")}}`;
  };
  const parts = name.split(".");
  const own = parts.pop() ?? UNKNOWN_PART;
  const parents = parts.map((part) => `/${part}/${parameterOf(part)}`).join("");
  const [owner, { line }] = [handlerOf(controller), call];
  if (![...(only ?? []), ...(except ?? [])].every(allLiteralsOf)) {
    out.unread({ on, path: segment(`${parents}/${own}`), handler: owner, line });
    return;
  }
  const isSingleton = /ingletons?$/.test(methodOf(call));
  const singular = [
    "show",
    "edit",
    "update",
    ...(optionOf("creatable") ? ["create", "store", "destroy"] : []),
    ...(optionOf("destroyable") ? ["destroy"] : []),
  ];
  for (const [action, verbs, isMember] of ACTIONS) {
    const isForm = action === "create" || action === "edit";
    // In an API's resource, `only` replaces the list of actions, and so may bring a form back.
    if ((isForm && methodOf(call).startsWith("api") && !only) || (isSingleton && !singular.includes(action))) continue;
    if (except?.flatMap(literalsOf).includes(action) || only?.flatMap(literalsOf).includes(action) === false) continue;
    const item = isMember && !isSingleton ? `/${parameterOf(own)}` : "";
    const base = optionOf("shallow") && item ? "" : parents;
    const path = segment(`${base}/${own}${item}${isForm ? `/${constantPart(formStep(action), action)}` : ""}`);
    out.route(verbs.split(" "), { on, path, handler: `${owner}.${action}`, line });
  }
}
