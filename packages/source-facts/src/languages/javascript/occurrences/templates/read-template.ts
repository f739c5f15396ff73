import type { TermId } from "../../../../occurrences/terms.js";
import type { Component } from "../../syntax/component.js";
import type { Span } from "../../syntax/spans.js";
import type { Walk } from "../walk.js";
import { TemplateCode } from "./code.js";
import { listElements } from "./elements.js";
import { findParts } from "./holes.js";
import { declareComponent, findProps } from "./props.js";
import { readSvelte } from "./svelte.js";
import { readVue } from "./vue.js";

function markText({ terms, text }: Walk, code: readonly Span[]): void {
  let from = 0;
  for (const { start, end } of code.toSorted((a, b) => a.start - b.start)) {
    if (from < start) terms.text(from, start);
    from = Math.max(from, end);
  }
  terms.text(from, text.length);
}

/**
 * A Vue template names the members of its component bare. With `<script setup>`, those are its props, and the script's
 * own names come first. Without it, the template sees nothing else of the script.
 */
function tieToComponent(walk: Walk, names: readonly TermId[], hasSetup: boolean, props: TermId | undefined): void {
  const { terms, top, options } = walk;
  for (const id of names) {
    const term = terms.get(id);
    if (term.kind !== "name" || term.receiver !== undefined || term.role === "type") continue;
    const binding = term.binding === undefined ? undefined : terms.get(term.binding);
    if (binding?.kind === "declaration" && (hasSetup || binding.inside !== undefined)) continue;
    if (!hasSetup) Object.assign(term, { receiver: options ?? terms.unknown, binding: undefined });
    else if (!top.imported.has(term.name) && term.role !== "call") term.receiver = props ?? options;
  }
}

/** Reads the markup of a component whose scripts have been read. What it gives is to be called once names are bound. */
export function readTemplate(walk: Walk, { dialect, markupStart, hasSetup }: Component): () => void {
  const { terms, framework } = walk;
  const code = new TemplateCode(walk, framework === "astro" ? "tsx" : dialect);
  const props = findProps(walk);
  const { markup, holes, scripts, comments } = findParts(code, framework === "vue" ? 2 : 1, markupStart);
  const [elements, first] = [listElements(markup), terms.size];
  walk.isInTemplate = true;
  const tags = new Set(framework === "vue" ? readVue(code, elements, holes) : []);
  if (framework !== "vue") readSvelte(code, elements, holes);
  const names = Array.from({ length: terms.size - first }, (_, at) => first + at).filter((id) => !tags.has(id));
  if (props !== undefined) declareComponent(walk, props);
  for (const { start, end } of comments) terms.comment(start, end);
  markText(walk, [...scripts, ...comments, ...code.spans]);
  return () => tieToComponent(walk, framework === "vue" ? names : [], hasSetup, props);
}
