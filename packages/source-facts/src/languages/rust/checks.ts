import { dirOf, joinPath, stemOf } from "@project-map/core-model";
import { type Checks, refusesAny } from "../../checks.js";

export const checks: Checks = {
  refusesCalls: refusesAny,
  judgesNewCalls: true,
  unboundUnless: /\bfn \w+(<.*>)?\s*\((?![^,)]*\bself\b)/s,
  // What `derive` and the standard library's blanket implementations give.
  givenMembers:
    /^(new|default|clone|fmt|hash|cmp|partial_cmp|eq|ne|from|into|try_from|try_into|to_string|to_owned|as_ref|borrow|await|\d+)$/,
  isPredeclared: (name) => /^(Option|Result|Vec|String|Box|Some|None|Ok|Err|Default|Iterator|drop)$/.test(name),
  plainDerives: /^(Debug|Clone|Copy|(Partial)?(Eq|Ord)|Hash|Default|Serialize|Deserialize|[a-z]\w*|)$/,
  moduleOpeningNames: ["include", "include_proto"],
  abstractMark: /\btrait\b/,
  pathSeparator: "::",

  localImport({ specifier, names, bindings }, from) {
    // Only `mod cart;` needs a file. A `use` may start at an enum or an inline module.
    const name = names || !bindings?.[0]?.as ? undefined : /^self::(\w+)$/.exec(specifier)?.[1];
    const dirs = [dirOf(from), joinPath(dirOf(from), stemOf(from))];
    return name
      ? { paths: dirs.flatMap((dir) => [joinPath(dir, `${name}.rs`), joinPath(dir, `${name}/mod.rs`)]) }
      : undefined;
  },
};
