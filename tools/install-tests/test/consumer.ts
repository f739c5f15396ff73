// A user's program: compiled and run beside the installed tarball, in a repository to map.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type EnrichmentModel, type InitResult, init, ProjectMapError, validate } from "@project-map/core";

const model: EnrichmentModel = { name: "scripted", complete: async () => '{ "role": "Serves the shop." }' };
const result: InitResult = await init({ enrich: { model } });
const { findings } = await validate();

// @ts-expect-error The types of the bundled packages are real, and not `any`.
findings.filter(({ kind }) => kind === "no-such-kind");

writeFileSync(".pi-project-map.json", '{ "tagCap": "many" }');
const error = await init().catch((error: unknown) => error);

console.log(
  JSON.stringify({
    enriched: result.enrichment?.enriched,
    findings,
    code: error instanceof ProjectMapError ? error.code : undefined,
    hasSchema: "tagCap" in createRequire(import.meta.url)("@project-map/core/schema.json").properties,
  }),
);
