import { extensionOf, nameOf } from "@project-map/core-model";
import { catalogOf } from "../catalogs/catalog.js";
import { kindOf } from "../traits/file-traits.js";

/** What a query may search and show of a file: its `text`, only its `keys`, or nothing, for the reason given. */
export type Exposure = "text" | "keys" | "secret" | "lock" | "binary";

/** `app.yml.dist` and `app.yml.j2` hold what `app.yml` would. */
const VARIANT = /\.(example|sample|dist|default|template|tmpl|tpl|j2|erb|in|stub|local|dev|prod)$/i;
/**
 * The name of a backup or merge leftover, such as `app.py.orig`. It may hold a secret since removed from the original.
 */
const BACKUP =
  /~\d*~?$|#$|[._-](ba?k|bck|backup|orig|old|save[d]?|rej|tmp|sw[op]|(dpkg|ucf)-\w+|rpm(save|new))([._-]?\d[\d._-]*)?$/i;
/** The list of a project's environment variables. Its values are often real all the same. */
const ENV_SAMPLE = /(^|\/)(\.?env([._-]\w+)?[._-](example|sample|dist|template)|(example|sample)\.env)$/;
const STATE = /\.tfstate(\.|$)/i;
const SECRET_WORD =
  /(^|[._-])(env|secrets?|cred(ential)?s?|(ht)?passw(or)?ds?|pass(phrase|code)s?|pwd|tokens?|keys?|kubeconfig|id_[a-z\d]+)([._-]|$)|\.(p8|ppk|ovpn|gpg|asc|kdbx)$/i;
/** Files in a config format that describe the product rather than configure one copy of it. */
const DESCRIBES_PRODUCT = [
  /(^|[/._-])(schema|openapi|swagger|asyncapi)\.\w+$|(^|\/)(schemas|openapi)\/[^/]+$/i,
  /(^|\/)(AndroidManifest\.xml|Info\.plist|(plugin|manifest)\.(json|xml)|(plugin|action)\.ya?ml)$/,
  /^\.(github|gitea|forgejo)\/(workflows|actions)\/|^\.(circleci|buildkite)\/|(^|\/)(\.gitlab-ci|\.travis|(azure|bitbucket)-pipelines)\.ya?ml$/,
  /(^|\/)res\/(layout|menu|navigation)[\w-]*\/|(^|\/)strings\.xml$|Mapper\.xml$/,
];
/** Extensions of code or prose that we do not parse. Their whole text may be searched and shown. */
const WRITTEN = new Set(
  [
    "txt text org tex texi pod rdoc rmd qmd wiki man dot mmd puml feature robot http snap txtar patch diff rules",
    "po pot xlf xliff arb strings",
    "ac am bazel bzl cmake dockerfile gn gni gradle just kts m4 mak mk mod ninja nix podspec props ru sbt star targets",
    "applescript awk bat bats cgi cmd csh exp iss ksh nsh nsi nu sed vbs wxs",
    "asm def fbs g4 idl inc inl ipp l ld s tpp wat wit y capnp cue dhall elv jsonnet libsonnet rego smithy xsd xsl xslt wsdl",
    "cl comp frag fx glsl hlsl metal shader vert wgsl",
    "ascx aspx builder cfm gsp ino jade jbuilder marko mjml pcss phtml pxd qml re res resi riot sss vm wxml wxss",
  ].flatMap((group) => group.split(" ")),
);
/** Like `WRITTEN`, for files known by name: `Dockerfile.dev`, `Justfile`, `LICENSE-MIT`. */
const WRITTEN_NAME =
  /^((docker|container|gnumake|make|just|jenkins|earth|tilt|vagrant|rake|pod|fast|brew|proc|guard|cap|snake)file|authors|build|change(s|log)|codeowners|contribut\w+|copying|dune|install|licen[cs]e|maintainers|news|notice|owners|readme|todo|version|workspace)([._-]\w+)?$/i;

/** An API spec or a JSON Schema says so in its first lines, whatever its file is called. */
const SCHEMA =
  /^[\s{]*["']?(?:(?:openapi|swagger|asyncapi)["']?\s*:\s*["']?\d|\$schema["']?\s*:\s*["']?https?:\/\/json-schema\.org\/)/m;
const KUBERNETES = /^kind:[ \t]+["']?[A-Z]|^[ \t{]{0,4}"apiVersion"[ \t]*:/m;

/** Judged by the path alone. When in doubt, it shows less. */
export function exposureOf(path: string): Exposure {
  const kind = kindOf(path);
  if (ENV_SAMPLE.test(path)) return "keys";
  if (kind === "secret" || kind === "lock") return kind;
  if (kind === "asset") return "binary";
  const name = nameOf(path);
  if (STATE.test(name)) return "keys";
  if (isBackup(path)) {
    const original = exposureOf(name.replace(BACKUP, "").replace(/^#/, ""));
    return original === "text" ? "keys" : original;
  }
  if (catalogOf(path) && !SECRET_WORD.test(name)) return "text";
  if (kind === "config")
    return !SECRET_WORD.test(name) && DESCRIBES_PRODUCT.some((rule) => rule.test(path)) ? "text" : "keys";
  if (kind !== "other" && kind !== "markup") return "text";
  if (/.\./.test(name) && VARIANT.test(name)) {
    const plain = path.replace(VARIANT, "");
    if (kind === "other" || !["other", "markup"].includes(kindOf(plain))) return exposureOf(plain);
  }
  if (kind === "markup") return "text";
  if (SECRET_WORD.test(name)) return "secret";
  const extension = extensionOf(name);
  return WRITTEN.has(extension) || extension.includes("html") || WRITTEN_NAME.test(name) ? "text" : "keys";
}

function isBackup(path: string): boolean {
  return ["other", "config"].includes(kindOf(path)) && nameOf(path).search(BACKUP) > 0;
}

/**
 * Refines `exposureOf` once the file is read: its text may show it to be a script, a schema or a Kubernetes manifest.
 */
export function exposureOfText(path: string, text: string): "text" | "keys" {
  const kind = kindOf(path);
  if (isBackup(path) || ENV_SAMPLE.test(path)) return "keys";
  if (kind === "other" && text.startsWith("#!")) return "text";
  if (kind === "config" && !catalogOf(path) && KUBERNETES.test(text)) return "keys";
  return exposureOf(path) === "text" || SCHEMA.test(text.slice(0, 500)) ? "text" : "keys";
}
