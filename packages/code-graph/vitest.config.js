export { default } from "../../tools/tooling/vitest.shared.js";
