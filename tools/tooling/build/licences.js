import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { readManifest } from "./constants.js";

const PACKAGE_DIR = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function describePackage(dir) {
  const { name, version, license } = readManifest(dir);
  const texts = readdirSync(dir)
    .filter((file) => LICENCE_FILE.test(file))
    .sort()
    .map((file) => readFileSync(join(dir, file), "utf8").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  return [`${name} ${version} (${license ?? "see below"})`, ...texts].join("\n\n");
}

/** The licence of every third-party package that has code in the bundle that `metafile` describes. */
export function listLicences(metafile) {
  const dirs = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([input]) => PACKAGE_DIR.exec(input)?.[0] ?? []);
  return [...new Set(dirs)].map((dir) => describePackage(resolve(dir))).sort();
}

export function writeLicences(metafile, path) {
  const sections = listLicences(metafile);
  const heading = "The code in this directory includes the following packages.";
  writeFileSync(path, `${[heading, ...sections].join(`\n\n${"-".repeat(80)}\n\n`)}\n`);
}
