export default { test: { globalSetup: "src/set-up-wine.ts", testTimeout: 180_000, hookTimeout: 180_000 } };
