import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { parse } from "node:path";
import { fileURLToPath } from "node:url";
import type { SourceFile } from "@project-map/source-facts";
import { atExit } from "../base/at-exit.js";
import type { Job, ResultOf } from "./jobs.js";

export const NO_WASM_OPTIMISER = "--liftoff-only";
/** Node 20 has no middle tier, and optimises so eagerly that a third of a parser's time goes into compiling. */
const PATIENT_OPTIMISER = process.versions.v8.startsWith("11.") ? ["--interrupt-budget=1000000"] : [];
/** Long enough to serve a run of an agent's edits; after it the grammars' memory is given back. */
const IDLE_MS = 120_000;

/** Only a build has the program, and an executable other than Node's may be the host application itself. */
export function findParserProgram(): string | undefined {
  const program = fileURLToPath(new URL("./extract-worker.js", import.meta.url));
  const isNode = /(^|[\\/])node(js)?[\d.-]*(\.exe)?$/i.test(process.execPath) && !process.versions.bun;
  return isNode && existsSync(program) ? program : undefined;
}

/** Parses in a child process, which starts on first use and never keeps its parent alive. */
export class ParserProcess {
  readonly #waiting = new Map<number, (result: unknown) => void>();
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;
  #nextId = 0;

  constructor(
    private readonly program: string,
    private readonly flags: readonly string[] = [],
  ) {}

  /** Undefined if the child could not be started or ended without an answer. */
  parse<Name extends Job>(job: Name, file: SourceFile): Promise<ResultOf<Name> | undefined> {
    clearTimeout(this.#idle);
    return new Promise((resolve) => {
      const id = this.#nextId++;
      this.#waiting.set(id, resolve as (result: unknown) => void);
      try {
        this.#child ??= this.#start();
        this.#child.ref();
        this.#child.channel?.ref();
        this.#child.send({ id, job, file });
      } catch {
        void this.stop();
      }
    });
  }

  /** Resolves once the child is gone. It has nothing to save, so it is simply killed. */
  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    clearTimeout(this.#idle);
    for (const resolve of this.#waiting.values()) resolve(undefined);
    this.#waiting.clear();
    // A child that never started has no id.
    if (child?.pid === undefined || !child.kill("SIGKILL")) return;
    child.ref();
    await new Promise((resolve) => child.once("exit", resolve));
  }

  #start(): ChildProcess {
    // The host's preloads and debugger port are not meant for the child, which opens no connection either.
    const { NODE_OPTIONS: _options, NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
    // Windows cannot remove a directory that a process runs in.
    const options = {
      cwd: parse(this.program).root,
      env,
      execArgv: [NO_WASM_OPTIMISER, ...PATIENT_OPTIMISER, ...this.flags],
      windowsHide: true,
    };
    const stdio = ["ignore", "ignore", "ignore", "ipc"] as const;
    const child = fork(this.program, { ...options, stdio: [...stdio], serialization: "advanced" });
    // In the middle of a parse, the child would not notice that its parent is gone.
    const forget = atExit(() => child.kill("SIGKILL"));
    const onEnd = (): void => {
      forget();
      if (this.#child === child) void this.stop();
    };
    return child
      .on("error", onEnd)
      .on("exit", onEnd)
      .on("message", ({ id, result }: { id: number; result: unknown }) => this.#answer(id, result));
  }

  #answer(id: number, result: unknown): void {
    this.#waiting.get(id)?.(result);
    if (!this.#waiting.delete(id) || this.#waiting.size > 0) return;
    this.#child?.unref();
    this.#child?.channel?.unref();
    this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
  }
}
