// Long random strings. One is a secret unless its line says that it is something else.
import { looksRandom } from "../random-text.js";
import type { Secret, Syntax } from "../secret.js";
import { lineAfter, lineBefore } from "./string-literals.js";

const LONG_RUN = 32;
const MIN_DISTINCT = 6;
const REST_OF_RUN = /[\w+/-]*=*/y;
const IN_RUN = Array.from({ length: 128 }, (_, code) => /[\w+/-]/.test(String.fromCharCode(code)));
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const HEX = /[\da-f]{32,}/gi;

const SAYS_CREDENTIAL = /pass|pwd|secret|token|key(?!word|frame|board)|auth(?!or)|cred|hook|dsn|salt|session|private/i;
/** The words of a line that make hexadecimal a digest or an identifier. */
export const SAYS_IDENTIFIER =
  /sha-?\d|\bsha\b|^index |md5|hash|sum\b|digest|commit|\brev|etag|finger|oid\b|[gu]uid|(?<![a-z])ids?(?![a-z])|[a-z](?<=[a-z])Ids?\b|\buses: |\/(?:blob|blame|tree|raw|compare|archive|assets|\+)\/|githubusercontent|gist\.|#diff-/i;
/** An embedded file, a checksum of a script, or a key that is meant to be shown. */
const BEFORE_CONTENT = /;base64,$|\bssh-(?:rsa|ed25519) $/;
const CONTENT = /^(?:sha(?:256|384|512)-|iVBORw0KGgo|R0lGOD|\/9j\/|AGFzbQ)/;
/** The commands of a drawing's outline. */
export const SVG_PATH = /^(?:[MLHVCSQTAZmlhvcsqtaz]{0,2}[\d-]+(?![\d-]))+[MLHVCSQTAZmlhvcsqtaz]{0,2}$/;
const COMMIT_LINK = /\/commits?\/[\da-f]{40}$/;
const FILE_NAME = /^\.(?:png|jpe?g|gif|svg|webp|woff2?|[cm]?js|css|html|mp4)\b/;

function isSecretRun(text: string, start: number, run: string, { isUnquoted }: Syntax): boolean {
  const hasUuid = run.search(UUID) >= 0;
  // As in `00000000-0000-0000-0000-000000000001`.
  if (new Set(run.slice(0, 256)).size < MIN_DISTINCT) return false;
  if ((!hasUuid && !looksRandom(run)) || CONTENT.test(run) || SVG_PATH.test(run.slice(0, 256))) return false;
  const [before, after] = [lineBefore(text, start), lineAfter(text, start + run.length)];
  if (BEFORE_CONTENT.test(before) || FILE_NAME.test(after)) return false;
  // An identifier is never a secret.
  if (!isUnquoted && /^[A-Za-z_]\w*$/.test(run) && /^ ?[(=:.]/.test(after) && !/["'`#]|\/[/*]/.test(before))
    return false;
  if (COMMIT_LINK.test(run)) return false;
  const rest = run.replace(UUID, "/").replace(HEX, "/");
  if (rest.split("/").some((step) => step.length >= LONG_RUN && looksRandom(step)) || rest === run) return true;
  const line = `${before}${rest}${after}`;
  if (SAYS_CREDENTIAL.test(line.replace(/\buses: \S+|(?:github|gitlab)\.com\/\S+|\bprivate /g, ""))) return true;
  // UUIDs name things far more often than they guard them.
  return !hasUuid && !SAYS_IDENTIFIER.test(line);
}

/** Looks back from where a long run would end, and so skips most of the text; a pattern would try every word. */
export function findRandomRuns(text: string, syntax: Syntax): Secret[] {
  const secrets: Secret[] = [];
  for (let start = 0; start + LONG_RUN <= text.length; ) {
    let at = start + LONG_RUN - 1;
    while (at >= start && IN_RUN[text.charCodeAt(at)]) at--;
    if (at >= start) start = at + 1;
    else {
      REST_OF_RUN.lastIndex = start;
      const run = REST_OF_RUN.exec(text)?.[0] ?? "";
      if (isSecretRun(text, start, run, syntax))
        secrets.push({ start, end: start + run.length, kind: "a long random string" });
      start += run.length;
    }
  }
  return secrets;
}
