import { makeRepo } from "@project-map/test-support";
import { reportRefs } from "../../src/host.js";
import { refs } from "../../src/index.js";

/** Each link's places, as `role path:line`, with `?` after a guess. */
export async function linksIn(cwd: string, name: string) {
  const { links = [] } = await refs({ cwd, name });
  return Object.fromEntries(
    links.map(({ kind, key, places }) => [
      `${kind} ${key}`,
      places.map(({ role, path, line, certain }) => `${role} ${path}:${line}${certain ? "" : "?"}`),
    ]),
  );
}

export const linksOf = (files: Record<string, string>, name: string) => linksIn(makeRepo(files), name);

export const printRefs = async (files: Record<string, string>, name: string) =>
  reportRefs(await refs({ cwd: makeRepo(files), name }));

export const lines = (...parts: string[]) => `${parts.join("\n")}\n`;
