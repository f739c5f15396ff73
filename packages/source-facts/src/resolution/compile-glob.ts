import { memoise } from "@project-map/core-model";
import micromatch from "micromatch";

/** Compiling a glob takes far longer than matching it. Throws for one that is empty or too long. */
export const compileGlob: (glob: string) => (path: string) => boolean = memoise((glob) =>
  micromatch.matcher(glob, { dot: true }),
);
