import { impact } from "@project-map/core";
import type { Broken } from "@project-map/retrieval";
import { applyTrial, rankByHistory, type Trial } from "./trials.js";

export const MEASURES = ["found", "byHistory", "caught", "falseAlarm"] as const;

export interface Outcome extends Record<(typeof MEASURES)[number], boolean> {
  readonly leftOut: string;
  /** What `impact` calls broken in the whole commit. */
  readonly alarms: readonly Broken[];
}

export const TOP = 3;

export async function scoreTrial(clone: string, trial: Trial): Promise<Outcome> {
  const [leftOut = ""] = trial.edited;
  applyTrial(clone, trial, leftOut);
  const half = await impact({ cwd: clone });
  applyTrial(clone, trial);
  const whole = await impact({ cwd: clone });
  const given = trial.paths.filter((path) => path !== leftOut);
  return {
    leftOut,
    found: half.companions.slice(0, TOP).some(({ path }) => path === leftOut),
    byHistory: rankByHistory(trial, given).slice(0, TOP).includes(leftOut),
    caught: half.broken.length > whole.broken.length,
    falseAlarm: whole.broken.length > 0,
    alarms: whole.broken,
  };
}
