import shared from "../../tools/tooling/vitest.shared.js";

export default { ...shared, test: { ...shared.test, globalSetup: "test/support/install-hosts.ts" } };
