// Words that look like passwords. One on a line that speaks of a credential or of logging in is a secret, whatever stands
// between the two. This catches the forms that no other rule knows.
import { looksChosen, looksGenerated, looksNumbered, looksScrambled } from "../random-text.js";
import type { Secret, SecretKind, Syntax } from "../secret.js";
import { SAYS_IDENTIFIER, SVG_PATH } from "./random-runs.js";
import { isInComment, isInString } from "./string-literals.js";

const SPEAKS_OF_PASSWORD =
  /(?<![a-z])(?:pass|pwd?|creds)(?![a-z])|pass(?:w|phrase|code)|secret|credential|(?<![a-z])log[ _-]?[io]n|sign[ _-]?in|crypt\b|authorization|\b(?:admin|root)(?:["':,]|\s?\/\s|\s+\w+\d\b|\/\w+\d\b)|\btest (?:account|user)|contraseña|senha|wachtwoord|kennwort|mot de passe|пароль|密[码碼]|パスワード|비밀번호/i;
/** Enough for a word that looks like nothing but a password. */
const HINTS_AT_CREDENTIAL =
  /(?<!by|com)pass(?!e[ds]|ing|ive|th)|pwd|(?<![a-z])pw|psk|token(?!i[sz])|(?:api|access|private|app|licen[cs]e)[ _-]?key|auth(?!or\b|ors)|log[ _-]?[io]n|identified|connect|\b(?:admin|root)\b|\/(?:web)?hooks?\//i;
const WORD = /[\w!@#$%^&*+~?/.-]{8,256}/g;
/** A colour, a number in hexadecimal, an escape, a variable, a package's version or a qualified name. */
const OTHER =
  /^#[\da-f]{6,8}$|^0x[\da-f_]+$|^u[\da-f]{4}|%[\da-f]{2}.*%[\da-f]{2}|^\$[A-Za-z_]\w*$|@v?\d+\.|^(?:[a-z]{2,}\.){2}[\w.*]+$/i;
const URL = /\b[a-z]{2,12}:\/\/[^\s"'`<>)]*/g;
const DIGEST = /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f]{64})$|[\da-f]{8}-[\da-f]{4}-|@[\da-f]{40}$/i;
/** A longer line is data or minified, and its words have nothing to do with each other. */
const MAX_LINE = 1000;

/** A string may span lines, so a word outside quotes is an identifier only if its line reads as code. */
function isIdentifier(word: string, line: string, at: number, { isUnquoted }: Syntax): boolean {
  if (!/^[A-Za-z_][\w.]*$/.test(word)) return false;
  if (/^(?:\(| ?=[^=])/.test(line.slice(at + word.length))) return true;
  const lead = line.slice(0, at);
  if (isUnquoted || isInComment(lead) || isInString(line, at) || /[=>]$/.test(lead)) return false;
  return (
    /[(){};]|,$/.test(line) ||
    /\b(?:class|const|def|enum|from|import|interface|let|module|struct|type|va[lr]) $/.test(lead)
  );
}

/** What is said of a word: its line, or the line above if that leads up to it. */
function findSaid(word: string, line: string, at: number, above: string): string {
  const isAlone = !/[A-Za-z]{2}/.test(line.replace(word, "").replace(/value|string|return/gi, ""));
  const goesOn = /\b(?:is|to|with):?\s*$/.test(above) && !/\w/.test(line.slice(0, at));
  // `myPassword1` tells what it is, while `R2dbcConnection` does not.
  const own = /pass|secret/i.test(word) || word.includes("/") ? line : line.replace(word, "word0");
  return isAlone || goesOn ? `${above} ${own}` : own;
}

/** Where nothing speaks of a credential, a word has to stand by itself, and look like nothing else. */
function isSecretByLook(word: string, line: string, at: number): boolean {
  const standsApart =
    /(?:^|[\s"'`,:=]|-p)$/.test(line.slice(0, at)) && /^\.?(?:$|[\s"'`\\])/.test(line.slice(at + word.length));
  const isData = SVG_PATH.test(word) || line.includes(";base64,") || SAYS_IDENTIFIER.test(line.replace(word, ""));
  return standsApart && !isData && (looksChosen(word) || looksGenerated(word.replace(/^-p/, "")));
}

export function findScrambledWords(text: string, syntax: Syntax): Secret[] {
  const secrets: Secret[] = [];
  let offset = 0;
  let above = "";
  for (const line of text.split("\n")) {
    // Other rules judge what is in a URL.
    const bare = line.length <= MAX_LINE && /\d/.test(line) ? line.replace(URL, (url) => " ".repeat(url.length)) : "";
    for (const { 0: found, index } of bare.matchAll(WORD)) {
      const word = found.replace(/\.$/, "");
      // A password may follow a user's name, as in `admin/summer2024`.
      const step = word.slice(word.lastIndexOf("/") + 1);
      const isTelling = looksScrambled(word) || looksChosen(step);
      if (!isTelling && !looksNumbered(step)) continue;
      if (OTHER.test(word) || DIGEST.test(word) || isIdentifier(word, line, index, syntax)) continue;
      const said = findSaid(word, bare, index, above);
      const isSecret =
        SPEAKS_OF_PASSWORD.test(said) ||
        (isTelling && (HINTS_AT_CREDENTIAL.test(said) || isSecretByLook(word, bare, index)));
      if (!isSecret) continue;
      const kind: SecretKind = /secret|token|key|hook/i.test(said) ? "a key or token" : "a password";
      secrets.push({ start: offset + index, end: offset + index + word.length, kind });
    }
    offset += line.length + 1;
    if (/\p{L}/u.test(line)) above = line.slice(-MAX_LINE);
  }
  return secrets;
}
