// A pasted issue says what it is about in its title. Its body adds names and messages, among much that any issue has.

export interface IssueText {
  /** All of a short request. */
  readonly title: string;
  readonly body: string;
}

/** Up to this length a request was written for the search, and every word of it counts. */
const MAX_SHORT_LENGTH = 300;
/** Bounds the work. What a longer request says after this is logs. */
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

export function splitIssue(request: string): IssueText {
  const text = request.slice(0, MAX_REQUEST_LENGTH).replace(/\r\n?/g, "\n").trim();
  if (text.length <= MAX_SHORT_LENGTH && text.split("\n").length <= 3) return { title: text, body: "" };
  const end = findTitleEnd(text);
  const lines = text.slice(end).replace(COMMENT, "").split("\n");
  const kept = lines.map((line) => line.trim()).filter((line) => !BOILERPLATE_LINES.some((rule) => rule.test(line)));
  return { title: text.slice(0, end), body: kept.join("\n").trim() };
}
