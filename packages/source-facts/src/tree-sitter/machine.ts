import type { Language, Parser, Query } from "web-tree-sitter";
import { NoMemoryError } from "./no-memory-error.js";

const PAGE = 65_536;
/** The least that the runtime accepts. */
const INITIAL_PAGES = 512;
/** 512 MB. Some ambiguous input takes quadratic memory within a single step, where no work can be counted. */
const MAX_PAGES = 8192;
/** Far larger than any gap that compiling a query leaves in the heap. */
const LARGE_BLOCK = 256 * PAGE;

interface Allocator {
  calloc(count: number, size: number): number;
  malloc(size: number): number;
  free(address: number): void;
}

interface Imports {
  readonly env: { readonly __stack_pointer: { value: number }; calloc?: Allocator["calloc"] };
}

/** The little of the WebAssembly API that is needed here; its full types come only with the DOM's. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => { exports: Allocator };
  Memory: new (limits: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

/** The one WebAssembly instance that web-tree-sitter keeps for the whole process, and cannot start again. */
export interface Machine {
  link(grammar: Uint8Array): Promise<Language>;
  compile(language: Language, query: string): Query;
  createParser(language: Language): Parser;
  /** Returns the memory to its state after the last link or compilation, undoing whatever a trap left. No tree may be alive. */
  reset(): void;
}

function reserveMemory(): { buffer: ArrayBuffer } {
  try {
    return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAX_PAGES });
  } catch (cause) {
    throw new NoMemoryError("The memory for the grammars could not be reserved.", { cause });
  }
}

export async function startMachine(bytes: Uint8Array): Promise<Machine> {
  const [library, module] = await Promise.all([import("web-tree-sitter"), WebAssembly.compile(bytes)]);
  const memory = reserveMemory();
  // Stays unset if the host program started the library first. Its memory is then not ours to reset.
  let own: { readonly allocator: Allocator; readonly stack: { value: number } } | undefined;
  await library.Parser.init({
    wasmMemory: memory,
    printErr: () => {},
    instantiateWasm(imports: Imports, done: (...made: object[]) => void) {
      const instance = new WebAssembly.Instance(module, imports);
      own = { allocator: instance.exports, stack: imports.env.__stack_pointer };
      // Swift's scanner asks for zero copies of its state, and would start from whatever an earlier file left there.
      imports.env.calloc = (count, size) => instance.exports.calloc(Math.max(count, 1), size);
      done(instance, module);
    },
  } as object);

  const save = (): (() => void) => {
    if (!own) return () => {};
    const { allocator, stack } = own;
    // Only grammars and their queries are on the heap, so a large block lands just past its end.
    const end = allocator.malloc(LARGE_BLOCK);
    allocator.free(end);
    const image = new Uint8Array(memory.buffer.slice(0, end + PAGE));
    const stackTop = stack.value;
    return () => {
      new Uint8Array(memory.buffer).set(image);
      stack.value = stackTop;
    };
  };
  let restore = save();

  /** What `make` puts on the heap outlasts a reset. */
  const keep = <Made>(make: () => Made): Made => {
    restore();
    const made = make();
    restore = save();
    return made;
  };

  return {
    async link(grammar) {
      const compiled = await WebAssembly.compile(grammar);
      return keep(() => library.Language.loadSync(compiled));
    },
    compile: (language, source) => keep(() => new library.Query(language, source)),
    createParser: (language) => new library.Parser().setLanguage(language),
    reset: () => restore(),
  };
}
