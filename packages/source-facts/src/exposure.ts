import { nameOf } from "@project-map/core-model";
import { kindOf } from "./file-traits.js";

/** What a query may search and show of a file: its `text`, only its `keys`, or nothing, for the reason given. */
export type Exposure = "text" | "keys" | "secret" | "lock" | "binary";

/** `app.yml.dist` and `app.yml.j2` hold what `app.yml` would. */
const VARIANT = /\.(example|sample|dist|default|template|tmpl|tpl|j2|erb|in|local|dev|prod|bak|orig|old)$/i;
const SECRET_WORD =
  /(^|[._-])(env|secrets?|credentials?|(ht)?passw(or)?ds?|pass(phrase|code)s?|pwd|tokens?|keys?|kubeconfig|id_[a-z\d]+)([._-]|$)|\.(p8|ppk|ovpn|gpg|asc|kdbx|tfstate)$/i;
const OTHER_CONFIG = /(^|[._-])(config|settings|cnf|xcconfig|hcl|edn|hjson)$|^[a-z]+rc$/i;
/** Files in a config format that describe the product rather than configure one copy of it. */
const DESCRIBES_PRODUCT = [
  /(^|[/._-])(schema|openapi|swagger|asyncapi)\.\w+$|(^|\/)(schemas|openapi)\/[^/]+$/i,
  /(^|\/)(AndroidManifest\.xml|Info\.plist|(plugin|manifest)\.(json|xml|ya?ml)|action\.ya?ml)$/,
  /^\.(github|gitea|forgejo)\/(workflows|actions)\/|^\.(circleci|buildkite)\/|(^|\/)(\.gitlab-ci|\.travis|(azure|bitbucket)-pipelines)\.ya?ml$/,
  /(^|\/)res\/(layout|menu|navigation)[\w-]*\/|(^|\/)strings\.xml$|Mapper\.xml$/,
  /(^|\/)(_?locales?|i18n|l10n|langs?|translations?|[Ll]ocalization)\/|(^|\/)messages(_\w+)?\.properties$/,
];

/** Judged by the path alone. When in doubt, it shows less. */
export function exposureOf(path: string): Exposure {
  const kind = kindOf(path);
  if (kind === "secret" || kind === "lock") return kind;
  if (kind === "asset") return "binary";
  const name = nameOf(path);
  if (kind === "config")
    return !SECRET_WORD.test(name) && DESCRIBES_PRODUCT.some((rule) => rule.test(path)) ? "text" : "keys";
  if (kind !== "other" && kind !== "markup") return "text";
  if (/.\./.test(name) && VARIANT.test(name)) {
    const plain = path.replace(VARIANT, "");
    if (kind === "other" || !["other", "markup"].includes(kindOf(plain))) return exposureOf(plain);
  }
  if (kind === "markup") return "text";
  if (SECRET_WORD.test(name)) return "secret";
  return OTHER_CONFIG.test(name) ? "keys" : "text";
}
