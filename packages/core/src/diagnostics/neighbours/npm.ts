// Follows npm's rules itself, and a test compares it with `npm pack`. npm-packlist would walk the disk once more, which
// takes longer than all the rest of a `validate`.
import { manifestOf } from "../../pipeline/link.js";
import { isProductPackage, type Neighbour } from "./neighbour.js";
import { ruleOf, rulesOfIgnoreFile, shipsAny } from "./shipping-rules.js";

export const npm: Neighbour = {
  harm: "npm pack would publish the maps",
  file: /^package\.json$/,
  async findRemedy(place) {
    const { record, text, read, artifacts, gitPolicy } = place;
    const published = manifestOf(record)?.published;
    if (!published || !isProductPackage(place)) return undefined;
    // `published` is the same for no `files` as for ["**"], but the ignore files apply only to the first.
    if (published.join() !== "**" || /"files"\s*:\s*\[/.test(text())) {
      const rules = published.map((glob) => (glob.startsWith("!") ? ruleOf(glob, true) : { glob, ships: true }));
      return (await shipsAny(rules, artifacts())) ? 'Add "!**/.pi-map*.md" to the end of "files".' : undefined;
    }
    // npm never reads .git/info/exclude.
    if (!(await shipsAny(rulesOfIgnoreFile(read(".npmignore") ?? read(".gitignore") ?? ""), artifacts())))
      return undefined;
    // A new .npmignore turns the .gitignore off for npm, and a rule in the .gitignore would keep maps from being committed.
    const otherwise =
      gitPolicy === "commit"
        ? "which should start as a copy of any .gitignore there"
        : "or to the .gitignore if there is none";
    return `Add the line .pi-map*.md to the .npmignore beside it, ${otherwise}.`;
  },
};
