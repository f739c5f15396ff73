// Runs Node with the further arguments while a file is open, as it may be in an editor or a virus scanner.
import { spawn } from "node:child_process";
import { closeSync, openSync, readdirSync } from "node:fs";

/** libuv's `UV_FS_O_EXLOCK`, with which no other program can even read the file. */
const EXCLUSIVE = 0x10000000;
const TEMP_DIR = ".pi-project-map/cache/tmp";

const [how, path, ...args] = process.argv.slice(2);
const descriptor = openSync(path, how === "exclusively" ? EXCLUSIVE : "r");
const child = spawn(process.execPath, args, { stdio: "inherit" });
child.on("exit", (status) => process.exit(status));

if (how === "briefly") {
  // A draft that is still there at the next look is one whose rename was refused.
  let earlier = [];
  const timer = setInterval(() => {
    const drafts = readdirSync(TEMP_DIR, { withFileTypes: true }).flatMap((entry) =>
      entry.isFile() ? entry.name : [],
    );
    if (drafts.some((name) => earlier.includes(name))) {
      clearInterval(timer);
      closeSync(descriptor);
      console.error("Let go.");
    }
    earlier = drafts;
  }, 50);
}
