import { fileURLToPath } from "node:url";

/** Where the pinned hosts are installed. No other copy of a host is ever run. */
export const PROGRAMS = fileURLToPath(new URL("../programs", import.meta.url));

/** What the model does in one reply. Paths are relative to the project. */
export type Action =
  | { readonly say: string }
  | { readonly read: string }
  /** `from` and `to` are whole lines. */
  | { readonly edit: string; readonly from: string; readonly to: string }
  | { readonly shell: string }
  /** A tool of our MCP server, such as `project_map_context`. */
  | { readonly mcp: string; readonly input: object }
  /** Any tool, by the host's own name for it. Only Codex has namespaces. */
  | { readonly tool: string; readonly input: object; readonly namespace?: string };

export type Step = Action & {
  /**
   * Reports a full context window, so that the host compacts before its next request. Gemini CLI summarises only
   * earlier prompts, so there it takes effect only in a resumed conversation.
   */
  readonly compact?: boolean;
  /** Runs when the request arrives: the moment to look at the disk, or for someone else to change a file. */
  readonly meanwhile?: () => unknown;
};

export interface Message {
  /** `tool` is a tool's result. Codex's developer messages count as `system`. */
  readonly role: "system" | "user" | "assistant" | "tool";
  readonly text: string;
}

/** One request, as the model received it. */
export interface Received {
  readonly messages: readonly Message[];
  /** The names of the tools that the model was shown. */
  readonly tools: readonly string[];
}

export interface Place {
  readonly home: string;
  readonly project: string;
  /** The scripted model, without a path. */
  readonly url: string;
}

export interface Launch {
  readonly command: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** All that differs between hosts. `Body` is a request in the host's wire format. */
export interface Driver<Body = never> {
  /** As `project-map install` takes it. */
  readonly name: string;
  /** Points the host at the model. It sets up nothing of project-map, which is left to `install`. */
  launch(place: Place, prompt: string, resume: boolean): Launch;
  parse(body: Body): Received;
  /** The server-sent events of one reply. `isFull` reports a size that makes the host compact. */
  reply(action: Action, id: string, isFull: boolean): readonly (object | string)[];
}
