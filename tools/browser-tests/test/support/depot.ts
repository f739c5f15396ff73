import { makeRepo } from "@project-map/test-support";

const numbered = (count: number, write: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => write(at));

/** A parcel service with routes, links of each kind, and a Go package. */
export const DEPOT = {
  "package.json": '{ "name": "depot", "dependencies": { "express": "4" } }',
  ".env.example": "DEPOT_REGION=value-in-env\n",
  "openapi.json": JSON.stringify(
    { openapi: "3.0.0", paths: { "/api/depots/{code}": { get: { operationId: "getDepot" } } } },
    null,
    2,
  ),
  "src/server.ts": `import express from "express";
import { createParcel, showParcel } from "./parcels/handlers.js";
const app = express();
app.get("/api/parcels/:id", showParcel);
app.get("/api/parcels/late", (request, response) => response.send([]));
app.post("/api/parcels", createParcel);
`,
  "src/parcels/handlers.ts": `import { bus } from "../bus.js";
export function showParcel(request, response) {
  response.render("parcels/label.ejs", { region: process.env.DEPOT_REGION });
}
export function createParcel() {
  bus.emit("parcel.created", {});
}
`,
  "src/parcels/parcel.ts": "export class Parcel {\n  weigh(): number {\n    return 1;\n  }\n}\n",
  "src/scales/scale.ts":
    "export class Scale {\n  weigh(): number {\n    return 2;\n  }\n}\nexport function tare() {}\n",
  "src/scales/index.ts": 'export { tare } from "./scale.js";\n',
  "src/mail.ts": `import { bus } from "./bus.js";
bus.on("parcel.created", () => t("mail.sent"));
// t("mail.sent") was here first.
export const status = "done";
`,
  "src/bus.ts": "export const bus = new EventTarget();\n",
  "src/bus.test.ts": 'import { bus } from "./bus.js";\ntest("exists", () => bus);\n',
  ...Object.fromEntries(
    numbered(12, (at) => `src/jobs/job${at + 10}.ts`).map((path) => [path, 'import { bus } from "../bus.js";\n']),
  ),
  "src/limits.ts": numbered(12, (at) => `export const LIMIT_${at} = ${at};\n`).join(""),
  "views/parcels/label.ejs": "<p><%= region %></p>\n",
  "locales/en.json": '{\n  "mail": {\n    "sent": "value-in-catalog"\n  },\n  "done": "Done"\n}\n',
  "locales/de.json": '{\n  "mail": {\n    "sent": "Verschickt"\n  }\n}\n',
  "go.mod": "module example.com/depot\n",
  "cmd/main.go": 'package main\n\nimport "example.com/depot/store"\n\nfunc main() { store.Open() }\n',
  "store/open.go": "package store\n\nfunc Open() { migrate() }\n",
  "store/migrate.go": "package store\n\nfunc migrate() {}\n",
  "store/open_test.go": 'package store\n\nimport "testing"\n\nfunc TestOpen(t *testing.T) { Open() }\n',
};

export const makeDepot = (more = {}): string => makeRepo({ ...DEPOT, ...more });
