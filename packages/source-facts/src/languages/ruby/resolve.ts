import { ancestorsOf, dirOf, type ImportFact, type ImportTarget, type SourceTree } from "@project-map/core-model";
import { fileTarget, findFile, nearest, packageTarget } from "../../resolution/targets.js";
import { wordSet } from "../../tree-sitter/nodes.js";

const STANDARD_LIBRARY = wordSet(`
  English base64 benchmark bigdecimal bundler cgi coverage csv date delegate digest drb erb etc fcntl fiber fileutils
  find forwardable io ipaddr json logger mkmf monitor net objspace observer open-uri open3 openssl optparse ostruct
  pathname pp prettyprint pstore psych pty rbconfig readline resolv ripper rubygems securerandom set shellwords
  singleton socket stringio strscan tempfile thread time timeout tmpdir tsort uri weakref yaml zlib
`);

export function resolveRequire({ specifier }: ImportFact, from: string, tree: SourceTree): ImportTarget[] {
  const feature = specifier.replace(/\.rb$/, "");
  if (feature.startsWith(".")) return fileTarget(findFile(tree, dirOf(from), `${feature}.rb`));
  const provider = nearest(tree.providersOf(`ruby:${feature}`), from);
  if (provider) return fileTarget(provider);
  const top = feature.split("/")[0] ?? "";
  if (STANDARD_LIBRARY.has(top)) return [];
  // Test runners put their own directory on the load path.
  for (const dir of ancestorsOf(from).filter((ancestor) => /(^|\/)(test|spec)$/.test(ancestor))) {
    const helper = findFile(tree, dir, `${feature}.rb`);
    if (helper) return fileTarget(helper);
  }
  return tree.providersOf(`ruby:${top}`).length > 0 ? [] : packageTarget(top);
}
