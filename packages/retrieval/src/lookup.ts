// How `refs` reads a URL or a name, for the view's page. All that this imports must run in a browser.
export { describeRoute } from "@project-map/core-model";
export type { PlacedRoute } from "./graph.js";
export { isModuleOf, parseName, withoutSign } from "./refs/written-name.js";
export { chooseServing, matchRead } from "./routes/match-routes.js";
export { parseUrl, type Url } from "./routes/url.js";
