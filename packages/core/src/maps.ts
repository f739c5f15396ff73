// The verbs that the CLI runs after each edit. It is not published, and is apart so that they load no query's code.
export { reportInit, reportPatch, reportValidate } from "./host/report.js";
export { init } from "./verbs/init.js";
export { patch } from "./verbs/patch.js";
export { validate } from "./verbs/validate.js";
