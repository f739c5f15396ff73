// The lock is a directory holding one file named for its owner. It is taken by a rename and broken by removing that
// one name, so two processes that both find a dead owner cannot break each other's lock. Lock libraries go by age
// alone, which makes every run after a kill wait.
import { lutimesSync, mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { atExit } from "../base/at-exit.js";
import { guardWrite, ProjectMapError, systemCode } from "../base/errors.js";
import type { CommonOptions } from "../base/options.js";
import { isOwnerDead, makeOwnedName } from "./owner.js";
import { statOf } from "./read-file.js";
import { CACHE_DIR, ensureStateDir, TEMP_DIR } from "./state-dir.js";

export const LOCK_DIR = `${CACHE_DIR}/lock`;
const HEARTBEAT_MS = 2000;
/** For owners that cannot be asked: on another host, or behind a reused process id. */
const SILENCE_MS = 30_000;
const POLL_MS = 25;
/** Nobody wonders about a shorter wait. */
const NOTICEABLE_MS = 500;
const PATIENCE_MS = 10 * 60_000;
/** The lock is held, or `clean` took the directory away. Any other error would not pass by waiting. */
const LOST_RACE = ["ENOTEMPTY", "EEXIST", "ENOENT"];

function isLostRace(error: unknown): boolean {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  // Windows says EPERM for a rename onto any directory, but also for a directory that the user may not write in.
  return LOST_RACE.includes(code) || (process.platform === "win32" && code === "EPERM" && syscall === "rename");
}

/** For steps where losing a race to another process is as good as succeeding. */
export function attempt(step: () => void): void {
  try {
    step();
  } catch {}
}

function removeAbandoned(dir: string): void {
  // Through a symlink in its place, any old file elsewhere would look abandoned.
  if (!statOf(dir)?.isDirectory()) return;
  attempt(() => {
    for (const name of readdirSync(dir)) {
      const path = join(dir, name);
      const silence = Date.now() - (statOf(path)?.mtimeMs ?? Date.now());
      if (silence > SILENCE_MS || isOwnerDead(name)) rmSync(path, { recursive: true, force: true });
      // The owner's clock is ahead of ours. If it lives, its next heartbeat undoes this.
      else if (silence < -HEARTBEAT_MS) lutimesSync(path, new Date(), new Date());
    }
  });
}

function tryToTake(root: string, owner: string): boolean {
  try {
    ensureStateDir(root);
  } catch (error) {
    // `clean` is taking the directories away.
    if (systemCode((error as Error).cause) === "ENOENT" && statOf(root)) return false;
    throw error;
  }
  const lock = join(root, LOCK_DIR);
  const claim = join(root, TEMP_DIR, owner);
  removeAbandoned(lock);
  attempt(() => rmdirSync(lock));
  try {
    mkdirSync(claim);
    writeFileSync(join(claim, owner), "");
    renameSync(claim, lock);
    return true;
  } catch (error) {
    rmSync(claim, { recursive: true, force: true });
    if (systemCode(error) === "ENOTDIR") rmSync(lock, { force: true });
    else if (!isLostRace(error)) throw error;
    return false;
  }
}

/** Waits for the root's one cross-process lock, and returns the function that releases it. */
export async function takeLock(root: string, { signal, lockDeadline, onWait }: CommonOptions): Promise<() => void> {
  const owner = makeOwnedName();
  const deadline = lockDeadline ?? Date.now() + PATIENCE_MS;
  let noticeAt = Date.now() + NOTICEABLE_MS;
  signal?.throwIfAborted();
  while (!guardWrite(CACHE_DIR, () => tryToTake(root, owner))) {
    if (Date.now() > deadline) {
      throw new ProjectMapError("locked", `Another project-map process holds ${LOCK_DIR}. Stop it, then try again.`);
    }
    if (Date.now() > noticeAt) {
      noticeAt = Number.POSITIVE_INFINITY;
      onWait?.();
    }
    await sleep(POLL_MS);
    signal?.throwIfAborted();
  }
  removeAbandoned(join(root, TEMP_DIR));
  const mark = join(root, LOCK_DIR, owner);
  const heartbeat = setInterval(() => attempt(() => utimesSync(mark, new Date(), new Date())), HEARTBEAT_MS).unref();
  const release = (): void => {
    clearInterval(heartbeat);
    attempt(() => rmSync(mark));
    attempt(() => rmdirSync(join(root, LOCK_DIR)));
  };
  const forget = atExit(release);
  return () => {
    forget();
    release();
  };
}

/** For a call that only reads. A read-only checkout cannot be locked, and cannot be changed under us either. */
export function takeLockIfWritable(root: string, options: CommonOptions): Promise<(() => void) | undefined> {
  return takeLock(root, options).catch((error: unknown) => {
    if (error instanceof ProjectMapError && error.code === "io") return undefined;
    throw error;
  });
}

export async function withLock<T>(root: string, options: CommonOptions, work: () => Promise<T> | T): Promise<T> {
  const release = await takeLock(root, options);
  try {
    return await work();
  } finally {
    release();
  }
}
