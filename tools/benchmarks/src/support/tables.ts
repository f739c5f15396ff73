import type { Cost } from "./measure.js";

export interface Target {
  readonly name: string;
  readonly value: number;
  readonly atMost: number;
}

export function printTable(header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

export function printCosts(costs: Iterable<readonly [string, Cost]>): void {
  const rows = [...costs].map(([name, { cpu, wall, megabytes }]) => [
    name,
    cpu.toFixed(3),
    wall.toFixed(3),
    megabytes.toFixed(0),
  ]);
  printTable(["Work", "CPU s", "Wall s", "Peak MB"], rows);
}

/** Returns whether all targets hold. */
export function printTargets(targets: readonly Target[]): boolean {
  const format = (value: number): string => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));
  const holds = ({ value, atMost }: Target): boolean => value <= atMost;
  const rows = targets.map((row) => [row.name, format(row.value), format(row.atMost), holds(row) ? "met" : "missed"]);
  printTable(["Measure", "Value", "At most", "Target"], rows);
  return targets.every(holds);
}
