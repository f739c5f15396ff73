// Two of Vite's conventions. Vitest has them built in, and tools/tooling/build/language-folders.js adds them to the build.

interface ImportMeta {
  glob<T>(pattern: string, options: { eager: true; import: "default" }): Record<string, T>;
}

declare module "*.scm?raw" {
  const text: string;
  export default text;
}
