// Stored code saves a third of a `patch`. Node's own compile cache is missing from version 20, and in 24 a `patch`
// takes a fifth longer with it than with this.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const DIGEST_BYTES = 20;
const OPENING = Buffer.from("(function(module,require,__filename){");
const CLOSING = Buffer.from("\n})");

interface Compiled {
  readonly name: string;
  readonly source: Buffer;
  readonly script: Script;
}

/** V8 matches stored code to its source by length alone, and crashes on damaged code, so we check both by hash. */
function digestOf(source: Buffer, code: Buffer): Buffer {
  return createHash("sha1").update(source).update(code).digest();
}

function readCode(path: string, source: Buffer): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const code = stored.subarray(DIGEST_BYTES);
    return digestOf(source, code).equals(stored.subarray(0, DIGEST_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

function saveCode(cacheDir: string, unsaved: readonly Compiled[]): void {
  try {
    for (const { name, source, script } of unsaved) {
      mkdirSync(cacheDir, { recursive: true });
      const [code, draft] = [script.createCachedData(), join(cacheDir, `${name}.${process.pid}`)];
      writeFileSync(draft, Buffer.concat([digestOf(source, code), code]));
      renameSync(draft, join(cacheDir, name));
    }
  } catch {
    // In a read-only install, every run compiles.
  }
}

/**
 * A `require` for the CommonJS chunks in `dir`. It keeps their compiled code in `cacheDir`. That code is run, so the
 * folder must be no more writable than the chunks are. It is saved at exit, when it includes each function that has run.
 */
export function createChunkLoader(dir: string, cacheDir: string): (specifier: string) => unknown {
  const modules = new Map<string, { exports: unknown }>();
  const unsaved: Compiled[] = [];
  process.once("exit", () => saveCode(cacheDir, unsaved));

  return function load(specifier) {
    if (!specifier.startsWith("./")) return require(specifier);
    const name = specifier.slice(2);
    const known = modules.get(name);
    if (known) return known.exports;
    const filename = join(dir, name);
    const source = readFileSync(filename);
    const cachedData = readCode(join(cacheDir, name), source);
    const script = new Script(Buffer.concat([OPENING, source, CLOSING]).toString(), { filename, cachedData });
    if (!cachedData || script.cachedDataRejected) unsaved.push({ name, source, script });
    const module = { exports: {} };
    modules.set(name, module);
    script.runInThisContext()(module, load, filename);
    return module.exports;
  };
}
