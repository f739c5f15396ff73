export { findHandler, parseUrl, placeOfHandler, type Url } from "./find-route.js";
export {
  type FoundRequest,
  findRequestsIn,
  findRequestsTo,
  findRoutesOf,
  findServing,
  withHandlers,
} from "./requests.js";
