import { withSuites } from "../tooling/vitest.suites.js";

export default withSuites();
