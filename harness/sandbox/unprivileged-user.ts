import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';

const pidRange = 2 ** 22;
/** Keeps apart two containers on one kernel, whose pids may be equal. */
const block = randomInt(200);

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** A user id that owns nothing, and that no other sandbox has while the process `pid` lives. */
export function uidFor(pid: number): number {
  return hasEveryUid() ? 2 ** 30 + block * pidRange + pid : 20_000 + (pid % 40_000);
}

/** A rootless container has only 65,536. */
function hasEveryUid(): boolean {
  try {
    return readFileSync('/proc/self/uid_map', 'utf8').includes('4294967295');
  } catch {
    return true;
  }
}
