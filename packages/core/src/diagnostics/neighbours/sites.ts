// Jekyll, Hugo, MkDocs and VitePress skip dot files, and need no check.
import { type Neighbour, namesArtifacts } from "./neighbour.js";

const ELEVENTY_CONFIGS = [".eleventy.js", ...["js", "mjs", "cjs"].map((ending) => `eleventy.config.${ending}`)];

/** It reads a pattern in .gitignore as if it were anchored, so no git policy hides the maps from it. */
export const eleventy: Neighbour = {
  harm: "Eleventy would make pages of the maps",
  file: /^(\.eleventy\.js|eleventy\.config\.[cm]?js|package\.json)$/,
  findRemedy({ dir, record, text, read }) {
    // A site needs no config. Then a script is the only sign of it.
    const isSite =
      record.name !== "package.json" ||
      (dir === "." &&
        /:\s*"(npx )?(@11ty\/)?eleventy[ "]/.test(text()) &&
        ELEVENTY_CONFIGS.every((name) => read(name) === undefined));
    if (!isSite || namesArtifacts(text()) || namesArtifacts(read(".eleventyignore"))) return undefined;
    return "Add the line **/.pi-map*.md to the .eleventyignore beside it.";
  },
};

/** Sphinx reads Markdown only through one of these extensions. */
export const sphinx: Neighbour = {
  harm: "Sphinx would make pages of the maps",
  file: /^conf\.py$/,
  findRemedy: ({ text }) =>
    /^[^#\n]*["'](myst_parser|myst_nb|recommonmark|m2r2?)["']/m.test(text()) && !namesArtifacts(text())
      ? 'Add "**.pi-map*.md" to `exclude_patterns`.'
      : undefined,
};
