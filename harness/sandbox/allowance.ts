import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { dirname, join } from 'node:path';

/** What this process may use. In a container that is less than the machine has, and may be part of one processor. */
export interface MachineShare {
  cpus: number;
  memoryBytes: number;
  /** How many processes the kernel has killed so far for want of that memory. */
  memoryKills: number;
}

/** Reads control groups of either version. `root` is where /proc and /sys are found. */
export function machineShare(root = '/'): MachineShare {
  const read = (...path: string[]): string => {
    try {
      return readFileSync(join(root, ...path), 'utf8');
    } catch {
      return '';
    }
  };
  const memberships = [...read('proc/self/cgroup').matchAll(/^\d+:([^:]*):(\/.*)$/gm)];
  // A limit on any group above ours binds us too. In a container, only the top of the path may be there.
  const groupsFor = (controller: string): string[] =>
    memberships
      .filter(([, names = '']) => names === '' || names.split(',').includes(controller))
      .flatMap(([, names, path = '/']) =>
        upward(path).map((each) => join('sys/fs/cgroup', names ? controller : '', each)),
      );
  const least = (numbers: number[]): number => Math.min(...numbers.filter((each) => each > 0));

  const quotas = groupsFor('cpu').map((group) => {
    const both = read(group, 'cpu.max') || `${read(group, 'cpu.cfs_quota_us')}${read(group, 'cpu.cfs_period_us')}`;
    const [quota, period] = both.split(/\s+/);
    return Number(quota) / Number(period);
  });
  const groups = groupsFor('memory');
  const sizes = groups.map((group) => Number(read(group, 'memory.max') || read(group, 'memory.limit_in_bytes')));
  const events = groups.map((group) => read(group, 'memory.events') || read(group, 'memory.oom_control')).find(Boolean);
  return {
    cpus: least([availableParallelism(), ...quotas]),
    memoryBytes: least([totalmem(), ...sizes]),
    memoryKills: Number(events?.match(/^oom_kill (\d+)/m)?.[1] ?? 0),
  };
}

function upward(path: string): string[] {
  return path === '/' ? [path] : [path, ...upward(dirname(path))];
}
