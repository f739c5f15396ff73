import { makeRepo } from "@project-map/test-support";
import { run } from "./open-view.js";

export const SHOP = {
  "package.json": '{ "name": "shop", "description": "Sells things", "dependencies": { "express": "4" } }',
  "src/server.ts": `import express from "express";
import { login } from "./auth/session.js";
import { total } from "./cart/cart.js";
const app = express();
app.post("/api/login", login);
app.get("/api/total", total);
`,
  "src/auth/session.ts": `import { query } from "../db/client.js";
export function login(user: string): string {
  return query(user) + " is signed in, and may now fill a cart";
}
`,
  "src/auth/session.test.ts": 'import { login } from "./session.js";\ntest("signs in", () => login("ann"));\n',
  "src/cart/cart.ts": `import { rate } from "../carriers/dhl.js";
export const WEIGHT = 2;
export function total(): number {
  return rate() + 100;
}
`,
  "src/carriers/dhl.ts": `import { WEIGHT } from "../cart/cart.js";
export function rate(): number {
  return WEIGHT * 3;
}
`,
  "src/db/client.ts": "export function query(sql: string): string {\n  return sql.trim().toLowerCase();\n}\n",
  "scripts/seed.py": "def seed():\n    pass\n",
};

export function mapShop(more = {}): string {
  const root = makeRepo({ ...SHOP, ...more });
  run(root, "init");
  return root;
}
