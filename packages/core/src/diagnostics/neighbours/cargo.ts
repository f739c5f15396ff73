import { STATE_DIR } from "../../disk/state-dir.js";
import { isProductPackage, type Neighbour, type Place } from "./neighbour.js";
import { listAt, readToml, valueAt } from "./settings.js";
import { listNeeded, ruleOf, SHIP_ALL } from "./shipping-rules.js";

/** Where a key of `[package]` is set: in the manifest itself, or in the workspace that it inherits it from. */
async function locate(place: Place, own: unknown, name: string) {
  if (valueAt(own, "package", name, "workspace") !== true)
    return { file: "Cargo.toml", key: ["package", name], manifest: own };
  for (const { file, text } of place.readUpwards("Cargo.toml")) {
    const manifest = await readToml(text);
    if (valueAt(manifest, "workspace")) return { file, key: ["workspace", "package", name], manifest };
  }
  return { file: "Cargo.toml", key: ["package", name], manifest: undefined };
}

/** With `include`, Cargo ignores git's rules, and then refuses to package files that are not committed. */
export const cargo: Neighbour = {
  tool: "Cargo",
  harm: "would refuse or publish the maps",
  file: /^Cargo\.toml$/,
  async findRemedies(place) {
    const isCommitted = place.gitPolicy === "commit";
    if (!isProductPackage(place) || !(isCommitted || /\binclude\b/.test(place.text()))) return [];
    const own = await readToml(place.text());
    if (!valueAt(own, "package")) return [];
    const publish = await locate(place, own, "publish");
    if (["false", ""].includes(String(valueAt(publish.manifest, ...publish.key)))) return [];

    const include = await locate(place, own, "include");
    const included = listAt(include.manifest, ...include.key).map((pattern) => ruleOf(pattern, true));
    if (included.length > 0) {
      const entries = await listNeeded(place, included, "!.pi-map*.md", `!${STATE_DIR}/**`);
      return entries.map((entry) => ({ file: include.file, key: include.key, entry }));
    }
    if (!isCommitted) return [];
    const { file, key, manifest } = await locate(place, own, "exclude");
    const rules = [SHIP_ALL, ...listAt(manifest, ...key).map((pattern) => ruleOf(pattern, false))];
    const entries = await listNeeded({ ...place, state: place.notes }, rules, ".pi-map*.md", `${STATE_DIR}/`);
    return entries.map((entry) => ({ file, key, entry }));
  },
};
