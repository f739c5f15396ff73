import { ROOT } from "@project-map/core-model";
import { matchEmbeds } from "../../pipeline/embedded.js";
import type { Neighbour } from "./neighbour.js";

/** Most embedded directories get no pair. This is for the root, for code, and for what `include` brings back. */
export const goEmbed: Neighbour = {
  tool: "go:embed",
  harm: "would compile in the maps",
  file: /\.go$/,
  findRemedies: ({ record: { embeds }, dirs }) =>
    embeds && dirs().some((dir) => matchEmbeds(embeds, ROOT, dir))
      ? ["Make the pattern skip dot files: write [^.]* for * in its last part, and drop any all: before it."]
      : [],
};
