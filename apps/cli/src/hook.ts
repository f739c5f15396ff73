import { runHook } from "@project-map/core/hook";

/** The exit code stays 0, because hosts take some others for a refusal of the agent's call. */
function giveWay(error: unknown): never {
  process.stderr.write(`project-map hook: ${error instanceof Error ? error.message : error}\n`);
  process.exit(0);
}

/** Answers the one event on standard input. */
export async function hook(host: string, part: string | undefined): Promise<void> {
  process.on("uncaughtException", giveWay);
  const reply = await runHook({
    host,
    isSecond: part === "2",
    startedAt: Math.round(Date.now() - process.uptime() * 1000),
  }).catch(giveWay);
  if (reply !== undefined) process.stdout.write(`${reply}\n`);
}
