import { CACHE_DIR, ensureDirectory } from "../disk/state-dir.js";
import { CacheFiles, type CacheStorage, LAYER_HEAD } from "./cache-files.js";

const LAYER_DIR = "layer";

interface LayerHead<Summary> {
  /** The cache files that the layer replaces or hides. */
  readonly names: readonly string[];
  readonly summary: Summary;
}

const ownName = (name: string): string => `${LAYER_DIR}/${name.replace("/", "-")}`;

/**
 * The queries' view of the cache. It reads through to the maps' files and keeps what differs beside them, because a
 * patch finds and sizes a change by comparing the tree with the maps' files. Any write to those discards the layer.
 */
export class CacheLayer<Summary> implements CacheStorage {
  /** What the last `commit` was given, unless the layer has since been discarded. */
  readonly summary: Summary | undefined;
  /** That, and which files the layer holds, as text. */
  readonly head: string;
  readonly #files: CacheFiles;
  readonly #names: Set<string>;

  constructor(private readonly root: string) {
    this.#files = new CacheFiles(root);
    this.head = this.#files.read(LAYER_HEAD) ?? "{}";
    const head = JSON.parse(this.head) as Partial<LayerHead<Summary>>;
    this.summary = head.summary;
    this.#names = new Set(head.names);
  }

  read(name: string): string | undefined {
    return this.#files.read(this.#names.has(name) ? ownName(name) : name);
  }

  write(name: string, text: string | Buffer): void {
    if (this.#files.read(name) !== text.toString()) {
      this.#files.write(ownName(name), text);
      this.#names.add(name);
    } else if (this.#names.delete(name)) this.#files.remove(ownName(name));
  }

  remove(name: string): void {
    this.#files.remove(ownName(name));
    this.#names.add(name);
  }

  /** Comes before any write, so that a run that dies leaves no layer. */
  prepareShards(): void {
    this.#files.remove(LAYER_HEAD);
    if (this.summary === undefined) this.#files.remove(LAYER_DIR);
    ensureDirectory(this.root, `${CACHE_DIR}/${LAYER_DIR}`);
  }

  /** A shard that no directory leads to is never read, so none needs sweeping. */
  listShards(): string[] {
    return [];
  }

  commit(summary: Summary): void {
    this.#files.write(LAYER_HEAD, JSON.stringify({ names: [...this.#names], summary } satisfies LayerHead<Summary>));
  }
}
