import { withSuites } from "../../tools/tooling/vitest.suites.js";

export default withSuites({ globalSetup: "test/support/install-hosts.ts" });
