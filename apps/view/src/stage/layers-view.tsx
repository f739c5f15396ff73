import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { curveAlong, type Size, styleOf } from "../layout/geometry.js";
import { type Arrow, layOutLayers } from "../layout/layers.js";
import type { Area, AreaGraph } from "../model/areas.js";
import { mixOf, toneOf } from "../model/colours.js";
import { activate, type Place, select } from "../model/place.js";
import { purposeOf } from "../model/roles.js";
import { isDirectory, isWithin, labelOf, type Node } from "../model/tree.js";
import { countOf, formatBytes, formatNumber } from "../model/wording.js";
import { useScene } from "../scene.js";
import { handleKey, KEYS_HELP } from "./keys.js";
import { findPinned, Pins } from "./pins.js";
import { widthOfText } from "./text-width.js";
import { type Wire, Wires } from "./wires.js";

/** The scroll bar, and the strip of areas without imports. */
const RESERVED: Size = { width: 16, height: 64 };
const BOX_FONT = "600 12px";
const BOX_WIDTH = { least: 138, most: 280, padding: 24 };

function nameOf({ node, isLoose }: Area, top: Node): string {
  const below = node === top ? "" : labelOf(node).slice(top.parent ? top.path.length + 1 : 0);
  const name = isLoose ? `${below || "./"}*` : below;
  const fits = (text: string): boolean => widthOfText(text, BOX_FONT) <= BOX_WIDTH.most - BOX_WIDTH.padding;
  // The first step says which application the area belongs to.
  return [name, name.replace(/\/.*\/(?=[^*])/, "/…/")].find(fits) ?? name.replace(/^.*\/(?=[^*])/, "…/");
}

const partOf = ({ isLoose }: Area): Place["part"] => (isLoose ? "loose" : "all");

function measureBoxes(top: Node): (area: Area) => number {
  const { least, most, padding } = BOX_WIDTH;
  return (area) => Math.min(most, Math.max(least, widthOfText(nameOf(area, top), BOX_FONT) + padding));
}

function toWire({ from, to, imports, points, isUpward }: Arrow, current: Area | undefined): Wire {
  const sort = isUpward ? "upward" : from === current ? "uses" : to === current ? "used-by" : "plain";
  return {
    sort,
    imports,
    path: curveAlong(points),
    isFaded: current !== undefined && from !== current && to !== current,
  };
}

export function LayersView({ size }: { readonly size: Size }): JSX.Element {
  const scene = useScene();
  const { tree, place, paint, weigh, go } = scene;
  const { zoom, selected } = place;
  const graph = scene.layers as AreaGraph;
  const layers = useMemo(
    () =>
      layOutLayers(
        graph,
        { width: size.width - RESERVED.width, height: size.height - RESERVED.height },
        measureBoxes(zoom),
      ),
    [graph, size, zoom],
  );
  const current =
    scene.loose ??
    graph.areas.find(
      ({ node, isLoose, files }) => selected && (isLoose ? files.includes(selected) : isWithin(selected, node)),
    );
  useEffect(
    () =>
      void (
        current && document.getElementById("current-area")?.scrollIntoView({ block: "nearest", inline: "nearest" })
      ),
    [current],
  );
  if (graph.areas.length === 0) return <p class="empty">No code whose imports are known lies here.</p>;

  // A selected directory may be divided into several areas.
  const held = graph.areas.filter(({ node }) => selected && isWithin(node, selected));
  const importsOf = (from: Area | undefined, to: Area | undefined): number =>
    graph.dependencies.find((dependency) => dependency.from === from && dependency.to === to)?.imports ?? 0;
  const press = (area: Area): void => {
    const isSelected = area.node === selected && area.isLoose === (scene.loose !== undefined);
    // Loose files in the directory in view have nothing to zoom into.
    if (isSelected && area.node !== zoom) go(activate(place, area.node));
    else go({ ...select(place, area.node), part: partOf(area) });
  };
  const drawArea = (area: Area, style?: Record<string, string>): JSX.Element => {
    const [uses, usedBy] = [importsOf(current, area), importsOf(area, current)];
    const isInCycle = layers.cycles.some((cycle) => cycle.includes(area));
    const isFaded = current ? area !== current && uses + usedBy === 0 : held.length > 0 && !held.includes(area);
    return (
      <div
        key={area.node.id}
        id={area === current ? "current-area" : undefined}
        data-area={graph.areas.indexOf(area)}
        role="option"
        tabIndex={-1}
        aria-selected={area === current}
        title={
          area.isLoose
            ? `The files directly in ${labelOf(area.node)}`
            : [labelOf(area.node), purposeOf(tree, area.node)].filter(Boolean).join("\n")
        }
        class={[
          "area",
          place.overlay !== "none" && toneOf(area.files, paint, weigh),
          isInCycle && "in-cycle",
          isFaded && "faded",
        ]
          .filter(Boolean)
          .join(" ")}
        style={style}
        onMouseDown={({ button }) => button === 0 && press(area)}
      >
        <b>{nameOf(area, zoom)}</b>
        <span class="pins">
          <Pins swatches={findPinned(area.files, paint)} />
        </span>
        <small>
          {uses + usedBy === 0 &&
            (isDirectory(area.node) ? countOf(area.files.length, "file") : formatBytes(area.node.bytes))}
          {isInCycle && uses + usedBy === 0 && <span class="upward">in a cycle</span>}
          {uses > 0 && <span class="uses">used {formatNumber(uses)}×</span>}
          {usedBy > 0 && <span class="used-by">uses it {formatNumber(usedBy)}×</span>}
        </small>
        <span class="mix">
          {mixOf(area.files, paint, weigh).map(([{ label, tone }, weight]) => (
            <i key={label} class={tone} style={{ flexGrow: weight }} />
          ))}
        </span>
      </div>
    );
  };

  // The areas without imports are placed by the browser, so all are measured there.
  const pressKey = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const targets = [...event.currentTarget.querySelectorAll<HTMLElement>(".area")]
      .map((element) => {
        const area = graph.areas[Number(element.dataset.area)] as Area;
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x, y, width, height, area, node: area.node, part: partOf(area) };
      })
      .sort((a, b) => a.y - b.y || a.x - b.x);
    handleKey(
      event,
      scene,
      targets.find(({ area }) => area === current),
      targets,
    );
  };
  const isAllApart = layers.boxes.length === 0;
  return (
    <div
      class="layers"
      role="listbox"
      tabIndex={0}
      aria-label={`Layers. ${KEYS_HELP}`}
      aria-activedescendant={current && "current-area"}
      onKeyDown={pressKey}
    >
      <div
        class="graph"
        style={{ width: `${layers.width}px`, height: `${layers.height}px`, zoom: String(layers.scale) }}
      >
        <Wires wires={layers.arrows.map((arrow) => toWire(arrow, current))} size={layers} />
        {layers.boxes.map((box) => drawArea(box.area, styleOf(box)))}
      </div>
      {(layers.apart.length > 0 || graph.leftOut > 0) && (
        <div class={isAllApart ? "apart alone" : "apart"}>
          {layers.apart.length > 0 && (
            <p>{isAllApart ? "No imports were found between these areas:" : "No imports to or from the others:"}</p>
          )}
          {layers.apart.map((area) => drawArea(area))}
          {graph.leftOut > 0 && <p>Not shown: {countOf(graph.leftOut, "smaller area")}. The treemap has them all.</p>}
        </div>
      )}
    </div>
  );
}
