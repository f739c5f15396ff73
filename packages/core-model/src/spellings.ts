// Unicode writes `é` composed, as keyboards and git for macOS give it, or decomposed, as macOS often stores it.
// Both spell the same path.

/** Each step doubles the spellings of a path. With more, its steps are all taken to be in one form. */
const MAX_MIXED_STEPS = 4;

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

const formsOf = (text: string): string[] => [...new Set([text, text.normalize("NFC"), text.normalize("NFD")])];

/** The path as it is, and then each other way to write it. Its steps need not agree, since each was named on its own. */
export function spellingsOf(path: string): string[] {
  if (isAscii(path)) return [path];
  const steps = path.split("/").map(formsOf);
  if (steps.filter((forms) => forms.length > 1).length > MAX_MIXED_STEPS) return formsOf(path);
  return steps.reduce((heads, forms) => heads.flatMap((head) => forms.map((form) => `${head}/${form}`)));
}
