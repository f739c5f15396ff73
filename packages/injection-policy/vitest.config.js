import { withSuites } from "../../tools/tooling/vitest.suites.js";

export default withSuites();
