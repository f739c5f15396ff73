import { findCredentialNames } from "./credential-names.js";
import { findAssignedStrings } from "./rules/assigned-strings.js";
import { findBareValue } from "./rules/bare-values.js";
import { findCallArguments } from "./rules/call-arguments.js";
import { findIssuedTokens, findPrivateKeys } from "./rules/known-shapes.js";
import { findPlacedValues } from "./rules/placed-values.js";
import { findRandomRuns } from "./rules/random-runs.js";
import { findInRows } from "./rules/rows.js";
import { findScrambledWords } from "./rules/scrambled-words.js";
import type { Secret, Syntax } from "./secret.js";

/** Nothing shorter holds both a secret and a sign that it is one. */
const SHORTEST = 7;

/** The secrets that are told by the few lines around them. The surer rules come first. */
export function findNearSecrets(text: string, syntax: Syntax): Secret[] {
  return [
    findIssuedTokens(text),
    [...findCredentialNames(text)].flatMap((name) => {
      const strings = findAssignedStrings(text, name, syntax);
      return strings.length > 0 ? strings : findBareValue(text, name, syntax);
    }),
    findPlacedValues(text),
    findCallArguments(text),
    findRandomRuns(text, syntax),
  ].flat();
}

/** The secrets that may lie any number of lines below what tells of them. */
export function findFarSecrets(text: string, syntax: Syntax): Secret[] {
  return [...findPrivateKeys(text), ...findInRows(text, syntax)];
}

export function findSecrets(text: string, syntax: Syntax): Secret[] {
  return text.length < SHORTEST
    ? []
    : [...findFarSecrets(text, syntax), ...findNearSecrets(text, syntax), ...findScrambledWords(text, syntax)];
}
