// Two of Vite's conventions. Vitest has them built in, and tools/tooling/build/folder-globs.js adds them to the build.

interface ImportMeta {
  glob<T>(pattern: string, options: { eager: true; import: string }): Record<string, T>;
}

declare module "*?raw" {
  const text: string;
  export default text;
}
