// Jekyll, Hugo, MkDocs and VitePress skip dot files, and need no check.
import { type Neighbour, namesArtifacts } from "./neighbour.js";

const ELEVENTY_CONFIGS = [".eleventy.js", ...["js", "mjs", "cjs"].map((ending) => `eleventy.config.${ending}`)];

/** It reads a pattern in .gitignore as if it were anchored, so no git policy hides the maps from it. */
export const eleventy: Neighbour = {
  tool: "Eleventy",
  harm: "would make pages of the maps",
  file: /^(\.eleventy\.js|eleventy\.config\.[cm]?js|package\.json)$/,
  findRemedies({ dir, record, text, read }) {
    // A site needs no config. Then a script is the only sign of it.
    const isSite =
      record.name !== "package.json" ||
      (dir === "." &&
        /:\s*"(npx )?(@11ty\/)?eleventy[ "]/.test(text()) &&
        ELEVENTY_CONFIGS.every((name) => read(name) === undefined));
    if (!isSite || namesArtifacts(text()) || namesArtifacts(read(".eleventyignore"))) return [];
    return [{ file: ".eleventyignore", entry: "**/.pi-map*.md" }];
  },
};

/** As the last line, this works however the list was built, and where there is none. */
const SPHINX_LINE = 'exclude_patterns = [*globals().get("exclude_patterns", []), "**.pi-map*.md"]';

/** Sphinx reads Markdown only through one of these extensions. */
export const sphinx: Neighbour = {
  tool: "Sphinx",
  harm: "would make pages of the maps",
  file: /^conf\.py$/,
  findRemedies: ({ text }) =>
    /^[^#\n]*["'](myst_parser|myst_nb|recommonmark|m2r2?)["']/m.test(text()) && !namesArtifacts(text())
      ? [{ file: "conf.py", entry: SPHINX_LINE }]
      : [],
};
