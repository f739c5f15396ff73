import { type CallCode, type Code, dottedName, type FunctionCode, methodOf, type Parameter, SPREAD } from "./code.js";
import type { RouteCollector } from "./collector.js";
import type { Framework, RouteSource, Tracer } from "./framework.js";
import { nameHandler } from "./handler-name.js";
import { Scope } from "./scope.js";
import { type Call, type FunctionValue, pathOf, referenceTo, routerValue, UNKNOWN, type Value } from "./values.js";

/** Loops over literal lists are unrolled until this many expressions have been traced. */
const MAX_STEPS = 200_000;
/** Sums are cut off here, since a few lines that each double the last would fill the memory. */
const MAX_LENGTH = 2000;

/** Where a piece of code stands. */
interface Place {
  readonly scope: Scope<Value>;
  /** What a `return` returns from. */
  readonly function?: string;
  readonly owner?: string;
  readonly isConditional?: boolean;
}

/**
 * Follows routers and strings through a file's variables, and shows each call to the frameworks. Nothing is run: every
 * statement is read once, on both sides of a condition, and a function is read whether or not it is called.
 */
export class FileTracer implements Tracer {
  readonly globals = new Scope<Value>();
  readonly #unread = new Set<FunctionValue>();
  #steps = 0;
  #functions = 0;

  constructor(
    readonly source: RouteSource,
    private readonly frameworks: readonly Framework[],
    readonly out: RouteCollector,
  ) {}

  run(): void {
    this.#traceAll(this.source.code(), { scope: this.globals });
    // Bodies come last, since they see variables that are set further down.
    for (const value of this.#unread) this.enter(value);
    for (const framework of this.frameworks) framework.finish?.(this);
    for (const [name, value] of this.globals.own) this.#export(name, value);
  }

  step(): boolean {
    return this.#steps++ < MAX_STEPS;
  }

  enter(value: FunctionValue, router?: string): void {
    if (!this.#unread.delete(value)) return;
    const { name, code } = value;
    const scope = new Scope(value.scope);
    if (code.self) scope.own.set(code.self, { kind: "name", name: name.replace(/\.\w+$/, ""), isInstance: true });
    for (const [at, parameter] of code.parameters.entries()) {
      const given = (at === 0 && router) || this.#routerFor(parameter, scope);
      if (given) this.out.names.set(`${name}(${at})`, given);
      const other: Value = { kind: "unknown", type: parameter.type, parameter: `${name}(${at})` };
      scope.own.set(parameter.name, given ? routerValue(given) : other);
    }
    this.#traceAll(code.items, { scope, function: name });
  }

  #routerFor(parameter: Parameter, scope: Scope<Value>): string | undefined {
    const usual = parameter.default && this.#trace(parameter.default, { scope });
    if (usual?.kind === "router") return usual.name;
    if (this.frameworks.some((framework) => framework.isApplication?.(parameter))) return this.out.application();
    return this.isRouter(parameter) ? this.out.router() : undefined;
  }

  isRouter(parameter: Parameter): boolean {
    return this.frameworks.some((framework) => framework.isRouter?.(parameter));
  }

  pass(router: string, callback: Value | undefined): void {
    if (callback?.kind === "function" && this.#unread.has(callback)) this.enter(callback, router);
    else if (callback?.kind === "function" || callback?.kind === "name") {
      this.out.mount({ router: `${callback.name}(0)`, on: router, prefix: "" });
    }
  }

  #export(name: string, value: Value): void {
    if (value.kind === "table") {
      for (const [key, field] of value.fields) {
        if (field.kind !== "table") this.#export(name === "default" ? key : `${name}.${key}`, field);
      }
    } else if ("name" in value && value.name !== name) this.out.names.set(name, referenceTo(value) ?? value.name);
  }

  #traceAll(items: readonly Code[], place: Place): Value[] {
    return items.map((item) => this.#trace(item, place));
  }

  #trace(code: Code, place: Place): Value {
    this.#steps++;
    switch (code.kind) {
      case "text":
        return code;
      case "name":
        return place.scope.get(code.name) ?? code;
      case "member":
        return this.#memberOf(this.#trace(code.object, place), code.name);
      case "join":
        return join(this.#traceAll(code.items, place));
      case "list":
        return { kind: "list", items: this.#traceAll(code.items, place) };
      case "table": {
        const fields = this.#traceFields(code.fields, place);
        for (const framework of this.frameworks) framework.table?.(fields, this);
        return { kind: "table", fields };
      }
      case "call":
        return this.#call(code, place);
      case "function":
        return this.#define(code, place);
      case "assign":
        return this.#assign(code.name, this.#trace(code.value, place), code.declares === true, place);
      case "return": {
        const result = referenceTo(this.#trace(code.value, place));
        if (result && /^#|\)$/.test(result)) this.out.names.set(`${place.function}()`, result);
        return UNKNOWN;
      }
      default:
        this.#traceBody(code, place);
        return UNKNOWN;
    }
  }

  #traceBody(code: Extract<Code, { kind: "class" | "each" | "branch" | "block" | "other" }>, place: Place): void {
    const inner = (name?: string, value: Value = UNKNOWN): Place => {
      const scope = new Scope(place.scope);
      if (name) scope.own.set(name, value);
      return { ...place, scope };
    };
    if (code.kind === "class") {
      this.#decorate(code.decorators, place, { name: code.name, isClass: true });
      const self: Value = { kind: "name", name: code.name, isInstance: true };
      this.#traceAll(code.items, { ...inner(code.self, self), owner: code.name });
    } else if (code.kind === "each") {
      const list = this.#trace(code.list, place);
      const items = list.kind === "list" && this.step() ? list.items : [UNKNOWN];
      for (const item of items) this.#traceAll(code.items, inner(code.name, item));
    } else if (code.kind === "block") this.#traceAll(code.items, inner());
    else this.#traceAll(code.items, code.kind === "branch" ? { ...place, isConditional: true } : place);
  }

  #traceFields(fields: CallCode["named"], place: Place): Map<string, Value> {
    return new Map(
      [...(fields ?? [])].flatMap(([key, field]): [string, Value][] => {
        const value = this.#trace(field, place);
        return key.startsWith(SPREAD) && value.kind === "table" ? [...value.fields] : [[key, value]];
      }),
    );
  }

  #memberOf(object: Value, key: string): Value {
    if (object.kind === "table") return object.fields.get(key) ?? UNKNOWN;
    // `router.urls` and `app.fetch` stand for the router.
    if (object.kind === "router") return object;
    if (object.kind !== "name" || object.name.length > MAX_LENGTH) return UNKNOWN;
    const name = `${object.name}.${key}`;
    return this.globals.get(name) ?? { kind: "name", name };
  }

  #assign(target: string, value: Value, declares: boolean, { scope, isConditional }: Place): Value {
    const [head = "", ...fields] = target.split(/(?<!\.)\./);
    if (fields.length > 0) {
      const owner = scope.get(head);
      if (owner?.kind === "name") this.globals.own.set([owner.name, ...fields].join("."), value);
      const [key = "", ...deeper] = fields;
      if (owner?.kind === "table" && deeper.length === 0) {
        const changed = new Map(owner.fields).set(key, isConditional && value.kind === "text" ? UNKNOWN : value);
        scope.holderOf(head)?.own.set(head, { kind: "table", fields: changed });
      }
      return value;
    }
    const holder = (declares ? undefined : scope.holderOf(target)) ?? scope;
    const earlier = holder.own.get(target);
    // A router that a condition may replace with something else, as for maintenance, is still the one that serves.
    if (isConditional && !declares && earlier?.kind === "router" && value.kind === "name") return value;
    const isDoubtful = isConditional && !declares && earlier?.kind === "text";
    // An empty prefix that a setting may replace is the default deployment. Any other text that may change is unknown.
    if (!isDoubtful) holder.own.set(target, value);
    else if (earlier.text !== "") holder.own.set(target, UNKNOWN);
    return value;
  }

  #define(code: FunctionCode, place: Place): Value {
    const declared = code.name && (place.owner ? `${place.owner}.${code.name}` : code.name);
    const name = declared && !place.function ? declared : `function${this.#functions++}`;
    const value: FunctionValue = { kind: "function", name, code, scope: place.scope };
    if (declared) (place.owner ? this.globals : place.scope).own.set(declared, value);
    this.#unread.add(value);
    if (declared) this.#decorate(code.decorators, place, { name: declared, isClass: false });
    return value;
  }

  #decorate(decorators: readonly Code[] = [], place: Place, target: Call["decorates"]): void {
    for (const decorator of decorators) if (decorator.kind === "call") this.#call(decorator, place, target);
  }

  #call(code: CallCode, place: Place, decorates?: Call["decorates"]): Value {
    const method = methodOf(code);
    const receiver = code.callee.kind === "member" ? this.#trace(code.callee.object, place) : undefined;
    const target = receiver ? this.#memberOf(receiver, method) : this.#trace(code.callee, place);
    const callee = target.kind === "name" || target.kind === "function" ? target.name : "";
    const args = this.#traceAll(code.args, place);
    const named = this.#traceFields(code.named, place);
    const call: Call = {
      receiver,
      method,
      callee,
      args,
      named,
      written: code.args,
      writtenNamed: code.named ?? new Map(),
      decorates,
      handlerIn: (written) => nameHandler(written, place.scope),
      line: code.line,
    };
    for (const framework of this.frameworks) {
      const result = framework.call?.(call, this);
      if (result) return result;
    }
    // Middleware and settings are chained on a router, and leave it as it was.
    if (receiver?.kind === "router") return receiver;
    if (receiver?.kind === "table" && /^(update|setdefault)$/.test(method) && code.callee.kind === "member") {
      this.#assign(`${dottedName(code.callee.object)}.${SPREAD}`, UNKNOWN, false, place);
    }
    if (!callee || callee.length > MAX_LENGTH) return UNKNOWN;
    for (const [at, argument] of args.entries()) {
      const on = referenceTo(argument);
      const mayBeRouter = on && (argument.kind === "router" || on.endsWith("()"));
      if (mayBeRouter) this.out.mount({ router: `${callee}(${at})`, on, prefix: "", unsure: true });
    }
    // A router that an instance is made with is often kept in the field of that name.
    for (const [key, field] of code.makes ? named : []) {
      if (field.kind === "router") this.globals.own.set(`${code.makes}.${key}`, field);
    }
    if (!code.makes) return { kind: "name", name: `${callee}()` };
    // An instance goes by the name of its type.
    return { kind: "name", name: code.makes, isInstance: true, madeBy: code.isGuess ? `${callee}()` : undefined };
  }
}

function join(values: readonly Value[]): Value {
  if (values.some(({ kind }) => kind === "list" || kind === "router" || kind === "routes")) {
    const items = values.flatMap((value) => (value.kind === "list" ? value.items : [value]));
    return items.length > MAX_LENGTH ? UNKNOWN : { kind: "list", items };
  }
  const text = values.map(pathOf).join("");
  return text.length > MAX_LENGTH ? UNKNOWN : { kind: "text", text };
}
