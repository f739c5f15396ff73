import type { LinkKind } from "./link.js";

const FILES = import.meta.glob<LinkKind>("./kinds/*.ts", { eager: true, import: "default" });

export const KINDS: readonly LinkKind[] = Object.values(FILES).sort((a, b) => a.order - b.order);

export function kindNamed(name: string): LinkKind {
  return KINDS.find((kind) => kind.name === name) as LinkKind;
}
