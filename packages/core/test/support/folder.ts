import { join } from "node:path";
import { commitAll, type Files, git, makeTree, writeFiles } from "@project-map/test-support";

export const ROUTES = `import express from "express";
import { findParcel } from "./store";

const app = express();

export function showParcel(request, response) {
  response.json(findParcel(request.params.id));
}

app.get("/api/parcels/:id", showParcel);
`;

export const SERVER: Files = {
  "package.json":
    '{ "name": "server", "private": true, "description": "Serves the parcels over HTTP", "scripts": { "test": "vitest run" } }',
  "AGENTS.md": "# Rules\n",
  "src/routes.ts": ROUTES,
  "src/store.ts": "export function findParcel(id: string) {\n  return { id };\n}\n",
  "src/store.test.ts": 'import { findParcel } from "./store";\n\ntest("finds", () => findParcel("1"));\n',
};

export const CLIENT: Files = {
  "package.json": '{ "name": "client", "private": true, "description": "Shows where a parcel is now" }',
  "src/api.ts": "export function loadParcel(id: string) {\n  return fetch(`/api/parcels/$" + "{id}`);\n}\n",
  "src/store.ts": "export function findParcel(id: string) {\n  return localStorage.getItem(id);\n}\n",
  "src/page.ts": 'import { findParcel } from "./store";\n\nexport const show = () => findParcel("7");\n',
};

export function addRepository(folder: string, dir: string, files: Files, branch = "main"): string {
  const root = join(folder, dir);
  writeFiles(root, files);
  git(root, "init", "-q", "-b", branch);
  commitAll(root, "Start");
  return root;
}

/** A folder without git that holds the repositories, and some loose files. */
export function makeFolder(
  repositories: Record<string, Files> = { client: CLIENT, server: SERVER },
  loose: Files = {},
) {
  const folder = makeTree({ "docker-compose.yml": "services: {}\n", "docs/deploy.md": "# Deploying\n", ...loose });
  for (const [dir, files] of Object.entries(repositories)) addRepository(folder, dir, files);
  return folder;
}

export const configOf = (config: object): Files => ({ ".pi-project-map.json": JSON.stringify(config) });
