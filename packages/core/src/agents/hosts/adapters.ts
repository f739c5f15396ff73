import type { Adapter } from "../adapter.js";

const FOLDERS = import.meta.glob<Adapter>("./*/hooks.ts", { eager: true, import: "adapter" });

export function findAdapter(host: string): Adapter | undefined {
  return FOLDERS[`./${host}/hooks.ts`];
}
