// Follows npm's rules itself, and a test compares it with `npm pack`. npm-packlist would walk the disk once more, which
// takes longer than all the rest of a `validate`.
import { manifestOf } from "../../pipeline/link.js";
import { isProductPackage, type Neighbour } from "./neighbour.js";
import { listAt, valueAt } from "./settings.js";
import { ruleOf, rulesOfIgnoreFile, shipsAny } from "./shipping-rules.js";

/** npm expands the braces and git does not, so in a .gitignore this leaves the git policy as it is. */
const FOR_NPM_ALONE = ".pi-map{,.index}.md";

function readJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

export const npm: Neighbour = {
  tool: "npm",
  harm: "would publish the maps",
  file: /^package\.json$/,
  async findRemedies(place) {
    const { record, text, read, artifacts } = place;
    const published = manifestOf(record)?.published;
    if (!published || !isProductPackage(place)) return [];
    const manifest = readJson(text());
    // npm packs nothing without a version, but some release tools set one only as they publish.
    if (!["version", "files", "publishConfig"].some((key) => valueAt(manifest, key))) return [];
    if (Array.isArray(valueAt(manifest, "files"))) {
      const rules = published.map((glob) => (glob.startsWith("!") ? ruleOf(glob, true) : { glob, ships: true }));
      const ships = listAt(manifest, "files").length > 0 && (await shipsAny(rules, artifacts()));
      return ships ? [{ file: record.name, key: ["files"], entry: "!**/.pi-map*.md" }] : [];
    }
    // npm never reads .git/info/exclude.
    const own = read(".npmignore");
    if (!(await shipsAny(rulesOfIgnoreFile(own ?? read(".gitignore") ?? ""), artifacts()))) return [];
    // A new .npmignore would turn the .gitignore off for npm, even one written later, and publish what that hides.
    return [
      own === undefined ? { file: ".gitignore", entry: FOR_NPM_ALONE } : { file: ".npmignore", entry: ".pi-map*.md" },
    ];
  },
};
