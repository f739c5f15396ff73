// Splits a pasted issue into its title, which says what it is about, and its body, which adds names and error messages.
// The boilerplate of issue forms is removed.

export interface IssueText {
  /** For a short request, its whole text. */
  readonly title: string;
  readonly body: string;
}

/**
 * A request up to this length is taken as a search query and not as an issue, so every word of it counts. Its paths and
 * names do not add to its length.
 */
const MAX_SHORT_LENGTH = 300;
const MAX_SHORT_LINES = 3;
const MAX_LIST_LENGTH = 4000;
const PATH_OR_NAME = /[a-z][A-Z]|\w[_./:#]\w/;
/** The rest of a longer request is ignored, to bound the work. It is usually pasted logs. */
export const MAX_REQUEST_LENGTH = 20_000;

const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const BOILERPLATE_LINES = [
  // An issue form's headings, labels and check boxes.
  /^(#{2,6} .{0,60}|\*\*[^*]{1,60}\*\*:?|[-*] \[[ xX]\] .*|[A-Z][a-z]+:?|_No response_|`{3,}\w*)$/,
  // A version dump: `numpy 1.24.2`, `pytest==7.1`, `- OS: Ubuntu 22.04`.
  /^[-*|]? ?[\w@/ .()*-]{1,40}?(: +|==| +|@)[\w ]{0,12}[v^~]?\d+\.\d[^\n]{0,30}$/,
];

function findTitleEnd(text: string): number {
  const lineEnd = text.indexOf("\n");
  if (lineEnd >= 0 && lineEnd <= MAX_SHORT_LENGTH) return lineEnd;
  const head = text.slice(0, MAX_SHORT_LENGTH);
  return head.lastIndexOf(" ") > 0 ? head.lastIndexOf(" ") : head.length;
}

function isQuery(text: string): boolean {
  if (text.length > MAX_LIST_LENGTH) return false;
  const words = text.split(/\s+/).filter((token) => !PATH_OR_NAME.test(token));
  return (
    words.length === 0 || (words.join(" ").length <= MAX_SHORT_LENGTH && text.split("\n").length <= MAX_SHORT_LINES)
  );
}

export function splitIssue(request: string): IssueText {
  const text = request.slice(0, MAX_REQUEST_LENGTH).replace(/\r\n?/g, "\n").trim();
  if (isQuery(text)) return { title: text, body: "" };
  const end = findTitleEnd(text);
  const lines = text.slice(end).replace(COMMENT, "").split("\n");
  const kept = lines.map((line) => line.trim()).filter((line) => !BOILERPLATE_LINES.some((rule) => rule.test(line)));
  return { title: text.slice(0, end), body: kept.join("\n").trim() };
}
