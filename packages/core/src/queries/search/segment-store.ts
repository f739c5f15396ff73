import { closeSync, fstatSync, readdirSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CorruptSegmentError, openSegment, type ReadBytes, readFromMemory, type Segment } from "@project-map/retrieval";
import type { Diagnostic } from "../../base/diagnostic.js";
import { describeWriteError, ProjectMapError } from "../../base/errors.js";
import { GENERATOR } from "../../base/generator.js";
import { openWithoutLinks, statOf } from "../../disk/read-file.js";
import { CACHE_DIR, ensureDirectory, ensureStateDir, STATE_DIR } from "../../disk/state-dir.js";
import { writeAtomically } from "../../disk/write-file.js";

const STORE_DIR = `${CACHE_DIR}/context`;
const SUFFIX = `.${GENERATOR.replace(/\W/g, "")}`;

/**
 * The files of the search cache. Each is written once, whole, and stays readable through its descriptor after another
 * process removes it, so no lock is needed. Where nothing can be written, segments live in memory for the one call.
 */
export interface SegmentStore {
  /** Sorted, as they were when the store was opened. */
  readonly names: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if it is missing or its header is damaged, in which case it is removed. */
  open<Header>(name: string): Segment<Header> | undefined;
  save<Header>(name: string, bytes: Uint8Array): Segment<Header>;
  remove(name: string): void;
  close(): void;
}

function listStored(root: string): string[] {
  if (![STATE_DIR, CACHE_DIR, STORE_DIR].every((dir) => statOf(join(root, dir))?.isDirectory())) return [];
  try {
    return readdirSync(join(root, STORE_DIR)).sort();
  } catch {
    return [];
  }
}

function readFrom(descriptor: number): ReadBytes {
  const { size } = fstatSync(descriptor);
  return (offset, length) => {
    const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
    try {
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
    } catch (cause) {
      throw new CorruptSegmentError("the segment cannot be read", { cause });
    }
  };
}

/** With `discard`, it starts empty. What another generator wrote is always discarded. */
export function openStore(root: string, discard: boolean): SegmentStore {
  const descriptors: number[] = [];
  const diagnostics: Diagnostic[] = [];
  const removeFile = (file: string): void => {
    try {
      rmSync(join(root, STORE_DIR, file), { force: true, recursive: true });
    } catch {
      // What cannot be removed is ignored again next time.
    }
  };
  const known = new Set<string>();
  for (const file of listStored(root)) {
    if (!discard && file.endsWith(SUFFIX)) known.add(file.slice(0, -SUFFIX.length));
    else removeFile(file);
  }

  function remove(name: string): void {
    if (known.delete(name)) removeFile(name + SUFFIX);
  }

  function open<Header>(name: string): Segment<Header> | undefined {
    if (!known.has(name)) return undefined;
    try {
      const descriptor = openWithoutLinks(join(root, STORE_DIR, name + SUFFIX));
      descriptors.push(descriptor);
      return openSegment(readFrom(descriptor));
    } catch {
      remove(name);
      return undefined;
    }
  }

  function write(name: string, bytes: Uint8Array): void {
    try {
      ensureStateDir(root);
      ensureDirectory(root, STORE_DIR);
      writeAtomically(join(root, STORE_DIR, name + SUFFIX), bytes, root);
      known.add(name);
    } catch (error) {
      const cause = error instanceof ProjectMapError ? error.message : describeWriteError(STORE_DIR, error);
      diagnostics.push({
        code: "cache-not-saved",
        message: `The search index was not saved, so the next call is as slow. ${cause}`,
      });
    }
  }

  return {
    names: [...known],
    diagnostics,
    open,
    save<Header>(name: string, bytes: Uint8Array) {
      if (diagnostics.length === 0) write(name, bytes);
      return (diagnostics.length === 0 ? open<Header>(name) : undefined) ?? openSegment<Header>(readFromMemory(bytes));
    },
    remove,
    close() {
      for (const descriptor of descriptors.splice(0)) closeSync(descriptor);
    },
  };
}
