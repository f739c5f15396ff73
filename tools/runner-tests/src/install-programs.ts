import { fileURLToPath } from "node:url";
import { installPinned } from "@project-map/test-support";

export const PROGRAMS = fileURLToPath(new URL("../programs", import.meta.url));

/** The runners are no workspace dependencies, so that each project under test finds them as a user's would. */
export default function installPrograms(): void {
  installPinned(PROGRAMS);
}
