import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';

export interface GroupMember {
  /** Running, or ready to: on a loaded machine a silent program may only be waiting for a core. */
  isBusy: boolean;
  memoryBytes: number;
  /** On Linux, with that of the children that it has waited for. */
  cpuMs: number;
}

/** `strangers` remembers, from one look to the next, the processes that are not worth reading about again. */
export async function membersOf(group: number, strangers: Set<string>): Promise<GroupMember[]> {
  return process.platform === 'linux' ? membersByProc(group, strangers) : membersByPs(group);
}

function membersByProc(group: number, strangers: Set<string>): GroupMember[] {
  return entriesOf('/proc').flatMap((pid) => {
    if (strangers.has(pid)) return [];
    const fields = statFields(`/proc/${pid}`);
    const [state, , itsGroup] = fields;
    if (Number(itsGroup) !== group) {
      if (Number(pid) !== group) strangers.add(pid);
      return [];
    }
    const states = entriesOf(`/proc/${pid}/task`).map((tid) => statFields(`/proc/${pid}/task/${tid}`)[0]);
    if (state === 'Z' && states.length <= 1) return [];
    const kibibytes = /^VmRSS:\s*(\d+)/m.exec(readIfThere(`/proc/${pid}/status`))?.[1] ?? 0;
    const cpuMs = 10 * fields.slice(11).reduce((sum, ticks) => sum + Number(ticks), 0);
    return { isBusy: states.some((one) => one === 'R' || one === 'D'), memoryBytes: Number(kibibytes) * 1024, cpuMs };
  });
}

export async function membersByPs(group: number): Promise<GroupMember[]> {
  const { stdout } = await execa('/bin/ps', ['-A', '-o', 'pgid=', '-o', 'state=', '-o', 'rss=', '-o', 'time=']);
  return stdout.split('\n').flatMap((line) => {
    const [itsGroup, state = '', kibibytes, time = ''] = line.trim().split(/\s+/);
    if (Number(itsGroup) !== group || state.startsWith('Z')) return [];
    const cpuMs = 1000 * time.split(':').reduce((seconds, part) => 60 * seconds + Number(part), 0);
    return { isBusy: /^[RDU]/.test(state), memoryBytes: Number(kibibytes) * 1024, cpuMs };
  });
}

export function killGroup(group: number): void {
  try {
    process.kill(-group, 'SIGKILL');
  } catch {
    // It has no members left.
  }
}

function statFields(folder: string): string[] {
  const text = readIfThere(`${folder}/stat`);
  return text.slice(text.lastIndexOf(')') + 2).split(' ', 15);
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^\d/.test(name));
  } catch {
    return [];
  }
}

function readIfThere(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
