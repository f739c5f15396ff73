#!/usr/bin/env node
// Built on its own. Each import on demand from here goes through launcher/start-chunk.ts.
import { hook } from "./hook.js";

// An agent waits for a hook at each tool call, so a hook does not load the parser of arguments or the other commands.
const [command, host = "--help", part] = process.argv.slice(2);
void (command === "hook" && !host.startsWith("-") ? hook(host, part) : import("./run-program.js"));
