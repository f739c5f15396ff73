import { mkdirSync, mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type Files, makeTree, writeFiles } from "@project-map/test-support";
import {
  cliScript,
  type Outcome,
  onDriveC,
  type RunOptions,
  runOnLinux,
  runWindowsNode,
  toWindows,
} from "./machine.js";

export interface Project {
  /** As Linux sees it. */
  readonly dir: string;
  /** As its own system writes it. */
  readonly root: string;
  run(args: readonly string[], options?: RunOptions): Promise<Outcome>;
  /** What `--json` prints, without the root. The command must succeed. */
  ask(...args: string[]): Promise<Record<string, unknown>>;
}

export const SHOP = {
  "package.json": '{ "name": "shop", "scripts": { "test": "vitest run" }, "devDependencies": { "vitest": "4" } }\n',
  "README.md": "# Shop\n\nSells coffee.\n",
  ".gitignore": "dist/\n*.log\n",
  ".pi-project-map.json": '{\n  "ignore": ["src\\\\old", "**/(draft)"],\n  "describe": { "src\\\\cart": "Carts" }\n}\n',
  "dist/bundle.js": "export const built = 1;\n",
  "src/debug.log": "ignored\n",
  "src/old/legacy.ts": "export const legacy = 1;\n",
  "src/(draft)/idea.ts": "export const idea = 1;\n",
  "src/cart/total.ts":
    'import { taxOn } from "../tax rules/vat rate";\n\n/** The price to pay, in €. */\nexport function total(net: number) {\n  return net + taxOn(net);\n}\n',
  "src/cart/total.test.ts":
    'import { test } from "vitest";\nimport { total } from "./total";\n\ntest("adds tax", () => total(1));\n',
  "src/tax rules/vat rate.ts": "export function taxOn(amount: number): number {\n  return amount / 5;\n}\n",
  "src/café/crème.ts": "export function whip() {}\n",
  "api/orders.py": '"""Takes orders."""\nfrom api.stock import reserve\n\n\ndef place(sku):\n    return reserve(sku)\n',
  "api/stock.py": "def reserve(sku):\n    return sku\n",
  "worker/go.mod": "module example.com/worker\n",
  "worker/main.go": "package main\n\n// Ship sends a parcel.\nfunc Ship() {}\n\nfunc main() { Ship() }\n",
} as const;

export function withCrlf(files: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]));
}

function openProject(dir: string, root: string, files: Files, start: Project["run"]): Project {
  mkdirSync(dir);
  writeFiles(dir, files);
  const run: Project["run"] = (args, options) => start(args, { cwd: dir, ...options });
  return {
    dir,
    root,
    run,
    async ask(...args) {
      const { status, stdout, stderr } = await run([...args, "--json"]);
      if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}${stdout}`);
      const { root: _, ...answer } = JSON.parse(stdout);
      return answer;
    },
  };
}

/** A project on drive C, with spaces in its path. */
export function makeOnWindows(files: Files = SHOP): Project {
  const dir = join(mkdtempSync(onDriveC("My Projects ")), "shop");
  return openProject(dir, toWindows(dir), files, (args, options) =>
    runWindowsNode([toWindows(cliScript()), ...args], options),
  );
}

/** What the same build does here is what it must do on Windows. */
export function makeOnLinux(files: Files = SHOP): Project {
  const dir = join(makeTree(), "shop");
  return openProject(dir, dir, files, (args, options) => runOnLinux([process.execPath, cliScript(), ...args], options));
}
