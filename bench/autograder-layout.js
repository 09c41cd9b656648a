// A scratch copy of Gradescope's /autograder, in which an autograder zip's own run_autograder can be run.
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';

/** Unpacks the zip as Gradescope does when it builds the image. */
export async function unpack(zip, root) {
  mkdirSync(root, { recursive: true });
  await execa('unzip', ['-q', zip, '-d', join(root, 'source')]);
  copyFileSync(join(root, 'source', 'run_autograder'), join(root, 'run_autograder'));
}

/** The last step of setup.sh. The ones before it download packages, and are not run. */
export function warm(root, { within = [] } = {}) {
  const script = readFileSync(join(root, 'source', 'setup.sh'), 'utf8');
  writeFileSync(join(root, 'source', 'warm.sh'), script.slice(script.indexOf('here=')));
  const [command, ...args] = [...within, 'bash', join(root, 'source', 'warm.sh')];
  return execa(command, args);
}

export const onTime = {
  created_at: '2027-03-14T10:00:00.123456-07:00',
  assignment: { due_date: '2027-03-14T23:00:00.000000-07:00', late_due_date: null, total_points: '100.0' },
  users: [{ name: 'Student One', email: 'student1@example.edu' }],
  previous_submissions: [],
};

export function handIn(root, folder, metadata = onTime) {
  cpSync(folder, join(root, 'submission'), { recursive: true });
  const text = typeof metadata === 'string' ? metadata : JSON.stringify(metadata);
  writeFileSync(join(root, 'submission_metadata.json'), text);
}

export function resultsIn(root) {
  return JSON.parse(readFileSync(join(root, 'results', 'results.json'), 'utf8'));
}

/**
 * Half a processor and 768 MB, by control groups below our own. `within` is put before a command to run it there.
 * Undefined where such groups cannot be made.
 */
export function smallContainer() {
  const bytes = 768 * 2 ** 20;
  const own = (names) => readFileSync('/proc/self/cgroup', 'utf8').match(`(?:^|\n)\\d+:${names}:(.*)`)?.[1] ?? '';
  const plan = existsSync('/sys/fs/cgroup/memory')
    ? [
        [`memory${own('memory')}`, { 'memory.limit_in_bytes': bytes, 'memory.swappiness': 0 }],
        [`cpu${own('cpu(?:,cpuacct)?')}`, { 'cpu.cfs_quota_us': 50_000 }],
      ]
    : [[own(''), { 'memory.max': bytes, 'cpu.max': '50000 100000' }]];
  const groups = [];
  const remove = () => {
    for (const group of groups) rmdirSync(group);
  };
  try {
    for (const [parent, settings] of plan) {
      const group = join('/sys/fs/cgroup', parent, `gradecase-bench-${process.pid}`);
      mkdirSync(group);
      groups.push(group);
      // With r+, a file that the kernel does not offer is not made.
      for (const [file, value] of Object.entries(settings))
        writeFileSync(join(group, file), `${value}`, { flag: 'r+' });
    }
  } catch {
    return remove();
  }
  const enter = groups.map((group) => `echo $$ >'${group}/cgroup.procs'`).join(' && ');
  const read = (...files) => readFileSync(files.map((file) => join(groups[0], file)).find(existsSync), 'utf8');
  return {
    within: ['sh', '-c', `${enter} && exec "$@"`, 'sh'],
    peakBytes: () => Number(read('memory.max_usage_in_bytes', 'memory.peak')),
    kills: () => Number(read('memory.oom_control', 'memory.events').match(/^oom_kill (\d+)/m)?.[1]),
    remove,
  };
}
