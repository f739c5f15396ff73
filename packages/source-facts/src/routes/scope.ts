/** Variables by name, with those of the code around them. */
export class Scope<T> {
  readonly own = new Map<string, T>();

  constructor(private readonly outer?: Scope<T>) {}

  /** The innermost scope that has the variable. */
  holderOf(name: string): Scope<T> | undefined {
    return this.own.has(name) ? this : this.outer?.holderOf(name);
  }

  get(name: string): T | undefined {
    return this.holderOf(name)?.own.get(name);
  }
}
