/** Supplied by the older line of pi. */
declare module "@mariozechner/pi-ai" {
  export const completeSimple: import("./pi.js").Complete;
}

/** Supplied by both lines. */
declare module "@mariozechner/pi-coding-agent" {
  export const VERSION: string;
}
