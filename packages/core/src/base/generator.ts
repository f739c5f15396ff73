declare const __GENERATOR__: string | undefined;

/** Identifies the code that extracts facts and renders them. A cache from any other generator is discarded. */
export const GENERATOR: string = typeof __GENERATOR__ === "string" ? __GENERATOR__ : "source";
