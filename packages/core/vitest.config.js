import { withSuites } from "../../tools/tooling/vitest.suites.js";

// This package has half of all the work and finishes last, when the processor that vitest leaves free would be idle.
export default withSuites({ maxWorkers: "100%" });
