// The lines around what one root adds to git's files, and to ignore files. A root's prefix is its path from the top, and empty for the top itself.

/** The first and the last line. */
export function markersOf(prefix: string): [string, string] {
  const label = prefix ? `project-map ${JSON.stringify(prefix)}` : "project-map";
  return [`# >>> ${label}`, `# <<< ${label}`];
}

/** The prefix of each root that has a first line in the text. */
export function listMarkedRoots(text: string): string[] {
  return [...text.matchAll(/^# >>> project-map(?: (".*"))?\r?$/gm)].flatMap(([, quoted = '""']) => {
    try {
      return [JSON.parse(quoted) as string];
    } catch {
      return [];
    }
  });
}
