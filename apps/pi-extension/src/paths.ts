// Hooks see a path as the model wrote it, and pi's tools resolve it afterwards. How they do depends on pi's version.
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";

const UNUSUAL_SPACES = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
/** Earlier versions drop a leading `@`, and make unusual spaces plain. */
const AS_WRITTEN_FROM = "1.11.0";

export interface ResolvedPath {
  readonly path: string;
  /** What the tool tries in turn if `path` leads nowhere. */
  readonly fallbacks: readonly string[];
}

export type ResolvePath = (written: string, tool: string) => ResolvedPath;

function expand(path: string): string {
  if (/^file:\/\/(localhost)?\//.test(path)) return fileURLToPath(path);
  return path.replace(/^~(?=$|[/\\])/, homedir);
}

function withPlainSpaces(path: string): string {
  return path.replace(UNUSUAL_SPACES, " ");
}

/** The ways in which macOS writes some names. */
function respell(path: string): string[] {
  const decomposed = path.normalize("NFD");
  const curl = (text: string): string => text.replaceAll("'", "\u2019");
  return [path.replace(/ ([AP]M\.)/gi, "\u202F$1"), decomposed, curl(path), curl(decomposed)];
}

const resolveTidied: ResolvePath = (written, tool) => {
  const path = expand(withPlainSpaces(written).replace(/^@/, ""));
  return { path, fallbacks: tool === "read" ? respell(path) : [] };
};

const resolveAsWritten: ResolvePath = (written, tool) => {
  const path = expand(written);
  const plain = withPlainSpaces(path);
  return { path, fallbacks: tool === "write" ? [] : [...respell(path), plain, ...respell(plain)] };
};

/** A pi whose version is unknown is taken for a recent one. */
export function pathResolverFor(version: string = AS_WRITTEN_FROM): ResolvePath {
  return version.localeCompare(AS_WRITTEN_FROM, "en", { numeric: true }) < 0 ? resolveTidied : resolveAsWritten;
}
