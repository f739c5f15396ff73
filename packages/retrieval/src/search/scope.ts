// The scope of a commit subject or a request: `css` in "fix(css): …", "[css] …" and "css: …".
import { hashText, type Term } from "./terms.js";

const SCOPE =
  /^\w+\(([^)]{1,40})\)!?:|^!?:?\[([^\]]{1,40})\]|^(?!(?:feat|fix|perf|refactor|chore)!?:)([\w./-]{1,40}):\s/i;

export function scopeOf(text: string): string | undefined {
  return SCOPE.exec(text)?.slice(1).find(Boolean);
}

export function scopeTermOf(scope: string): Term {
  return hashText(`(${scope.toLowerCase()}`);
}
