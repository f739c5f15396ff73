// Runs a command as a host does, with one of Windows' pipes for each stream. One that is a single text runs in cmd.
import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";

const { command, input } = JSON.parse(process.argv[2]);
const isLine = typeof command === "string";
// Without /q, Wine's cmd echoes the lines of an `@IF` block, as in pnpm's shim. Windows' own does not.
const [program, ...args] = isLine ? ["cmd.exe", "/d", "/q", "/s", "/c", `"${command}"`] : command;
const { status, stdout, stderr } = spawnSync(program, args, { windowsVerbatimArguments: isLine, input });
writeSync(1, stdout);
writeSync(2, stderr);
process.exitCode = status;
