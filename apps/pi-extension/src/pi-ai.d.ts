/** Supplied by the older line of pi. */
declare module "@mariozechner/pi-ai" {
  export const completeSimple: import("./pi.js").Complete;
}
