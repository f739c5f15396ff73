import type { Host } from "@project-map/core/host";
import { transcriptOf } from "./messages.js";
import type { Context } from "./pi.js";
import type { Screen } from "./screen.js";

/** The session entry that holds a mode chosen with `/project-map mode`, so that it survives a resume. */
export const MODE_ENTRY = "project-map-mode";

export function hostOf(context: Context, screen: Screen): Host {
  const branch = context.sessionManager.getBranch();
  return {
    cwd: context.cwd,
    window: context.model?.contextWindow,
    mode: branch.findLast((saved) => saved.customType === MODE_ENTRY)?.data as Host["mode"],
    checksAnswers: true,
    transcript: transcriptOf(branch),
    warn: (text) => screen.warnOnce(context, text),
    supervise: (work) => screen.supervise(context, work),
  };
}
