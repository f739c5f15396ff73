export { findHandler, findRoutesOf, placeOfHandler } from "./handlers.js";
export { findLeads } from "./requests/lead.js";
export { type FoundRequest, findRequestsIn } from "./requests/requests-in.js";
export { searchRequests } from "./requests/requests-to.js";
export { findUnserved, type Unserved } from "./requests/unserved.js";
export { wordsOf } from "./route-patterns.js";
export { findServing } from "./serving.js";
export { parseUrl, type Url } from "./url.js";
export { withHandlers } from "./with-handlers.js";
