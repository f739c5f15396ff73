import { dirOf, nameOf, stemOf } from "../paths.js";

/**
 * Kinds of file that come in large numbers, and would crowd the application's own files out of an index if each were
 * named.
 */
export type Bulk = "migrations" | "locales";

const MIGRATIONS_DIR = /(^|\/)([\w.-]*migrat(e|ions?)|alembic|db\/changelog)(\/|$)/i;
const NUMBERED = /^([vm]|version)?_?\d+[-_.]|^[vm]?\d+$|^version\d{6}|^[\da-f]{12}_/i;
const LOCALES_DIR = /(^|\/)_?(locales?|gettext|langs?|i18n|l10n|intl|locali[sz]ations?|translations?)(\/|$)/i;
/** The two-letter codes of ISO 639 that software is commonly translated into. `io`, `ui` and `db` are none. */
const LANGUAGES =
  "af|am|ar|az|be|bg|bn|br|bs|ca|cs|cy|da|de|el|en|eo|es|et|eu|fa|fi|fo|fr|fy|ga|gd|gl|gu|he|hi|hr|hu|hy|id|is|it|iw|ja|" +
  "ka|kk|km|kn|ko|ku|ky|lb|lo|lt|lv|mk|ml|mn|mr|ms|mt|my|nb|ne|nl|nn|no|oc|pa|pl|pt|ro|ru|si|sk|sl|sq|sr|sv|sw|ta|te|tg|" +
  "th|tk|tl|tr|ug|uk|ur|uz|vi|zh|zu";
const LOCALE = new RegExp(`^(${LANGUAGES})([-_@][A-Za-z\\d]+)*$|^[a-z]{2,3}[-_][A-Z]{2}$`);
/** `de`, `pt-BR`, `zh_Hans`, `de_informal`, `messages_de`, `datepicker-de`, and any code with a region. */
const LANGUAGE_TAG = new RegExp(`${LOCALE.source}|^\\w+[-_](${LANGUAGES})([-_][A-Za-z]{2})?$`);

/** Whether the text starts with a locale's code: `de`, `pt-BR`, `de_informal`. */
export function isLocale(text: string): boolean {
  return LOCALE.test(text);
}

/**
 * A name is judged together with its place: the code that runs migrations or loads translations often lies in a
 * directory of the same name, and is product code.
 */
export function bulkOf(path: string): Bulk | undefined {
  const below = (place: RegExp): string[] => {
    const found = place.exec(dirOf(path));
    return found
      ? path
          .slice(found.index + found[0].length)
          .split("/")
          .filter(Boolean)
      : [];
  };
  if (below(MIGRATIONS_DIR).some((name) => NUMBERED.test(name))) return "migrations";
  return below(LOCALES_DIR).some((name) => LANGUAGE_TAG.test(stemOf(name))) ? "locales" : undefined;
}

/** Whether the directory is, or lies below, one that is named for this kind of bulk. */
export function isBelowPlaceFor(bulk: Bulk, dir: string): boolean {
  return (bulk === "migrations" ? MIGRATIONS_DIR : LOCALES_DIR).test(dir);
}

export function isPlaceForMigrations(dir: string): boolean {
  return MIGRATIONS_DIR.test(nameOf(dir));
}
