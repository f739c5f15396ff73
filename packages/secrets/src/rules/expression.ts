// The strings that an expression may have as its value. It reads the operators and calls that most languages share, and
// stops at anything else, so it is safe to try on prose.
import { type Literal, matchAt, readLiteral } from "./string-literals.js";

const MAX_TERMS = 48;
/** A cast, a closure without parameters, the start of a workflow's expression, or a word that changes nothing. */
const PREFIX = /(?:<\w{1,32}>|\|_?\| |\$\{\{ ?|\(\) ?[-=]> ?|(?:new|await) ){0,3}/y;
const NAME = /(?:\[\])?[$@&!]?\w{1,64}/y;
const MEMBER = /(?:\??\.|::|->)\w{1,64}|#{1,8}|!(?!=)/y;
const OPERATOR = /\s{0,80}(?:\+|\|\||\?\?|\?:|\?(?=\s))\s{0,80}| (?:or|else|\.\.?|<>) /y;
const OTHERWISE = /\s{1,80}:\s{0,80}/y;
const CONDITION = / ?(?:[=!]==?|&&) ?| (?:if|and|in) /y;
const LABEL = /(?:\w{1,64}|"[^"\n]{1,64}"|'[^'\n]{1,64}') ?(?:=>|=(?!=)|:(?!:))\s{0,80}/y;
/** `"x" * 32` only fills the place. */
const REPEATED = / \* \d+|\.repeat(?=\()/y;
const SPACE = /\s{0,80}/y;
const COMMA = /\s{0,80},\s{0,80}/y;
const BEFORE_BLOCK = / ?(?=\{ ?["'])/y;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** Calls whose value is their first argument. */
const WRAPS =
  /^(?:\[\]byte|String(?:::from)?|Secret\w*(?:::new)?|Some|ref|use(?:State|Ref)|signal|writable|TEXT|_T|Field|Buffer\.from|Object\.freeze|Lazy\w*::new)$|(?:TextEncoder\(\)\.encode|UTF8\.GetBytes|\.unwrap_or\w*|\.(?:getO|o)rElse|\.default)$/;
/** Calls that make a stored password or a key of their first argument. */
const DERIVES =
  /\b(?:bcrypt(?:\w*\.hash\w*)?|hash_?password|\w*password_hash|make_password|Hash::make|crypt|md5|sha[12]|hmac\w*KeyFor)$/i;
/** Calls that look their first argument up, and fall back on the next. */
const LOOKS_UP = /\b(?:get|fetch|config|(?:get_?)?(?:env|property|ordefault))$/i;
/** Calls that take a user's name, and then the password. */
const LOGS_IN = /(?:Auth|Credentials?)$/;
const FALLBACK_LABEL = /^(?:default|fallback)/i;

interface Item {
  readonly label: string | undefined;
  readonly strings: Literal[];
}

export class Expression {
  #terms = 0;
  #depth = 0;

  /** With `isPlural`, the members of a list or a table count as values. */
  constructor(
    readonly text: string,
    public at: number,
    readonly isPlural: boolean,
  ) {}

  read(): Literal[] {
    const strings: Literal[] = [];
    let choices = 0;
    for (let isCondition = false; ; ) {
      const term = this.#readTerm();
      if (!term) return strings;
      const condition = this.#take(CONDITION);
      if (!isCondition && !condition?.includes("=")) strings.push(...term);
      isCondition = condition !== undefined;
      if (isCondition) continue;
      const operator = this.#take(OPERATOR) ?? (choices-- > 0 ? this.#take(OTHERWISE) : undefined);
      if (operator === undefined) return strings;
      if (operator.trim() === "?") choices++;
    }
  }

  /** Expressions between commas. */
  readItems(): Item[] {
    const items: Item[] = [];
    do items.push({ label: this.#take(LABEL), strings: this.read() });
    while (this.#terms < MAX_TERMS && this.#take(COMMA));
    return items;
  }

  #take(pattern: RegExp): string | undefined {
    const taken = matchAt(pattern, this.text, this.at)?.[0];
    this.at += taken?.length ?? 0;
    return taken;
  }

  #takeLiteral(): Literal | undefined {
    const literal = readLiteral(this.text, this.at);
    this.at = literal?.end ?? this.at;
    return literal;
  }

  /** From an opening bracket to its closing one, or as far as can be read. */
  #readBracketed(): Item[] {
    const closer = CLOSERS[this.text.charAt(this.at++)];
    this.#take(SPACE);
    this.#depth++;
    const items = this.readItems();
    this.#depth--;
    this.#take(SPACE);
    // Python and C join strings that follow each other.
    while (closer === ")" && this.#terms++ < MAX_TERMS) {
      const next = this.#takeLiteral();
      if (!next) break;
      items.at(-1)?.strings.push(next);
      this.#take(SPACE);
    }
    if (this.text.charAt(this.at) === closer) this.at++;
    return items;
  }

  #readGroup(): Literal[] {
    const opener = this.text.charAt(this.at);
    // What lies deeper in a table is settings.
    const isTable = this.isPlural && this.#depth === 0;
    const items = this.#readBracketed();
    const isOneValue = opener === "(" || (opener === "{" && items.length === 1 && !items[0]?.label);
    return isOneValue || isTable ? items.flatMap(({ strings }) => strings) : [];
  }

  #readArguments(callee: string): Literal[] {
    return this.#readBracketed().flatMap(({ label, strings }, position) => {
      if (label) return FALLBACK_LABEL.test(label) ? strings : [];
      const isValue =
        position === 0 ? WRAPS.test(callee) || DERIVES.test(callee) : LOOKS_UP.test(callee) || LOGS_IN.test(callee);
      return isValue ? strings : [];
    });
  }

  #readTerm(): Literal[] | undefined {
    if (this.#terms++ >= MAX_TERMS) return undefined;
    this.#take(PREFIX);
    const start = this.at;
    const literal = this.#takeLiteral();
    const strings = literal && !this.#take(REPEATED) ? [literal] : [];
    if (!literal && !this.#take(NAME)) {
      if (!CLOSERS[this.text.charAt(this.at)]) return undefined;
      strings.push(...this.#readGroup());
    }
    while (this.#terms < MAX_TERMS) {
      const next = this.text.charAt(this.at);
      if (next === "(") strings.push(...this.#readArguments(this.text.slice(start, this.at)));
      else if (next === "[") this.#readBracketed();
      else if (this.#take(BEFORE_BLOCK) !== undefined) strings.push(...this.#readGroup());
      else if (!this.#take(MEMBER)) break;
    }
    return strings;
  }
}
