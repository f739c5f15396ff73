import { dirOf, INDEX_NAME, joinPath, MAP_NAME, ROOT } from "@project-map/core-model";
import { type Artifact, normaliseArtifact, parseArtifact, viewOf } from "@project-map/renderer";
import { hashText } from "./marker.js";

/** The text of the artifact at a root-relative path, or undefined if there is none. */
export type ReadArtifact = (path: string) => string | undefined;

export interface Loaded {
  readonly path: string;
  readonly text: string;
  /** Its `links` and `targets` start at the root, whatever `base` is. */
  readonly artifact: Artifact;
  /** Where the paths in its text start: the root, or the joined repository that it lies in. */
  readonly base: string;
}

export interface RootPair {
  readonly status: "ok";
  readonly hash: string;
  readonly index: Loaded;
  readonly map: Loaded;
}

export type RootState =
  | RootPair
  | { readonly status: "absent" }
  /** `problem` names the cause and the remedy. */
  | { readonly status: "broken"; readonly problem: string };

/** Tells one version of an artifact from another. */
export function versionOf(text: string): string {
  return hashText(normaliseArtifact(text));
}

/** An artifact's `dir:` counts from the root of its own repository, so what its place has before that is the way there. */
function baseOf(path: string, { dir }: Artifact): string {
  const place = dirOf(path);
  if (dir === ROOT) return place;
  return place.endsWith(`/${dir}`) ? place.slice(0, -dir.length - 1) : ROOT;
}

function load(read: ReadArtifact, path: string): Loaded | "missing" | "malformed" | "foreign" {
  const found = read(path);
  if (found === undefined) return "missing";
  const text = normaliseArtifact(found);
  const parsed = parseArtifact(text, viewOf(path));
  if (parsed.status !== "ok") return parsed.status;
  const { artifact } = parsed;
  const base = baseOf(path, artifact);
  const fromRoot = (paths: readonly string[]): string[] => paths.map((each) => joinPath(base, each));
  return {
    path,
    text,
    base,
    artifact: { ...artifact, links: fromRoot(artifact.links), targets: fromRoot(artifact.targets) },
  };
}

/** Undefined unless the file is one of ours and in good shape: nothing else is ever injected. */
export function loadArtifact(read: ReadArtifact, path: string): Loaded | undefined {
  const loaded = load(read, path);
  return typeof loaded === "string" ? undefined : loaded;
}

function broken(path: string, state: "missing" | "malformed" | "foreign"): RootState {
  const problem =
    state === "foreign"
      ? `The root ${path} was not written by project-map. Move it away, or replace it with \`project-map init --force\`.`
      : `The root ${path} is ${state}. Restore it with project_map_init or \`project-map init\`.`;
  return { status: "broken", problem };
}

export function loadRootPair(read: ReadArtifact): RootState {
  const index = load(read, INDEX_NAME);
  const map = load(read, MAP_NAME);
  if (index === "missing" && map === "missing") return { status: "absent" };
  if (typeof index === "string") return broken(INDEX_NAME, index);
  if (typeof map === "string") return broken(MAP_NAME, map);
  return { status: "ok", hash: hashText(`${index.text}\0${map.text}`), index, map };
}
