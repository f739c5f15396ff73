import { withSuites } from "../tooling/vitest.suites.js";

// Builds are loaded by Node itself, as a user's program would load them.
export const SETTINGS = { server: { deps: { external: [/\/dist\//] } } };

export default withSuites(SETTINGS);
