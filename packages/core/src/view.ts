// What `project-map view` and its page need. It is not among the package's exports, so its shapes may change.
export type * from "./view/data.js";
export { view } from "./view/view.js";
