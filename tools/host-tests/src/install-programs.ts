import { installPinned } from "@project-map/test-support";
import { PROGRAMS } from "./driver.js";

/** The hosts are no workspace dependencies, because together they take a gigabyte. */
export default function installPrograms(): void {
  installPinned(PROGRAMS);
}
