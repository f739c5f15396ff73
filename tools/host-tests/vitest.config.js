export default {
  test: {
    include: ["test/*.test.ts"],
    globalSetup: "src/install-programs.ts",
    testTimeout: 300_000,
    fileParallelism: false,
  },
};
