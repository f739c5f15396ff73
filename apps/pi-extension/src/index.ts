// pi supplies its own packages only to an entry file that it transpiles, which it does at each start. The build
// therefore gives this file a .ts name, and puts everything else in another chunk, which Node loads as it is.
import type { Complete, Pi } from "./pi.js";

/** Only the older line needs this package, and the newer one will drop it, so it is not imported until then. */
const completeSimple: Complete = async (...args) => (await import("@mariozechner/pi-ai")).completeSimple(...args);

/** Both lines answer to the older name. Only a later pi could drop it. */
function findPiVersion(): Promise<string | undefined> {
  return import("@mariozechner/pi-coding-agent").then(
    ({ VERSION }) => VERSION,
    () => undefined,
  );
}

export default async function projectMap(pi: Pi): Promise<void> {
  const { register } = await import("./extension.js");
  register(pi, completeSimple, await findPiVersion());
}
