// Follows npm's rules itself, and a test compares it with `npm pack`. npm-packlist would walk the disk once more, which
// takes longer than all the rest of a `validate`.
import { INDEX_NAME, MAP_NAME, mapPathOf } from "@project-map/core-model";
import { STATE_DIR } from "../../disk/state-dir.js";
import { manifestOf } from "../../pipeline/link.js";
import { type Exclusion, isProductPackage, type Neighbour, type Place } from "./neighbour.js";
import { listAt, valueAt } from "./settings.js";
import { listNeeded, ruleOf, rulesOfIgnoreFile, SHIP_ALL, shipsAny } from "./shipping-rules.js";

const MAPS = ".pi-map*.md";
/** npm expands the braces and git does not, so in a .gitignore these leave the git policy as it is. */
const MAPS_FOR_NPM = ".pi-map{,.index}.md";
const STATE_FOR_NPM = `${STATE_DIR}{,/}`;

function readJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

async function excludeAtTop(place: Place, manifest: unknown, published: readonly string[]): Promise<Exclusion[]> {
  const { record, read } = place;
  // npm obeys the .gitignore in our state directory.
  const seen = { ...place, state: place.notes };
  if (Array.isArray(valueAt(manifest, "files"))) {
    if (listAt(manifest, "files").length === 0) return [];
    const rules = published.map((glob) => (glob.startsWith("!") ? ruleOf(glob, true) : { glob, ships: true }));
    const entries = await listNeeded(seen, rules, "!**/.pi-map*.md", `!${STATE_DIR}/**`);
    return entries.map((entry) => ({ file: record.name, key: ["files"], entry }));
  }
  // npm never reads .git/info/exclude.
  const own = read(".npmignore");
  const rules = rulesOfIgnoreFile(own ?? read(".gitignore") ?? "");
  // A new .npmignore would turn the .gitignore off for npm, even one written later, and publish what that hides.
  const [file, maps, state] =
    own === undefined ? [".gitignore", MAPS_FOR_NPM, STATE_FOR_NPM] : [".npmignore", MAPS, `${STATE_DIR}/`];
  return (await listNeeded(seen, rules, maps, state)).map((entry) => ({ file, entry }));
}

/** A rule such as `!*.md` in a subdirectory's ignore file outranks the package's own. */
async function excludeBelow({ dirs, holds, read }: Place, published: readonly string[]): Promise<Exclusion[]> {
  const taken = published.filter((glob) => !glob.startsWith("!")).map((glob) => ({ glob, ships: true }));
  const exclusions: Exclusion[] = [];
  for (const dir of dirs().slice(1)) {
    const name = [".npmignore", ".gitignore"].find((each) => holds(dir, each));
    const rules = name ? rulesOfIgnoreFile(read(`${dir}/${name}`) ?? "").filter((rule) => rule !== SHIP_ALL) : [];
    if ((await shipsAny(rules, [INDEX_NAME, MAP_NAME])) && (await shipsAny(taken, [mapPathOf(dir)])))
      exclusions.push({ file: `${dir}/${name}`, entry: name === ".npmignore" ? MAPS : MAPS_FOR_NPM });
  }
  return exclusions;
}

export const npm: Neighbour = {
  tool: "npm",
  harm: "would publish the maps",
  file: /^package\.json$/,
  async findRemedies(place) {
    const { record, text } = place;
    const published = manifestOf(record)?.published;
    if (!published || !isProductPackage(place)) return [];
    const manifest = readJson(text());
    // npm packs nothing without a version, but some release tools set one only as they publish.
    if (!["version", "files", "publishConfig"].some((key) => valueAt(manifest, key))) return [];
    return [...(await excludeAtTop(place, manifest, published)), ...(await excludeBelow(place, published))];
  },
};
