import { dirOf } from "@project-map/core-model";
import { sharedWithin } from "../../use-rules.js";

/** The files of a directory are one package, and see each other's names. A scope is that directory. */
export const visibility = sharedWithin(dirOf);
