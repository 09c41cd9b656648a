import { randomUUID } from 'node:crypto';
import { readFileSync, readlinkSync, rmSync } from 'node:fs';
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { DiagnosticError } from '../model/diagnostic.ts';

interface Holder {
  pid: number;
  /** Where that process id has a meaning. */
  machine: string;
  /** Tells a reused process id from the holder's. Absent without procfs. */
  startedAt?: string;
  /** Nobody asked for its work, which is soon over, so others wait for it. */
  isBrief?: boolean;
}

const heartbeatMs = 2000;
const prefix = '.lock-';

/**
 * Claims an output folder, and returns the function that releases it. Lock libraries wait for a dead holder's lock
 * to go stale; this asks whether the holder lives, so that a killed run can be resumed at once.
 */
export async function lockOutput(folder: string, isBrief?: boolean): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true });
  const own = join(folder, `${prefix}${randomUUID()}`);
  const self: Holder = {
    pid: process.pid,
    machine: machineName(),
    startedAt: procStatus(process.pid)?.startedAt,
    isBrief,
  };
  // Each run announces itself before it looks for others. Two that meet both step back, and try again.
  for (let attempt = 1; ; attempt++) {
    await writeFile(own, JSON.stringify(self));
    const other = await liveHolder(folder, own);
    if (!other) break;
    await rm(own, { force: true });
    if (other.isBrief) attempt = 0;
    if (attempt === 4) {
      throw new DiagnosticError({
        message: `Another run (process ${other.pid}) is writing to ${folder}.`,
        fix: 'Wait for it to end, or choose another folder with --out.',
      });
    }
    await sleep(20 + Math.random() * 80);
  }
  const heartbeat = setInterval(() => utimes(own, new Date(), new Date()).catch(() => {}), heartbeatMs).unref();
  // While this stands, each atomic write is also spared setting up and removing a handler for every signal.
  const forget = onExit(() => rmSync(own, { force: true }));
  return async () => {
    clearInterval(heartbeat);
    forget();
    await rm(own, { force: true });
  };
}

async function liveHolder(folder: string, own: string): Promise<Holder | undefined> {
  const paths = (await readdir(folder)).filter((name) => name.startsWith(prefix)).map((name) => join(folder, name));
  for (const path of paths.filter((each) => each !== own)) {
    try {
      const holder: Holder = JSON.parse(await readFile(path, 'utf8'));
      if (isAlive(holder, (await stat(path)).mtimeMs)) return holder;
      await rm(path, { force: true });
    } catch {
      // Gone, or still being written: then its writer has yet to look, and will see ours.
    }
  }
  return undefined;
}

function isAlive(holder: Holder, lastBeat: number): boolean {
  if (holder.machine !== machineName()) return Date.now() - lastBeat < 10 * heartbeatMs;
  if (holder.startedAt !== undefined) {
    const status = procStatus(holder.pid);
    return status?.startedAt === holder.startedAt && status.state !== 'Z';
  }
  try {
    return process.kill(holder.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function machineName(): string {
  try {
    return `${hostname()} ${readlinkSync('/proc/self/ns/pid')}`;
  } catch {
    return hostname();
  }
}

function procStatus(pid: number): { state?: string; startedAt?: string } | undefined {
  try {
    const line = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
    return { state: fields[0], startedAt: fields[19] };
  } catch {
    return undefined;
  }
}
