import type { EntryKind } from "@project-map/core/view";
import { groupChanges } from "./changes.js";
import type { Place } from "./place.js";
import { byUrgency, type Swatch } from "./swatch.js";
import { isDirectory, type Node, nodesOf, type Tree, tally } from "./tree.js";
import type { Weigh } from "./weights.js";

export type Paint = (file: Node) => Swatch;

const HUES = ["blue", "green", "amber", "violet", "teal", "pink", "orange"];
/** Where one language has this share of the code, colouring by language says nothing. */
const DOMINANT_SHARE = 0.8;

const CONFIG: Swatch = { label: "config", tone: "teal" };
const KINDS: Readonly<Record<EntryKind, Swatch>> = {
  code: { label: "code", tone: "blue" },
  test: { label: "tests", tone: "green" },
  docs: { label: "docs", tone: "amber" },
  example: { label: "examples", tone: "pink" },
  tooling: { label: "tooling", tone: "violet" },
  manifest: CONFIG,
  config: CONFIG,
  generated: { label: "generated", tone: "slate" },
  asset: { label: "assets", tone: "sand" },
  other: { label: "other", tone: "grey" },
  directory: { label: "directory", tone: "grey" },
};

function rankLanguages({ nodes }: Tree, weigh: Weigh): [string | undefined, number][] {
  return tally(
    nodes.filter(({ language }) => language && language !== "other"),
    ({ language }) => language,
    weigh,
  );
}

export function chooseColouring(tree: Tree, weigh: Weigh): "language" | "kind" {
  const amounts = rankLanguages(tree, weigh).map(([, amount]) => amount);
  return (amounts[0] ?? 0) < DOMINANT_SHARE * amounts.reduce((sum, amount) => sum + amount, 0) ? "language" : "kind";
}

export function paintByLanguage(tree: Tree, weigh: Weigh): Paint {
  const top = rankLanguages(tree, weigh).slice(0, HUES.length);
  const swatches = new Map(top.map(([label = ""], at) => [label, { label, tone: HUES[at] ?? "" }]));
  const [other, rest] = [
    { label: "other languages", tone: "slate" },
    { label: "not code", tone: "grey" },
  ];
  return ({ language }) => (language ? (swatches.get(language) ?? other) : rest);
}

export const paintByKind: Paint = ({ kind }) => KINDS[kind];

/** Later groups win. */
function paintGroups(rest: Swatch, groups: readonly (readonly [Swatch, readonly Node[]])[]): Paint {
  const swatches = new Map(groups.flatMap(([swatch, nodes]) => nodes.map((node) => [node, swatch] as const)));
  return (file) => swatches.get(file) ?? rest;
}

/** Undefined where there is no overlay, or nothing for it to show. */
export function paintOverlay(tree: Tree, overlay: Place["overlay"]): Paint | undefined {
  const { block, stale, changes } = tree.data;
  if (overlay === "agent" && "named" in block) {
    const named = nodesOf(tree, block.named);
    return paintGroups({ label: "not named", tone: "grey" }, [
      [{ label: "only its directory is named", tone: "mint" }, named.flatMap(({ children }) => children)],
      [{ label: "named in the block", tone: "green" }, named],
    ]);
  }
  if (overlay === "stale" && "findings" in stale) {
    const dirs = nodesOf(tree, Object.keys(stale.findings).map(Number));
    return paintGroups({ label: "fresh", tone: "mint" }, [
      [{ label: "has no pair", tone: "grey" }, tree.nodes.filter(({ isMapped }) => !isMapped)],
      [{ label: "its directory's pair is stale", tone: "amber", urgency: 1 }, dirs.flatMap(({ children }) => children)],
    ]);
  }
  if (overlay === "changes" && "changed" in changes) {
    const groups = Object.values(groupChanges(changes)).sort((a, b) => byUrgency(b.swatch, a.swatch));
    return paintGroups(
      { label: "not known to be affected", tone: "grey" },
      groups.map(({ swatch, remarks }) => [
        swatch,
        nodesOf(
          tree,
          remarks.map(([id]) => id),
        ),
      ]),
    );
  }
  return undefined;
}

/** The swatches of the files among `nodes`, each with its weight, heaviest first. */
export function mixOf(nodes: readonly Node[], paint: Paint, weigh: Weigh): [Swatch, number][] {
  return tally(
    nodes.filter((node) => !isDirectory(node)),
    paint,
    weigh,
  );
}

/** The one colour of a tile that stands for all of `nodes`. */
export function toneOf(nodes: readonly Node[], paint: Paint, weigh: Weigh): string {
  const mix = mixOf(nodes, paint, weigh).sort(([a], [b]) => byUrgency(a, b));
  return mix[0]?.[0].tone ?? "grey";
}
