import { redactAssignedStrings } from "./assigned-strings.js";
import { redactBareValues, redactYamlValues } from "./bare-values.js";
import { MARK } from "./credential-names.js";
import { looksRandom } from "./random-text.js";

/** Nothing shorter holds both a secret and a sign that it is one. */
const SHORTEST = 7;

// Repeats are bounded, so that time stays linear and a huge token cannot overflow the matcher's stack.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,24}PRIVATE KEY[A-Z ]{0,8}-----(?:(?:(?!-----)[\s\S]){0,16000}-----END [A-Z ]{0,40}-----|(?:(?:\s|\\n){0,80}[A-Za-z\d+/=]{16,4096}){1,400})/g;
/** A token starts a word, or follows an underscore or an escape such as `\n` or `%3D`. */
const ISSUED_TOKEN = new RegExp(
  `(?:\\b|(?<=_|\\\\[nrt]|%[\\dA-F]{2}))(?:${[
    "(?:AKIA|ASIA)[A-Z\\d]{16}",
    "(?:gh[pousr]|npm|hf|gsk|whsec|shpat|dop_v1)_[A-Za-z\\d]{24,4096}",
    "github_pat_\\w{20,4096}",
    "(?:glpat-|xox[abeprs]-|xapp-|pypi-Ag|AIza|ya29\\.|GOCSPX-)[\\w-]{16,4096}",
    "[sr]k_(?:live|test)_\\w{10,4096}",
    "sk-(?=[\\w-]{0,60}[A-Z\\d])[\\w-]{20,4096}",
    "SG\\.[\\w-]{16,64}\\.[\\w-]{16,4096}",
    "eyJ[\\w-]{10,4096}(?:\\.[\\w-]{1,4096}){0,2}",
  ].join("|")})`,
  "g",
);
/** In a permalink, or pinning an action. What stands before it tells it from a key. */
const COMMIT_ID =
  /(?<=\/(?:blob|blame|tree|raw|commits?|compare|archive|\+)\/|raw\.githubusercontent\.com\/[\w.-]{1,99}\/[\w.-]{1,99}\/|\/compare\/[\w.-]{1,64}\.\.|#diff-|\buses: [\w./-]{1,99}@)[\da-f]{7,64}\b/g;
const MAX_COMMIT_LEAD = 240;
const LONG_RUN = 32;
const REST_OF_RUN = /[\w+/-]*=*/y;
const IN_RUN = Array.from({ length: 128 }, (_, code) => /[\w+/-]/.test(String.fromCharCode(code)));

/** Replaces credential-shaped strings with a mark. Line numbers stay as they were. */
export function redactSecrets(text: string): string {
  if (text.length < SHORTEST) return text;
  const unissued = text
    .replace(PRIVATE_KEY, (block) => MARK + block.replace(/[^\n]+/g, ""))
    .replace(ISSUED_TOKEN, MARK);
  return redactRandomRuns(redactBareValues(redactAssignedStrings(unissued)));
}

/** The same for a whole file, whose format may say more about what is a string. */
export function redactFile(path: string, text: string): string {
  return redactSecrets(/\.ya?ml$/i.test(path) ? redactYamlValues(text) : text);
}

/** Looks back from where a long run would end, and so skips most of the text; a pattern would try every word. */
function redactRandomRuns(text: string): string {
  let done = "";
  let copied = 0;
  for (let start = 0; start + LONG_RUN <= text.length; ) {
    let at = start + LONG_RUN - 1;
    while (at >= start && IN_RUN[text.charCodeAt(at)]) at--;
    if (at >= start) start = at + 1;
    else {
      REST_OF_RUN.lastIndex = start;
      const run = REST_OF_RUN.exec(text)?.[0] ?? "";
      if (looksRandom(run) && !isCommitLink(text, start, run)) {
        done += text.slice(copied, start) + MARK;
        copied = start + run.length;
      }
      start += run.length;
    }
  }
  return done + text.slice(copied);
}

/** Whether the run at `start` looks random only because it holds a commit's id. */
function isCommitLink(text: string, start: number, run: string): boolean {
  const lead = text.slice(Math.max(0, start - MAX_COMMIT_LEAD), start);
  const rest = (lead + run).replace(COMMIT_ID, (id) => "/".repeat(id.length)).slice(lead.length);
  return rest !== run && !rest.split("/").some((step) => step.length >= LONG_RUN && looksRandom(step));
}
