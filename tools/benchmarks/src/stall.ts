import { init } from "@project-map/core";

// Runs the library's `init` in the current directory, and prints the longest time in milliseconds for which a host's
// timers could not fire. On a busy machine the clock also counts other programs, so no more than the CPU time is counted.
let [lastClock, lastCpu] = [performance.now(), process.cpuUsage()];
let longest = 0;

function tick(): void {
  const { user, system } = process.cpuUsage(lastCpu);
  longest = Math.max(longest, Math.min(performance.now() - lastClock, (user + system) / 1000));
  [lastClock, lastCpu] = [performance.now(), process.cpuUsage()];
}

setInterval(tick, 1).unref();
await init({ dir: "." });
tick();
console.log(Math.round(longest));
