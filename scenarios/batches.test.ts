import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { runaways, writeRunawayCourse } from '../bench/runaway-class.js';
import { gradecase, lacksBackEnd, savedResults } from '../harness/testing/course.ts';
import { scratch } from '../harness/testing/system.ts';

// The small version of bench/resilience.js.
describe.skipIf(await lacksBackEnd('isolated'))('a class with runaway programs', () => {
  let course;
  let undisturbed;
  const grade = (out, flags = [], options = {}) =>
    gradecase(['grade', 'running-total', '--out', out, '--cache-dir', `${out}-cache`, ...flags], {
      cwd: course,
      ...options,
    });
  const read = (...path) => readFile(join(course, ...path), 'utf8');
  const progress = (run) => once(run.stderr, 'data');

  beforeAll(async () => {
    course = await scratch();
    writeRunawayCourse(course, 20, 10, 3);
    expect((await grade('plain')).exitCode).toBe(0);
    undisturbed = await read('plain', 'grades.csv');
  });

  it('gives each the matching verdict, and still grades its other cases', async () => {
    for (const [index, [kind, [, verdict]]] of Object.entries(runaways).entries()) {
      const id = `${String(2 * index).padStart(3, '0')}-${kind}`;
      const { cases } = JSON.parse(await read('plain', 'students', id, 'result.json'));
      expect([kind, ...cases.map((each) => each.verdict)]).toEqual([kind, verdict, verdict, 'passed']);
    }
  });

  it('resumes after being killed three times, keeps what was done, and gives the same grades', async () => {
    for (let kill = 0; kill < 3; kill++) {
      const run = grade('killed');
      for (let lines = 0; lines <= kill; lines++) await progress(run);
      run.kill('SIGKILL');
      expect((await run).signal).toBe('SIGKILL');
    }
    const saved = savedResults(join(course, 'killed'));
    expect(Object.keys(saved).length).toBeGreaterThanOrEqual(3);
    expect((await grade('killed', ['--jobs', '16'])).exitCode).toBe(0);
    expect(await read('killed', 'grades.csv')).toBe(undisturbed);
    expect(savedResults(join(course, 'killed'))).toMatchObject(saved);
  });

  it('refuses a second run while the first lives, and leaves nothing behind after Ctrl-C', async () => {
    const temporary = await scratch();
    const first = grade('twice', ['--jobs', '1'], { env: { TMPDIR: temporary } });
    await progress(first);
    first.kill('SIGSTOP');
    const second = await grade('twice');
    first.kill('SIGCONT');
    expect(second.exitCode).toBe(2);
    expect(second.stderr).toContain(`Another run (process ${first.pid})`);

    first.kill('SIGINT');
    expect(await first).toMatchObject({ exitCode: 130, stderr: expect.stringContaining('Run the same command again') });
    expect(await readdir(temporary)).toEqual([]);
    for (const id of await readdir(join(course, 'twice/students'))) {
      expect(JSON.parse(await read('twice', 'students', id, 'result.json')).status).toBe('graded');
    }
    await vi.waitFor(async () => {
      const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
      const lines = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '')));
      expect(lines.filter((line) => line.includes(temporary))).toEqual([]);
    }, 30_000);
  });
});
