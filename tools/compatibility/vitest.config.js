import shared from "../tooling/vitest.shared.js";

// Builds are loaded by Node itself, as a user's program would load them.
export default { test: { ...shared.test, server: { deps: { external: [/\/dist\//] } } } };
