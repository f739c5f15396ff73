import { join } from "node:path";
import { readText, writeFiles } from "@project-map/test-support";
import { expect, test } from "vitest";
import { cliScript, nodeDir, runHelper, SHELLS, toWindows } from "../src/machine.js";
import { makeOnLinux, makeOnWindows, SHOP, withCrlf } from "../src/projects.js";

const VAT = "src/tax rules/vat rate.ts";

test("each query answers Windows' paths and CRLF as it answers Linux's", async () => {
  const [windows, linux] = [makeOnWindows(withCrlf(SHOP)), makeOnLinux()];
  const questions: [onWindows: string[], onLinux: string[], expected: string][] = [
    [["context", "taxOn reserve Ship"], [], "return net + taxOn(net);"],
    [["context", "src\\cart\\total.ts:total"], ["context", "src/cart/total.ts:total"], "in €"],
    [["context", "src\\tax rules\\vat rate.ts:1-2"], ["context", `${VAT}:1-2`], "amount / 5"],
    [
      ["context", "--match", "taxOn\\(net\\);$", "--in", "SRC\\Cart"],
      ["context", "--match", "taxOn\\(net\\);$", "--in", "src/cart"],
      "total",
    ],
    [["refs", "taxOn"], [], "src/cart/total.ts"],
    [
      ["outline", `${windows.root.toLowerCase()}\\SRC\\tax rules\\VAT rate.ts`, "api\\"],
      ["outline", VAT, "api/"],
      "reserve",
    ],
    [["impact", "src\\tax rules\\Vat Rate.ts"], ["impact", VAT], "npx vitest run src/cart/total.test.ts"],
  ];
  for (const [args, linuxArgs, expected] of questions) {
    const answer = await windows.run(args);
    expect.soft(answer, args.join(" ")).toEqual(await linux.run(linuxArgs.length > 0 ? linuxArgs : args));
    expect.soft(answer.stdout).toContain(expected);
  }
  const { files } = await windows.ask("context", `${windows.root}\\api\\stock.py:1`, "--source");
  expect(files[0]).toMatchObject({ path: "api/stock.py", excerpts: [{ text: "def reserve(sku):\n    return sku" }] });

  // The search index is replaced once a file has changed.
  for (const { dir } of [windows, linux]) writeFiles(dir, { "api/stock.py": "def release(sku):\n    pass\n" });
  expect(await windows.ask("refs", "release")).toEqual(await linux.ask("refs", "release"));
});

test("impact adds a test command for PowerShell, which runs it as sh runs the other", async () => {
  const files = {
    "web app/package.json": JSON.stringify({ scripts: { test: "MODE='on, off' node --test" } }),
    "web app/it's.test.js":
      'require("node:test")("mode", () => {\n  require("node:fs").writeFileSync("seen.txt", process.env.MODE);\n  require("node:assert").ok(!process.env.FAIL);\n});\n',
  };
  const [windows, linux] = [makeOnWindows(files), makeOnLinux(files)];
  const { powerShellCommands, ...answer } = await windows.ask("impact", "web app");
  expect(answer).toEqual(await linux.ask("impact", "web app"));
  const [command] = powerShellCommands;
  expect((await windows.run(["impact", "web app"])).stdout).toContain(
    `${answer.commands[0]}\n  in PowerShell: ${command}\n`,
  );

  const passed = await SHELLS.PowerShell(`${command}; "after: $env:MODE$PWD"`, { cwd: linux.dir });
  expect(passed).toMatchObject({ status: 0, stdout: expect.stringContaining(`after: ${linux.dir}\n`) });
  expect(readText(linux.dir, "web app/seen.txt")).toBe("on, off");
  expect((await SHELLS.PowerShell(command, { cwd: linux.dir, env: { FAIL: "1" } })).status).toBe(1);
});

test("the MCP server works in the client's folder, and answers as the command does on Linux", async () => {
  const [windows, linux] = [makeOnWindows(), makeOnLinux()];
  const request = {
    server: { command: toWindows(join(nodeDir(), "node.exe")), args: [toWindows(cliScript()), "mcp"] },
    // As VS Code and Cursor write it.
    roots: [`file:///c%3A${encodeURI(windows.root.slice(2).replaceAll("\\", "/"))}`],
    calls: [
      ["project_map_init", {}],
      ["project_map_context", { request: "total", paths: ["src\\CART"] }],
      ["project_map_impact", { files: [`${windows.root}\\src\\tax rules\\vat rate.ts`] }],
      ["project_map_patch", { files: ["src\\cart\\total.ts"] }],
      ["project_map_validate", {}],
    ],
  };
  const { stdout, stderr } = await runHelper("call-tools.mjs", [JSON.stringify(request)]);
  expect(stderr).toBe("");
  const results = JSON.parse(stdout);
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  await linux.ask("init");
  expect(results[0].text).toContain(windows.root);
  expect(results[1].text).toBe((await linux.run(["context", "total", "--in", "src/cart"])).stdout.trimEnd());
  expect(results[2].text).toBe((await linux.run(["impact", VAT])).stdout.trimEnd());
});
