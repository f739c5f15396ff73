const INSTALL_TIMEOUT_MS = 600_000;

export default { test: { testTimeout: INSTALL_TIMEOUT_MS, hookTimeout: INSTALL_TIMEOUT_MS, fileParallelism: false } };
