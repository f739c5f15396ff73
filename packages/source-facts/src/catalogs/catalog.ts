// Which files hold translations, and in which locale, by their paths alone.
import { dirOf, extensionOf, isBelowPlaceFor, isLocale, nameOf } from "@project-map/core-model";

export interface Catalog {
  /** The same for the files that hold the same keys in other locales. */
  readonly bundle: string;
  /** Empty for a file without one, from which the others are translated. */
  readonly locale: string;
  /** What code may write before a key to mean this file, as `auth` for `lang/en/auth.php`. */
  readonly namespace?: string;
}

/** These formats hold nothing but translations. */
const OWN_FORMAT = /^(po|pot|xlf|xliff|arb|strings)$/;
/** These do where their place says so. */
const ANY_FORMAT = /^(json[c5]?|ya?ml|properties|php|[cm]?[jt]s)$/;
const ANDROID = /(?:^|\/)values(?:-([a-z]{2,3}(?:-r[A-Z]{2})?|b\+[\w+]+))?\/(?:strings|plurals)[\w-]*\.xml$/;
const MESSAGES_DIR = /(^|\/)(messages|strings)$/i;
const BUNDLE_STEM = /^(\w*messages|labels|strings|\w*bundle|translations?)$/i;
/** Among catalogs, these are the source of the others. */
const SOURCE_STEM = /^(default|source|base|template)$/i;
const CODE = /^(php|[cm]?[jt]s)$/;
/** Where a locale is certain by its place, it may be one that has no two-letter code. */
const ANY_LOCALE = /^[a-z]{2,3}([-_@][A-Za-z\d]+)*$/;
/** After a file's own name, a locale is followed by nothing but a region or a script. */
const LOCALE_AT_END = /^[a-z]+([-_@]([A-Z\d]\w*|[a-z]{2}))*$/;

const isPlace = (dir: string): boolean => isBelowPlaceFor("locales", dir) || MESSAGES_DIR.test(dir);

/** `messages.de`, `messages_pt_BR` and `de` as the rest and the locale. */
function splitName(name: string): [rest: string, locale: string] {
  if (isLocale(name) && LOCALE_AT_END.test(name)) return ["", name];
  for (const { index } of name.matchAll(/[._-]/g)) {
    const tail = name.slice(index + 1);
    if (isLocale(tail) && LOCALE_AT_END.test(tail)) return [name.slice(0, index), tail];
  }
  return isLocale(name) ? ["", name] : [name, ""];
}

export function catalogOf(path: string): Catalog | undefined {
  const extension = extensionOf(path);
  if (extension === "xml") {
    const [whole, locale = ""] = ANDROID.exec(path) ?? [];
    return whole ? { bundle: `${dirOf(dirOf(path))}/${nameOf(path)}`, locale } : undefined;
  }
  const isOwn = OWN_FORMAT.test(extension);
  if (!isOwn && !ANY_FORMAT.test(extension)) return undefined;
  const [dir, name] = [dirOf(path), nameOf(path).slice(0, -extension.length - 1)];
  // go-i18n calls its catalogs `active.en.json`, wherever they lie.
  const isNamed = extension === "properties" || (name.startsWith("active.") && !CODE.test(extension));
  if (!isOwn && !isNamed && !isPlace(dir) && !isPlace(dirOf(dir))) return undefined;
  const format = extension === "pot" ? "po" : extension;

  const steps = dir.split("/").map((step) => step.replace(/\.lproj$/, ""));
  const at = steps.findLastIndex(
    (step, place) =>
      (isOwn || isPlace(steps.slice(0, place).join("/"))) &&
      (step === "Base" || isLocale(step) || (ANY_LOCALE.test(step) && steps[place + 1] === "LC_MESSAGES")),
  );
  if (at >= 0) {
    const [home, locale = ""] = [steps.slice(0, at).join("/"), steps[at]];
    const below = [...steps.slice(at + 1).filter((step) => step !== "LC_MESSAGES"), name === locale ? "" : name].join(
      "/",
    );
    return { bundle: `${home}/${below}.${format}`, locale: locale === "Base" ? "" : locale, namespace: below };
  }
  const isData = isPlace(dir) && !CODE.test(extension);
  const [rest, locale] = isData && ANY_LOCALE.test(name) && name.search(/[-_@]|$/) === 3 ? ["", name] : splitName(name);
  const isBundle = (isData || extension === "properties") && BUNDLE_STEM.test(rest);
  const hasLocale = locale !== "" && (isPlace(dir) || rest === "active");
  if (!isOwn && !isBundle && !hasLocale && !(isData && SOURCE_STEM.test(rest))) return undefined;
  return { bundle: `${dir}/${rest}.${format}`, locale, ...(rest && { namespace: rest }) };
}
