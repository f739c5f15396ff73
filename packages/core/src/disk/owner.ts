import { hostname } from "node:os";
import { systemCode } from "../base/errors.js";
import { hashOf } from "../base/hash.js";

const HOST = hashOf(hostname()).slice(0, 8);

/** A unique file name that tells which process made the file. */
export function makeOwnedName(): string {
  return `${HOST}-${process.pid}-${Math.random().toString(36).slice(2)}`;
}

/** True only when it is certain: the owner ran on this host, and its process is gone. */
export function isOwnerDead(name: string): boolean {
  const [host, pid] = name.split("-");
  if (host !== HOST) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return systemCode(error) === "ESRCH";
  }
}
