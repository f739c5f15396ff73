/** One entry that `install` puts among a host's hooks. Its command is `project-map hook <host>`, then `args`. */
export interface Handler {
  /** The host's own name for the event. */
  readonly event: string;
  /** A regular expression for the names of tools. */
  readonly matcher?: string;
  readonly args?: readonly string[];
  /** Written beside `command` as they are, in the host's own units. */
  readonly fields: Readonly<Record<string, string | number>>;
}

/** Hosts would wait up to ten minutes. A hook gives up by itself before this. */
export const TIMEOUT_SECONDS = 30;
