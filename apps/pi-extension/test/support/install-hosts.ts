import { installPinned } from "@project-map/test-support";
import { ALL_LINES } from "./lines.js";

/** The hosts are no workspace dependencies: one refuses Node 20, and both would slow every install from git. */
export default function installHosts(): void {
  for (const { title, dir, node } of ALL_LINES) {
    if (!node) {
      console.log(`Not testing ${title}: set PROJECT_MAP_NODE24 to the path of a Node 24 binary.`);
      continue;
    }
    installPinned(dir);
    console.log(`Testing ${title} with ${node}`);
  }
}
