// Puts each declaration of a file in its scope, and ties each bare name to the declaration that it can see.
import { countLeading } from "@project-map/core-model";
import { type Scope, ScopeTree, type Visible } from "./scope-tree.js";
import {
  type DeclarationTerm,
  holdsMembers,
  isTypeForm,
  type NameTerm,
  type Span,
  type Term,
  type TermId,
  type Writable,
} from "./terms.js";

type Declared = Writable<DeclarationTerm>;

export interface Placement {
  /** The offset from which a local can be named. Without it, that is its whole scope. */
  readonly from?: number | undefined;
  /** A part of its scope where it cannot be named, as what a comprehension loops over. */
  readonly hiddenIn?: Span | undefined;
  /** It is never a member, and the named functions and types within its scope cannot see it. */
  readonly isLocal?: boolean | undefined;
  /**
   * Where it can be named, if not in the block or type around it: in the whole `function` (JavaScript's `var`), only
   * within `itself` (a named function expression), or as a member of the nearest `type` (a promoted parameter).
   */
  readonly reach?: "function" | "itself" | "type" | undefined;
}

/**
 * Whether assigning to an unknown name declares it: a `member` of `self` alone, any name in the `function` where it is
 * assigned, or any name that is not `visible` from an outer scope. With `variable` it is as with `function`, but no
 * member is declared, and a parameter's type does not hold for what is assigned to it.
 */
export type Declaring = "member" | "function" | "visible" | "variable";

export interface Assignment {
  readonly target: TermId;
  readonly value: TermId;
  readonly type?: TermId | undefined;
  readonly declares?: Declaring | undefined;
  /** For the field that it may declare. */
  readonly head?: Span | undefined;
  readonly isPrivate?: DeclarationTerm["isPrivate"] | undefined;
  /** The end of the statement. */
  readonly end: number;
}

export interface Draft {
  readonly terms: Writable<Term>[];
  readonly scopes: Scope[];
  readonly placements: Map<TermId, Placement & { readonly scope?: Scope }>;
  readonly assignments: Assignment[];
  readonly returns: { readonly at: number; readonly value: TermId }[];
  readonly shared: { readonly at: number; readonly name: string }[];
  readonly annotations: { readonly at: number; readonly call: TermId }[];
}

/** More values than this say nothing about a variable's type. */
const MAX_VALUES = 12;
/** How many earlier namesakes in one scope are tried for one of the right sort. */
const MAX_NAMESAKES = 8;

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

class Binder {
  readonly #terms: Writable<Term>[];
  readonly #tree: ScopeTree;
  /** By a type's id and a member's name. */
  readonly #members = new Map<string, TermId>();

  constructor(private readonly draft: Draft) {
    this.#terms = draft.terms;
    this.#tree = new ScopeTree(draft.scopes);
  }

  bind(): void {
    const { placements, shared, assignments, returns } = this.draft;
    for (const id of this.#inOrder([...placements.keys()])) this.#place(id, placements.get(id) ?? {});
    for (const { at, name } of shared) {
      const scope = this.#bodyAround(this.#tree.at(at));
      scope.shared = (scope.shared ?? new Set()).add(name);
    }
    for (const assignment of assignments.toSorted((a, b) => a.end - b.end)) this.#assign(assignment);
    for (const { at, value } of returns) {
      const { inside } = this.#tree.at(at);
      if (inside !== undefined) this.#give(inside, value);
    }
    for (const term of this.#terms) {
      if (term.kind === "name") this.#bindName(term);
      else if (term.kind === "self" || term.kind === "super") term.inside ??= this.#tree.at(term.at).inside;
    }
    this.#attachAnnotations();
  }

  #declared(id: TermId): Declared {
    return this.#terms[id] as Declared;
  }

  #inOrder(ids: TermId[]): TermId[] {
    return ids.sort((a, b) => this.#declared(a).at - this.#declared(b).at);
  }

  #isType({ owner }: Scope): boolean {
    return owner !== undefined && holdsMembers(this.#declared(owner).form);
  }

  #climb(from: Scope, isWanted: (scope: Scope) => boolean): Scope {
    let scope = from;
    while (scope.parent && !isWanted(scope)) scope = scope.parent;
    return scope;
  }

  #bodyAround(scope: Scope): Scope {
    return this.#climb(scope, ({ owner }) => owner !== undefined);
  }

  #place(id: TermId, { from = 0, isLocal, reach, scope: own }: Placement & { readonly scope?: Scope }): void {
    const term = this.#declared(id);
    let scope = own?.parent ?? this.#tree.at(term.at);
    const isParameter = term.form === "parameter" || term.form === "type-parameter";
    if (reach === "type") scope = this.#climb(scope, (each) => this.#isType(each));
    else if (reach === "function" || isParameter) scope = this.#bodyAround(scope);
    term.inside = scope.inside;
    const holder = scope.owner === undefined ? undefined : this.#declared(scope.owner);
    if (holder && isParameter) {
      const list = term.form === "parameter" ? "parameters" : "typeParameters";
      if (!holder[list]?.push(id)) holder[list] = [id];
    }
    if (term.name === undefined) return;
    const isMember = holder && !isParameter && !isLocal && reach !== "itself" && this.#isType(scope);
    if (isMember) {
      term.isMember = true;
      if (term.form === "variable" && holder.form !== "module") term.form = "field";
      if (!holder.members?.push(id)) holder.members = [id];
      if (!this.#members.has(`${scope.owner} ${term.name}`)) this.#members.set(`${scope.owner} ${term.name}`, id);
      if (holder.form !== "module" && !term.isUnscoped) return;
      if (term.isUnscoped) scope = scope.parent ?? scope;
    }
    // A method that is declared outside its type cannot be named bare.
    if (term.owner !== undefined && term.form !== "alias") return;
    const home = reach === "itself" && own ? own : scope;
    home.names ??= new Map();
    append(home.names, term.name, { id, from: isLocal || (home.parent && !isMember) ? from : 0, isLocal });
  }

  #fits({ role, at }: NameTerm, { id }: Visible): boolean {
    const hidden = this.draft.placements.get(id)?.hiddenIn;
    if (hidden && hidden[0] <= at && at < hidden[1]) return false;
    const { form, isImport, isMacro } = this.#declared(id);
    if (isImport || role === "macro") return isImport === true || isMacro === true;
    // Where types are values, as in Python, a variable may hold one. That variable lies outside any function.
    if (role === "type") return isTypeForm(form) || (form === "variable" && this.#declared(id).inside === undefined);
    return true;
  }

  #lookUp(term: Writable<NameTerm>): TermId | undefined {
    let hasLeftNamed = false;
    for (let scope: Scope | undefined = this.#tree.at(term.at); scope; scope = scope.parent) {
      const seesLocals = !hasLeftNamed;
      hasLeftNamed ||= scope.owner !== undefined && this.#declared(scope.owner).name !== undefined;
      if (scope.narrowed?.name === term.name && term.role !== "write" && term.at < (scope.reassignedAt ?? scope.end))
        term.narrowed ??= scope.narrowed.type;
      const namesakes = scope.names?.get(term.name);
      if (!namesakes) continue;
      const count = countLeading(namesakes, ({ from }) => from <= term.at);
      const fitting = namesakes
        .slice(Math.max(0, count - MAX_NAMESAKES), count)
        .filter((one) => (seesLocals || !one.isLocal) && this.#fits(term, one));
      // TypeScript lets a value and a type share a name.
      const isOfRole = ({ id }: Visible): boolean =>
        term.role === "type"
          ? isTypeForm(this.#declared(id).form)
          : !/^(alias|interface)$/.test(this.#declared(id).form);
      const found = fitting.findLast(isOfRole) ?? fitting.at(-1);
      if (found) return found.id;
    }
    return undefined;
  }

  #bindName(term: Writable<NameTerm>): void {
    term.inside = this.#tree.at(term.at).inside;
    if (term.receiver === undefined && term.role !== "import" && term.role !== "label")
      term.binding = this.#lookUp(term);
  }

  #give(id: TermId, value: TermId): void {
    const term = this.#declared(id);
    term.values ??= [];
    if (term.values.length < MAX_VALUES) term.values.push(value);
    (this.#terms[value] as Writable<Term>).parent = id;
  }

  /** A method may have a name of its own for its object, as Python's first parameter is. */
  #isSelf(id: TermId): boolean {
    const term = this.#terms[id];
    const binding = term?.kind === "name" && term.receiver === undefined ? this.#lookUp({ ...term }) : undefined;
    const [value = id] =
      (binding !== undefined && this.draft.placements.has(binding) && this.#declared(binding).values) || [];
    return this.#terms[value]?.kind === "self";
  }

  #assign({ target, value, type, declares, head, isPrivate, end }: Assignment): void {
    const term = this.#terms[target];
    if (term?.kind !== "name") return;
    const around = this.#tree.at(term.at);
    const isOwn = term.receiver !== undefined && this.#isSelf(term.receiver);
    if (term.receiver !== undefined && !isOwn) return;
    for (let scope: Scope | undefined = around; scope && !isOwn; scope = scope.parent) {
      if (scope.narrowed?.name === term.name) scope.reassignedAt ??= end;
    }
    const home = isOwn ? this.#climb(around, (each) => this.#isType(each)) : this.#bodyAround(around);
    const isMember = this.#isType(home) && (isOwn || declares === "function");
    let known = isMember ? this.#members.get(`${home.owner} ${term.name}`) : undefined;
    if (!isMember && !isOwn) {
      const isLocal = (declares === "function" || declares === "variable") && !home.shared?.has(term.name);
      known = isLocal ? home.names?.get(term.name)?.at(-1)?.id : this.#lookUp(term);
      // A method of that name is no variable.
      if (declares === "visible" && known !== undefined && this.#declared(known).form === "function") known = undefined;
    }
    if (known !== undefined && declares === "variable" && this.#declared(known).form === "parameter") {
      const { name, at } = term;
      this.#terms[target] = {
        kind: "declaration",
        form: "variable",
        name,
        at,
        line: 0,
        start: at,
        end,
        values: [known],
      };
      this.#give(target, value);
      this.#place(target, { reach: "function", from: end });
      return;
    }
    if (known !== undefined) {
      const declared = this.#declared(known);
      declared.type ??= type;
      // Where variables have a fixed type, the first value decides it.
      const isOpen =
        declares !== undefined || (declared.values ?? []).every((id) => this.#terms[id]?.kind === "nothing");
      if (isOpen && declared.type === undefined && /^(variable|field)$/.test(declared.form)) this.#give(known, value);
      return;
    }
    if (
      !declares ||
      (isOwn ? !isMember || declares === "variable" : declares === "member" || home.shared?.has(term.name))
    )
      return;
    const { name, at } = term;
    this.#terms[target] = { kind: "declaration", form: "variable", name, at, line: 0, start: at, end, type };
    if (isMember) Object.assign(this.#declared(target), { head, isPrivate });
    this.#give(target, value);
    const isLocal = declares === "visible" && !isOwn;
    this.#place(target, { reach: isOwn ? "type" : "function", isLocal, from: isLocal ? at : 0 });
  }

  /** An annotation belongs to the first named declaration after it. */
  #attachAnnotations(): void {
    const { annotations, placements } = this.draft;
    if (annotations.length === 0) return;
    const isNamed = ({ name, form }: Declared): boolean => name !== undefined && form !== "type-parameter";
    const named = this.#inOrder([...placements.keys()].filter((id) => isNamed(this.#declared(id))));
    for (const { at, call } of annotations) {
      const id = named[countLeading(named, (each) => this.#declared(each).at < at)];
      if (id === undefined) continue;
      const term = this.#declared(id);
      if (!term.annotations?.push(call)) term.annotations = [call];
    }
  }
}

/** Fills in each term's `binding`, `inside` and `members`. Throws a `RangeError` if scopes are nested too deeply. */
export function bindNames(draft: Draft): void {
  new Binder(draft).bind();
}
