// What the name of a call says about the URL that it is given.

const VERBS = "get|post|put|patch|delete|head|options";
export const VERB = new RegExp(`^(?:${VERBS})$`, "i");
/** `get`, `httpPost`, `$put`, `GetFromJsonAsync` and `postForEntity`, but not `getUser`. */
const VERB_CALL = new RegExp(
  `^(?:\\$|_|http_?|api_?|do_?)?(${VERBS}|del)_?(?:(?:as|from)?json|for(?:object|entity|location)|string|stream|bytearray|form|request|uri)?(?:async)?$`,
  "i",
);
/** A constant for a verb: `MethodGet`, `HTTP_POST`, `GET`. */
const VERB_NAME = new RegExp(`^(?:(?:http_?)?method_?|http_?)?(${VERBS})$`, "i");
/** Retrofit's `@GET`, Refit's `[Get]`, Feign's `@GetMapping` and Spring's `@GetExchange`. */
const VERB_ANNOTATION = new RegExp(`^(${VERBS})(?:Mapping|Exchange)?$`, "i");

/** Without options, these send a `GET`. */
export const FETCHES = /^(\$?fetch|ofetch|use(Lazy)?Fetch|useSWR|axios|ky|got|ajax|EventSource|WebSocket)$/;
/** These take their verb from an argument or an option. */
export const SENDS =
  /^(\$?(api|http)|_*(make|send|do|api|new|http)?_?request(WithContext|Async|Message)?|\w+Fetch|fetch(Json|Api)|open|urlopen|exchange|sendBeacon|call|json)$/i;
/** The step of a request's builder that takes the URL. */
export const BUILDS_REQUEST = /^ur[il]$/;
/** A page's navigation, a router's declarations and mounts, a mock, and what only compares or prints a string. */
export const NO_REQUEST =
  /^(goto|go|visit|navigate\w*|push(State)?|replace(All|State)?|(permanent)?redirect\w*|\w*Redirect|prefetch|waitForURL|toHaveURL|use(Route)?Match|matchPath|use|mount|group|route|path|re_path|include|prefix|scope|namespace|register|handle(Func)?|intercept|nock|mock\w*|on(Get|Post|Put|Patch|Delete)|stub\w*|(starts|ends)_?With|Has(Pre|Suf)fix|Trim\w*|includes|contains|equals?|indexOf|split|match|test|it|describe|assert\w*|expect|require|import|log|print\w*|debug|info|warn(ing)?|error\w*)$/i;
/** A component that navigates, and a matcher such as `toBe`. */
export const LINKS_OR_ASSERTS = /^((Nav|Router|Nuxt)?Link|to(Be|Equal|Contain|Match|Have|Strict)\w*)$/;
/** A receiver that is surely an HTTP client, so that a single word is a path. */
export const CLIENT = /^[$_]?(http|http_?client|api|api_?client|axios|ky|client|requests|dio)$/i;
/** A receiver whose `get` declares a route, where a handler follows the path. */
export const ROUTER = /^(app|server|fastify|mux|rest|http|[egr]|\w*(router|routes?|group))$/i;
/** A name that suggests a URL. */
export const URL_NAME = /url|uri|path|route|endpoint|href|src|action|api/i;
export const URL_OPTION = ["url", "uri", "path", "endpoint"];
export const VERB_OPTION = ["method", "type", "verb"];
export const BASE_OPTION = ["baseURL", "baseUrl", "prefixUrl", "base_url"];

export function verbOfCall(name: string): string | undefined {
  return VERB_CALL.exec(name)?.[1]?.toUpperCase().replace(/^DEL$/, "DELETE");
}

export function verbOfConstant(name: string): string | undefined {
  return VERB_NAME.exec(name)?.[1]?.toUpperCase();
}

export function verbOfAnnotation(name: string): string | undefined {
  return VERB_ANNOTATION.exec(name)?.[1]?.toUpperCase();
}
