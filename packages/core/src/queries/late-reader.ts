// Parses what the maps never needed: bodies, generated files, and files in directories without a pair.
import type { FileFacts } from "@project-map/core-model";
import { decodeText, type SourceFile } from "@project-map/source-facts";
import { hashOf } from "../base/hash.js";
import type { StoredOccurrences } from "../cache/stored-occurrences.js";
import type { FileEntry } from "../discovery/list-files.js";
import { type ParseOptions, parseSource } from "../parser/parse-file.js";
import { extractContent, readContent } from "../parser/read-facts.js";
import type { Extract } from "../pipeline/read-records.js";

/** The two forms of a changed file must not push each other out of the cache. */
const slotOf = ({ path, bytes }: FileEntry): string => (bytes ? `${path}\0earlier` : path);

/** Each result is stored under the hash of the very bytes that it was made from. */
export class LateReader {
  constructor(
    private readonly root: string,
    private readonly stored: StoredOccurrences,
    private readonly options: ParseOptions,
  ) {}

  facts(entry: FileEntry, parseGenerated = false): Promise<FileFacts> {
    return this.extract(entry, readContent(this.root, entry), { ...this.options, parseGenerated });
  }

  readonly extract: Extract = async (entry, content, options) => {
    const parse = (): Promise<FileFacts> => extractContent(entry.path, content, options);
    if (!("bytes" in content)) return parse();
    const name = [slotOf(entry), "facts", options.parseGenerated === true, options.headOnly === true].join("\0");
    const json =
      this.stored.read(name, content.hash) ?? this.stored.write(name, content.hash, JSON.stringify(await parse()));
    return JSON.parse(json) as FileFacts;
  };

  /** `knownHash` is the one that this query's analysis found, which spares reading a file whose terms are stored. */
  async occurrences(entry: FileEntry, knownHash: string | undefined, isReadable: () => boolean): Promise<string> {
    const [{ path }, slot] = [entry, slotOf(entry)];
    const known = knownHash === undefined ? undefined : this.stored.read(slot, knownHash);
    if (known !== undefined) return known;
    const content = readContent(this.root, entry);
    if (!("bytes" in content)) return "";
    const stored = content.hash === knownHash ? undefined : this.stored.read(slot, content.hash);
    if (stored !== undefined) return stored;
    const text = isReadable() ? decodeText(content.bytes) : undefined;
    return this.stored.write(slot, content.hash, text === undefined ? "" : await this.#parse({ path, text }));
  }

  async library(file: SourceFile): Promise<string> {
    const [name, hash] = [`\0${file.path}`, hashOf(file.text)];
    return this.stored.read(name, hash) ?? this.stored.write(name, hash, await this.#parse(file));
  }

  #parse(file: SourceFile): Promise<string> {
    return parseSource("occurrences", file, this.options);
  }
}
