import { createHash } from "node:crypto";
import { join } from "node:path";
import { WORKSPACE } from "./constants.js";
import { listLicences } from "./licences.js";

const hashOf = (text) => `sha256-${createHash("sha256").update(text).digest("base64")}`;

/** core-model's face imports Node's modules for code that the page does not use, and that the bundle drops. */
const withoutNode = {
  name: "without-node",
  setup: ({ onResolve }) => onResolve({ filter: /^node:/ }, () => ({ external: true, sideEffects: false })),
};

/** Builds the view's page for a browser, and serves its script and style sheet as the module `virtual:view-bundle`. */
export function viewBundle() {
  return {
    name: "view-bundle",
    setup({ esbuild, onResolve, onLoad, onEnd }) {
      let page;
      onResolve({ filter: /^virtual:view-bundle$/ }, ({ path }) => ({ path, namespace: "view-bundle" }));
      onLoad({ filter: /./, namespace: "view-bundle" }, async () => {
        page = await esbuild.build({
          entryPoints: [join(WORKSPACE, "apps/view/src/main.tsx")],
          outdir: "view-page",
          write: false,
          metafile: true,
          bundle: true,
          minify: true,
          legalComments: "none",
          target: "es2023",
          plugins: [withoutNode],
        });
        const [needed] = Object.values(page.metafile.outputs).flatMap(({ imports }) => imports);
        if (needed) throw new Error(`The view's page uses ${needed.path}, which a browser lacks.`);
        const textOf = (extension) => page.outputFiles.find(({ path }) => path.endsWith(extension)).text;
        // Each page is a copy of these libraries, so it carries their notices. A browser hashes "\r\n" as "\n".
        const notices = listLicences(page.metafile).join("\n\n").replaceAll("\r", "");
        const [script, style] = [`${textOf(".js")}/*\n${notices}\n*/`, textOf(".css")];
        const bundle = { script, style, scriptHash: hashOf(script), styleHash: hashOf(style) };
        return { contents: JSON.stringify(bundle), loader: "json" };
      });
      // The package's list of licences is made from this.
      onEnd(({ metafile }) => void Object.assign(metafile?.outputs ?? {}, page?.metafile.outputs));
    },
  };
}
