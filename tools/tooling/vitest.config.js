import { withSuites } from "./vitest.suites.js";

export default withSuites();
