// What `project-map view` and its page need. It is not among the package's exports, so its shapes may change.
export type * from "./view/data.js";
export type * from "./view/entry-data.js";
export type * from "./view/overlay-data.js";
export { view } from "./view/view.js";
