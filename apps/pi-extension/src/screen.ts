import type { CommonOptions, Progress } from "@project-map/core";
import type { SessionStatus } from "@project-map/core/host";
import type { Context } from "./pi.js";

const STATUS_KEY = "project-map";
/** Work that ends sooner shows no progress, so the status line does not flicker at every edit. */
const PROGRESS_INTERVAL_MS = 200;
/** Escape, as plain terminals and those with the kitty keyboard protocol send it. */
const ESCAPE_KEYS = new Set(["\u001b", "\u001b[27u", "\u001b[27;1u", "\u001b[27;1:1u"]);

const PHASES: Readonly<Record<Progress["phase"], string>> = {
  scan: "scanning",
  parse: "parsing",
  model: "describing",
  write: "writing",
  enrich: "enriching",
};

export function formatTokens(tokens: number): string {
  return tokens < 1000 ? `${tokens} tokens` : `${(tokens / 1000).toFixed(1)}k tokens`;
}

function summarise({ mode, maps, injectedTokens }: SessionStatus): string {
  if (maps === "broken") return "paused (/project-map status)";
  if (mode === "off") return "off";
  if (maps === "absent") return "none (/project-map init)";
  return injectedTokens > 0 ? `${mode}, ~${formatTokens(injectedTokens)}` : mode;
}

/** Everything that the user sees outside the conversation. */
export class Screen {
  #status: string | undefined;
  readonly #warned = new Set<string>();
  readonly #running = new Map<AbortController, Promise<unknown>>();

  /** Without an interface pi drops notifications, and stdout belongs to the answer. */
  tell(context: Context, text: string, level: "info" | "warning" | "error"): void {
    if (context.hasUI) context.ui.notify(text, level);
    else process.stderr.write(`${text}\n`);
  }

  warnOnce(context: Context, text: string): void {
    if (this.#warned.has(text)) return;
    this.#warned.add(text);
    this.tell(context, text.startsWith("project-map") ? text : `project-map: ${text}`, "warning");
  }

  show(context: Context, session: SessionStatus): void {
    const status = `map: ${summarise(session)}`;
    if (status !== this.#status) context.ui.setStatus(STATUS_KEY, status);
    this.#status = status;
  }

  /** Shows progress in the status line. Escape cancels, also when the agent is idle and pi has no signal to give. */
  async supervise<T>(
    context: Context,
    work: (options: CommonOptions) => Promise<T>,
    signal = context.signal,
  ): Promise<T> {
    const { ui, cwd } = context;
    const controller = new AbortController();
    const stopListening = ui.onTerminalInput((key) => {
      if (ESCAPE_KEYS.has(key)) controller.abort(new Error("Cancelled."));
    });
    let doing = "waiting";
    const onProgress = ({ phase, done, total }: Progress): void => {
      doing = total > 0 ? `${PHASES[phase]} ${done}/${total}` : PHASES[phase];
    };
    let isShown = false;
    const ticker = setInterval(() => {
      isShown = true;
      ui.setStatus(STATUS_KEY, `map: ${doing} (Esc cancels)`);
    }, PROGRESS_INTERVAL_MS);
    const result = work({ cwd, onProgress, signal: AbortSignal.any([controller.signal, ...(signal ? [signal] : [])]) });
    this.#running.set(controller, result);
    try {
      return await result;
    } finally {
      this.#running.delete(controller);
      stopListening();
      clearInterval(ticker);
      if (isShown) ui.setStatus(STATUS_KEY, this.#status);
    }
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  async whenIdle(): Promise<void> {
    await Promise.allSettled(this.#running.values());
  }

  /** Resolves once the work has let go of its lock. Returns whether there was any. */
  async cancelAll(): Promise<boolean> {
    const running = [...this.#running.keys()];
    for (const controller of running) controller.abort(new Error("Cancelled."));
    await this.whenIdle();
    return running.length > 0;
  }
}
