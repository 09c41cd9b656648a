import { availableParallelism, totalmem } from 'node:os';
import { expect, test } from 'vitest';
import { jobsWithin } from '../bundle/gradescope/autograde.ts';
import { assignmentOf } from '../testing/sum-assignment.ts';
import { scratch } from '../testing/system.ts';
import { machineShare } from './allowance.ts';

const small = { cpus: 0.5, memoryBytes: 768 * 2 ** 20, memoryKills: 2 };

test('reads a control group of version 2, and those above it', async () => {
  const root = await scratch({
    'proc/self/cgroup': '0::/a/b\n',
    'sys/fs/cgroup/a/cpu.max': '50000 100000\n',
    'sys/fs/cgroup/a/memory.max': '805306368\n',
    'sys/fs/cgroup/a/b/cpu.max': 'max 100000\n',
    'sys/fs/cgroup/a/b/memory.max': 'max\n',
    'sys/fs/cgroup/a/b/memory.events': 'oom 3\noom_kill 2\n',
  });
  expect(machineShare(root)).toEqual(small);
});

test("reads version 1 as Docker mounts it, without the host's path", async () => {
  const root = await scratch({
    'proc/self/cgroup': '4:memory:/docker/1\n2:cpu,cpuacct:/docker/1\n',
    'sys/fs/cgroup/cpu/cpu.cfs_quota_us': '50000\n',
    'sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n',
    'sys/fs/cgroup/memory/memory.limit_in_bytes': '805306368\n',
    'sys/fs/cgroup/memory/memory.oom_control': 'oom_kill_disable 0\noom_kill 2\n',
  });
  expect(machineShare(root)).toEqual(small);
});

test('is the whole machine where there is no limit', async () => {
  expect(machineShare(await scratch())).toEqual({
    cpus: availableParallelism(),
    memoryBytes: totalmem(),
    memoryKills: 0,
  });
});

test('runs no more programs than the processors and the memory can bear', () => {
  const sizes = [small, { ...small, cpus: 16 }, { cpus: 4, memoryBytes: 6 * 2 ** 30 }];
  expect(sizes.map((each) => jobsWithin(each, assignmentOf({ one: {} })))).toEqual([1, 1, 4]);
});
