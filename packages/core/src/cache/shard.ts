import type { Edge, FileFacts, Incoming, Listing, Route, RouteFact, UnparsedReason } from "@project-map/core-model";

export interface CachedFile {
  readonly name: string;
  readonly stamp: string;
  readonly hash: string;
  /** JSON. Parsed on use and then dropped, which keeps memory flat and makes cached and fresh facts the same thing. */
  readonly facts: string;
  /** Where `facts` are those of a test's head, the JSON of the whole file's. Empty until a query has read it. */
  readonly whole?: string | undefined;
  readonly unparsed?: UnparsedReason;
  readonly problem?: string;
  /** The patterns by which the file has its compiler take in other files. They bear on the layout. */
  readonly embeds?: readonly string[];
}

export interface RoutingLinks {
  /** By file name: the routes without the prefixes of their mounts, and with them. */
  readonly declared: readonly (readonly [string, readonly RouteFact[]])[];
  readonly routes: readonly (readonly [string, readonly Route[]])[];
  /** Each mount that the directory has filed in the key index, with its key. */
  readonly mounts: readonly (readonly [mount: string, key: string])[];
  /** The keys of the mounts that lie above its routes. */
  readonly sought: readonly string[];
}

export const NO_ROUTING: RoutingLinks = { declared: [], routes: [], mounts: [], sought: [] };

export interface Links {
  /** By file name. */
  edges: Map<string, readonly Edge[]>;
  /** Reverse edges, by the directory that they come from. */
  incoming: Map<string, readonly Incoming[]>;
  /** The keys that resolving this directory's imports asked about, whether or not they led anywhere. */
  sought: readonly string[];
  routing: RoutingLinks;
}

/** What the maps are made of. It is the same whether or not a query has run. */
export function cachedFacts(record: CachedFile): FileFacts {
  return JSON.parse(record.facts) as FileFacts;
}

/** What queries see. */
export function wholeFacts(record: CachedFile): FileFacts {
  return JSON.parse(record.whole || record.facts) as FileFacts;
}

/** Whether the maps may know of an edge. */
export function isEarly({ isLate }: Pick<Edge, "isLate">): boolean {
  return !isLate;
}

const NOT_A_HEAD = "-";

type Header = Omit<Listing, "files"> &
  Pick<Shard, "rendered" | "inputHash"> & { files: Omit<CachedFile, "facts" | "whole">[] };

/** All that is cached about one directory. It is stored as lines, and a line is parsed only when it is needed. */
export class Shard {
  /** Hashes of the index and the map as last rendered. */
  rendered: readonly [string, string] | undefined;
  /** Of what the last rendering took from outside the cache: the note, and the summaries of joined repositories. */
  inputHash = "";
  /** JSON of the `DirectorySummary`. */
  summary = "";
  readonly children: ReadonlySet<string>;
  #links: Links | string | undefined;

  constructor(
    readonly listing: Omit<Listing, "files">,
    /** By name, in sorted order. */
    readonly files: Map<string, CachedFile>,
    /** The same directory before it was listed again, whose derived state carries over. */
    earlier?: Shard,
  ) {
    this.children = new Set(listing.children);
    this.rendered = earlier?.rendered;
    this.inputHash = earlier?.inputHash ?? "";
    this.summary = earlier?.summary ?? "";
    if (earlier) this.#links = earlier.#links;
  }

  get links(): Links {
    if (typeof this.#links !== "object") {
      const [edges, incoming, sought = [], routing = NO_ROUTING] = JSON.parse(this.#links ?? "[]") as [
        [string, Edge[]][]?,
        [string, Incoming[]][]?,
        string[]?,
        RoutingLinks?,
      ];
      this.#links = { edges: new Map(edges), incoming: new Map(incoming), sought, routing };
    }
    return this.#links;
  }

  forgetLinks(): void {
    this.#links = undefined;
  }

  serialise(): string {
    const { dir, census, children, folded } = this.listing;
    const records = [...this.files.values()];
    const files = records.map(({ facts: _facts, whole: _whole, ...rest }) => rest);
    const header: Header = { dir, census, children, folded, rendered: this.rendered, inputHash: this.inputHash, files };
    const links =
      typeof this.#links === "string"
        ? this.#links
        : JSON.stringify([[...this.links.edges], [...this.links.incoming], this.links.sought, this.links.routing]);
    const lines = records.flatMap(({ facts, whole = NOT_A_HEAD }) => [facts, whole]);
    return [JSON.stringify(header), this.summary, links, ...lines].join("\n");
  }

  static parse(text: string): Shard {
    const [header = "", summary = "", links, ...lines] = text.split("\n");
    const { files, rendered, inputHash, ...listing } = JSON.parse(header) as Header;
    const records = files.map((file, at): [string, CachedFile] => {
      const [facts = "", whole] = [lines[2 * at], lines[2 * at + 1]];
      return [file.name, Object.assign(file, { facts, whole: whole === NOT_A_HEAD ? undefined : whole })];
    });
    const shard = new Shard(listing, new Map(records));
    shard.rendered = rendered;
    shard.inputHash = inputHash;
    shard.summary = summary;
    shard.#links = links;
    return shard;
  }
}
