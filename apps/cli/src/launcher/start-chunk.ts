import { join } from "node:path";
import { createChunkLoader } from "./load-chunks.js";

/** What `--liftoff-only` implies. V8 applies a flag's implications only at start-up. */
const NO_WASM_OPTIMISER = "--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering";
/** Node 20 has no middle tier, and optimises so eagerly that two fifths of a cold `init` go into compiling. */
const PATIENT_OPTIMISER = process.versions.v8.startsWith("11.") ? ["--interrupt-budget=1000000"] : [];
/** V8 compiles a regular expression to bytecode, and again to machine code at its second use. That is an eighth of a `patch`. */
const COMPILE_PATTERNS_ONCE = "--regexp-tier-up-ticks=0";

/** Node's precompiled modules are valid only under the flags that it started with, so these load before ours are set. */
const NEEDED_MODULES = ["child_process", "fs/promises", "timers/promises"];
/** Each of these commands runs different functions, so each has its own folder of compiled code. */
const FREQUENT_COMMAND = /^(hook|init|patch|validate|context|outline|refs|impact)$/;

/** Sets V8's process-wide flags, which core as a library may not do, and then loads an entry of the main build. */
export function startChunk(specifier: string): unknown {
  for (const name of NEEDED_MODULES) process.getBuiltinModule(name);
  const v8 = process.getBuiltinModule("node:v8");
  v8.setFlagsFromString([NO_WASM_OPTIMISER, COMPILE_PATTERNS_ONCE, ...PATIENT_OPTIMISER].join(" "));
  const command = process.argv.find((word) => FREQUENT_COMMAND.test(word)) ?? "other";
  return createChunkLoader(__dirname, join(__dirname, "../compiled", `${process.version}-${command}`))(specifier);
}
