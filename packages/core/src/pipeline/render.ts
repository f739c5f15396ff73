import {
  compareText,
  type DirectoryInput,
  type DirectorySummary,
  dirOf,
  type FileFacts,
  indexPathOf,
  joinPath,
  mapInSteps,
  mapPathOf,
  mappedFacts,
  modelDirectory,
  type Note,
  ROOT,
  type Steps,
} from "@project-map/core-model";
import { renderIndex, renderMap, type View } from "@project-map/renderer";
import { platformOf, settleManifest, type TestProject, testCommandOf, traitsOf } from "@project-map/source-facts";
import { toAsciiJson } from "../base/ascii-json.js";
import { hashOf } from "../base/hash.js";
import type { Pace } from "../base/pacer.js";
import type { Cache } from "../cache/cache.js";
import { cachedFacts, isEarly, type Shard } from "../cache/shard.js";
import type { Project } from "../discovery/project.js";
import { hasNotes, readNote } from "../disk/note-store.js";
import { routesOf } from "./link-routes.js";
import { type Migration, migrateNote } from "./migrate-note.js";
import { slogansIn } from "./slogans.js";
import { openTestProjects } from "./test-project.js";

export type RenderedPair = Readonly<Record<View, string>>;

function depthOf(dir: string): number {
  return dir === ROOT ? 0 : dir.split("/").length;
}

async function runSteps<T>(steps: Steps<T>, pause: (() => Promise<void>) | undefined): Promise<T> {
  for (;;) {
    await pause?.();
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A directory's pair, and what the cache is to remember of it. */
interface Rendering extends Readonly<Pick<Shard, "summary" | "inputHash">> {
  readonly pair: RenderedPair;
  readonly hashes: readonly [index: string, map: string];
}

/** Models and renders directories. It only reads the cache: `saveCache` stores what it rendered. */
export class Renderer {
  readonly renderings = new Map<string, Rendering>();
  /** Artifacts that came out differently than the last time. */
  readonly moved: string[] = [];
  readonly #testProjectOf: (dir: string) => TestProject;
  readonly #hasNotes: boolean;
  /** Read when the first directory is rendered. Most runs render none. */
  #slogans: readonly string[] | undefined;

  constructor(
    private readonly project: Project,
    private readonly cache: Pick<Cache, "get">,
    /** The summaries of the joined repositories, by directory. */
    private readonly joined: ReadonlyMap<string, DirectorySummary>,
    private readonly parsing: Omit<Migration, "root">,
  ) {
    this.#hasNotes = hasNotes(project.root);
    this.#testProjectOf = openTestProjects(cache);
  }

  #noteOf(dir: string): Note | undefined {
    return this.#hasNotes ? readNote(this.project.root, dir) : undefined;
  }

  #joinedIn(dir: string): DirectorySummary[] {
    return [...this.joined.values()].filter((summary) => dirOf(summary.dir) === dir);
  }

  #hashInputs(dir: string, note: Note | undefined): string {
    const joined = this.#joinedIn(dir);
    return note || joined.length > 0 ? hashOf(JSON.stringify([note, joined])) : "";
  }

  /** Its note has changed, or a joined repository directly in it. */
  hasNewInput(dir: string): boolean {
    return this.#hashInputs(dir, this.#noteOf(dir)) !== this.cache.get(dir).inputHash;
  }

  summaryOf(dir: string): DirectorySummary {
    return JSON.parse((this.renderings.get(dir) ?? this.cache.get(dir)).summary) as DirectorySummary;
  }

  *#inputOf(dir: string, tests: TestProject, testCommand: string | undefined): Steps<Omit<DirectoryInput, "note">> {
    const shard = this.cache.get(dir);
    const { listing, files, links } = shard;
    this.#slogans ??= slogansIn(this.cache.get(ROOT).files.values());
    const children = listing.children.map((name) => this.summaryOf(joinPath(dir, name)));
    const settle = (facts: FileFacts): FileFacts =>
      facts.manifest ? { ...facts, manifest: settleManifest(facts.manifest, dir, tests) } : facts;
    return {
      dir,
      files: yield* mapInSteps(files.values(), (record) => ({
        name: record.name,
        facts: settle(mappedFacts(cachedFacts(record))),
        edges: (links.edges.get(record.name) ?? []).filter(isEarly),
        routes: routesOf(shard, record.name),
      })),
      incoming: [...links.incoming].sort(([a], [b]) => compareText(a, b)).flatMap(([, edges]) => edges.filter(isEarly)),
      folded: listing.folded.filter(({ name }) => !this.joined.has(joinPath(dir, name))),
      children: [...children, ...this.#joinedIn(dir)].sort((a, b) => compareText(a.dir, b.dir)),
      testCommand,
      config: this.project.config,
      traitsOf,
      platformOf,
      slogans: this.#slogans,
    };
  }

  /** The directory's children must be up to date. */
  async render(dir: string, pause?: () => Promise<void>): Promise<RenderedPair> {
    const known = this.renderings.get(dir);
    if (known) return known.pair;
    const tests = this.#testProjectOf(dir);
    const testCommand = await testCommandOf(dir, tests, this.cache.get(dir).listing.children);
    const input = await runSteps(this.#inputOf(dir, tests, testCommand), pause);
    const stored = this.#noteOf(dir);
    const note = stored && (await migrateNote(stored, input, { ...this.parsing, root: this.project.root }));
    const model = await runSteps(modelDirectory({ ...input, note }), pause);
    await pause?.();
    const pair = { index: renderIndex(model), map: renderMap(model) };
    const hashes = [hashOf(pair.index), hashOf(pair.map)] as const;
    const { rendered } = this.cache.get(dir);
    this.moved.push(...[indexPathOf(dir), mapPathOf(dir)].filter((_, at) => rendered?.[at] !== hashes[at]));
    this.renderings.set(dir, {
      pair,
      hashes,
      summary: toAsciiJson(model.summary),
      inputHash: this.#hashInputs(dir, stored),
    });
    return pair;
  }

  /** Renders the directories from the deepest up, and the parent of each whose summary changed. */
  async renderUpwards(dirs: ReadonlySet<string>, pace: Pace): Promise<void> {
    const levels: Set<string>[] = [];
    const enqueue = (dir: string): void => {
      levels[depthOf(dir)] = (levels[depthOf(dir)] ?? new Set<string>()).add(dir);
    };
    for (const dir of dirs) enqueue(dir);
    for (let depth = levels.length - 1; depth >= 0; depth--) {
      for (const dir of levels[depth] ?? []) {
        const done = dirs.size + Math.min(this.renderings.size, dirs.size);
        await this.render(dir, () => pace({ phase: "model", done, total: 2 * dirs.size }));
        if (dir !== ROOT && this.renderings.get(dir)?.summary !== this.cache.get(dir).summary) enqueue(dirOf(dir));
      }
    }
  }
}
