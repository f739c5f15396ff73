// The lists of the Changes overlay, each with its heading and its look on the stage.
import type { ViewChanges, ViewImpact, ViewRemark } from "@project-map/core/view";
import type { Swatch } from "./swatch.js";

export interface ChangeGroup {
  readonly title: string;
  readonly swatch: Swatch;
  readonly remarks: readonly ViewRemark[];
  /** How many rows are shown at first. */
  readonly first: number;
}

type GroupName = "changed" | Exclude<keyof ViewImpact, "check" | "commands" | "doubtful" | "limits">;

const BROKEN: Swatch = { label: "broken", tone: "red", urgency: 7, pin: "!" };
const CHANGED: Swatch = { label: "changed", tone: "blue", urgency: 6 };
const GUESS: Swatch = { label: "may need the same change (a guess)", tone: "violet", urgency: 5, pin: "?" };
const TEST: Swatch = { label: "test to run", tone: "green", urgency: 4 };
const NEAR: Swatch = { label: "affected", tone: "amber", urgency: 3 };
const FURTHER_TEST: Swatch = { label: "further test", tone: "mint", urgency: 2 };
const FAR: Swatch = { label: "affected through those", tone: "cream", urgency: 1 };

export function groupChanges({ changed, impact }: ViewChanges): Readonly<Record<GroupName, ChangeGroup>> {
  const group = (title: string, swatch: Swatch, first: number, remarks: readonly ViewRemark[] = []): ChangeGroup => ({
    title,
    swatch,
    first,
    remarks,
  });
  return {
    broken: group("Broken by this change", BROKEN, 10, impact?.broken),
    changed: group("Changed", CHANGED, 8, changed),
    companions: group("May need the same change (guesses)", GUESS, 5, impact?.companions),
    commanded: group("Tests that the commands are for", TEST, 10, impact?.commanded),
    withoutCommand: group("Tests that no command is sure to run", TEST, 10, impact?.withoutCommand),
    furtherTests: group("Further tests", FURTHER_TEST, 3, impact?.furtherTests),
    near: group("Affected", NEAR, 8, impact?.near),
    far: group("Affected through those", FAR, 3, impact?.far),
  };
}
