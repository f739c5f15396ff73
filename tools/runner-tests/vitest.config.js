export default {
  test: {
    include: process.env.PROJECT_MAP_MORE_RUNNERS ? ["test/more/*.test.ts"] : ["test/*.test.ts"],
    globalSetup: "src/install-programs.ts",
    testTimeout: 600_000,
  },
};
