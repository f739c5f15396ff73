import type { SymbolFact } from "../facts.js";
import { tally } from "./counts.js";
import type { RankedFile } from "./rank-files.js";
import type { DirectoryModel } from "./types.js";

const MAX_SYMBOLS = 8;
const METHODS_PER_TYPE = 2;
const NOT_A_METHOD = /^(class|type|module|constant)$/;
/** A method that this many siblings have is what their framework asks of each: `build`, `perform`, `handle`. */
const STOCK_METHOD = 3;
const CONSTRUCTOR = /^(_|(initialize|constructor)$)/;
/** Accessors and housekeeping say less of a type than what it does. */
const ROUTINE_METHOD =
  /^([gsGS]et|[iI]s|[hH]as|[tT]o)[A-Z_]|^([dD]ispose|[cC]lose|String|[eE]quals|hashCode|[!-/:-@[-^|~]+)$/;

/** The public methods of a type, without its constructors and with accessors and operators last. */
export function publicMethodsOf({ facts }: RankedFile, type: string): SymbolFact[] {
  return facts.symbols
    .filter(({ owner, exported, kind }) => owner === type && exported && !NOT_A_METHOD.test(kind))
    .filter(({ name }) => name !== type && !CONSTRUCTOR.test(name))
    .sort((a, b) => Number(ROUTINE_METHOD.test(a.name)) - Number(ROUTINE_METHOD.test(b.name)));
}

export type IsStock = (key: string) => boolean;

/** Finds the methods, by name or by whatever else `keyOf` gives, that do not tell one file from its siblings. */
export function findStockMethods(files: readonly RankedFile[], keyOf: (method: SymbolFact) => string): IsStock {
  const keys = files.flatMap(({ facts }) => [...new Set(facts.symbols.filter(({ owner }) => owner).map(keyOf))]);
  const counts = new Map(tally(keys));
  return (key) => (counts.get(key) ?? 0) >= STOCK_METHOD;
}

/** A method's name and parameters, without a result that often only repeats its owner. */
function callOf({ signature }: SymbolFact): string {
  return signature.replace(/\)[^)]*$/, ")");
}

/** A file's symbols worth a signature: its best exports, and after the main type that type's first methods. */
function candidatesOf(file: RankedFile, isStock: IsStock): SymbolFact[] {
  const [main, ...rest] = file.exported.filter(({ kind }) => kind !== "reexport" && kind !== "module");
  if (!main) return [];
  const methods = publicMethodsOf(file, main.name)
    .filter((method) => !isStock(callOf(method)))
    .slice(0, METHODS_PER_TYPE);
  return [main, ...methods, ...rest.slice(0, MAX_SYMBOLS)];
}

function signatureOf({ owner, signature, name }: SymbolFact): string {
  const [, accessor = "", rest = ""] = /^([gs]et )?(.*)/s.exec(signature) ?? [];
  return owner && rest.startsWith(name) ? `${accessor}${owner}.${rest}` : signature;
}

/** The directory's main symbols. Those that a note `preferred` come first. */
export function rankSymbols(files: readonly RankedFile[], preferred: readonly string[]): DirectoryModel["symbols"] {
  const code = files.filter(({ isCode, bulk, isShell }) => isCode && !bulk && !isShell);
  const isStock = findStockMethods(code, callOf);
  const scored = code.slice(0, MAX_SYMBOLS).flatMap((file) =>
    candidatesOf(file, isStock).map((symbol, place) => ({
      file: file.name,
      symbol,
      // A bare name repeats what the file's line already says.
      score: file.weight + (symbol.signature.includes("(") ? 3 : 0) - place,
    })),
  );
  const chosen = preferred.flatMap((name) =>
    code.flatMap((file) =>
      file.facts.symbols
        .filter((symbol) => symbol.name === name)
        .slice(0, 1)
        .map((symbol) => ({ file: file.name, symbol })),
    ),
  );
  const limit = code[0]?.area === "product" ? Math.min(MAX_SYMBOLS, 3 + code.length) : 2;
  const first = new Map(chosen.slice(0, MAX_SYMBOLS).map(({ file, symbol }) => [symbol, file]));
  const others = scored.filter(({ symbol }) => !first.has(symbol));
  const best = new Set(others.toSorted((a, b) => b.score - a.score).slice(0, Math.max(0, limit - first.size)));
  // A file's symbols stay together, with a type before its methods.
  const kept = others.filter((one) => best.has(one)).map(({ file, symbol }) => [symbol, file] as const);
  return [...first, ...kept].map(([symbol, file]) => ({ file, signature: signatureOf(symbol) }));
}
