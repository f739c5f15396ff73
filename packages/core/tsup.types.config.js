import config from "./tsup.config.js";

// The declarations take ten times as long as the code, so they are a task of their own that only their users wait for.
export default { ...config, dts: { ...config.dts, only: true } };
