import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const GLOB = /import\.meta\.glob<\w+>\("([^"*]+)\*([^"*]+)", \{ eager: true, import: "(\w+)" \}\)/;

/**
 * Lets a language be added as a folder alone. The registry's `import.meta.glob` becomes an import of each folder's
 * descriptor, and a file imported with `?raw` becomes its text, as both do under Vitest.
 */
export const folderGlobs = {
  name: "folder-globs",
  setup(build) {
    // Core finds the folders of its hosts in the same way, and retrieval the files of its kinds of link.
    build.onLoad(
      { filter: /(source-facts.src.registry|agents.hosts.(adapters|setups)|links.kinds)\.ts$/ },
      ({ path }) => {
        const source = readFileSync(path, "utf8");
        const [call, parent, file, name] = GLOB.exec(source);
        const specifiers = readdirSync(join(dirname(path), parent))
          .sort()
          .map((entry) => parent + entry + (file.startsWith("/") ? file : ""))
          .filter((specifier) => existsSync(join(dirname(path), specifier)));
        const imports = specifiers.map((specifier, at) => `import { ${name} as folder${at} } from "${specifier}";`);
        const entries = specifiers.map((specifier, at) => `"${specifier}": folder${at}`);
        return { loader: "ts", contents: imports.join("") + source.replace(call, `{ ${entries.join(", ")} }`) };
      },
    );
    build.onLoad({ filter: /(\.scm|library\.txt)$/ }, ({ path }) => ({ loader: "text", contents: readFileSync(path) }));
  },
};
