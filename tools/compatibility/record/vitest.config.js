import shared from "../../tooling/vitest.shared.js";
import { SETTINGS } from "../vitest.config.js";

export default { test: { ...shared.test, ...SETTINGS, include: ["record/record.ts"] } };
