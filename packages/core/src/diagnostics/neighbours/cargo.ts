import { isProductPackage, type Neighbour, type Place } from "./neighbour.js";
import { ruleOf, SHIP_ALL, shipsAny } from "./shipping-rules.js";

type Table = Readonly<Record<string, unknown>>;

interface Manifest {
  readonly package?: Table;
  readonly workspace?: { readonly package?: Table };
}

/** The keys of `[package]`, with those that it inherits from its workspace filled in. */
async function readPackage({ text, readUpwards }: Place): Promise<Table | undefined> {
  const { parse } = await import("smol-toml");
  try {
    const own = (parse(text()) as Manifest).package;
    const workspace = readUpwards("Cargo.toml").find((other) => /^\s*\[workspace\b/m.test(other));
    const shared = (parse(workspace ?? "") as Manifest).workspace?.package;
    const inherit = ([key, value]: [string, unknown]): unknown[] => [
      key,
      (value as Table).workspace === true ? shared?.[key] : value,
    ];
    return own && Object.fromEntries(Object.entries(own).map(inherit));
  } catch {
    // A manifest that does not parse has a warning of its own.
    return undefined;
  }
}

/** With `include`, Cargo ignores git's rules, and then refuses to package files that are not committed. */
export const cargo: Neighbour = {
  harm: "cargo package would refuse or publish the maps",
  file: /^Cargo\.toml$/,
  async findRemedy(place) {
    const isCommitted = place.gitPolicy === "commit";
    if (!isProductPackage(place) || !(isCommitted || /\binclude\b/.test(place.text()))) return undefined;
    const settings = await readPackage(place);
    if (!settings || settings.publish === false) return undefined;
    const { include, exclude } = settings;
    if (Array.isArray(include) && include.length > 0) {
      const rules = include.map((pattern) => ruleOf(String(pattern), true));
      return (await shipsAny(rules, place.artifacts())) ? 'Add "!.pi-map*.md" to the end of `include`.' : undefined;
    }
    const rules = [SHIP_ALL, ...(Array.isArray(exclude) ? exclude : []).map((each) => ruleOf(String(each), false))];
    return isCommitted && (await shipsAny(rules, place.artifacts()))
      ? 'Add ".pi-map*.md" to `exclude` in [package].'
      : undefined;
  },
};
