const steps = new Set<() => void>();

function runSteps(): void {
  for (const step of steps) step();
}

/** Runs the step if the process exits before the returned function is called, as it does when a signal is not obeyed in time. */
export function atExit(step: () => void): () => void {
  if (steps.size === 0) process.on("exit", runSteps);
  steps.add(step);
  return () => {
    if (steps.delete(step) && steps.size === 0) process.off("exit", runSteps);
  };
}
