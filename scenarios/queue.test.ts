import { chmod, cp, readFile, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  doubling,
  doublingCourse,
  gradecase,
  lacksBackEnd,
  repository,
  savedResults,
} from '../harness/testing/course.ts';
import {
  eventually,
  held,
  heldSolution,
  password,
  releasing,
  startRedis,
  startWorker,
  watched,
} from '../harness/testing/queue.ts';
import { lacks, onPath, scratch, sweep, writeFiles } from '../harness/testing/system.ts';

const { solution } = doubling;
// The held program must outlast whatever a test does meanwhile.
const cases = doubling.cases.replace('id: one,', 'id: one, limits: { wall: 200s },');
const students = {
  'a-held': heldSolution,
  'b-right': solution(),
  'c-wrong': solution('printf("%d\\n", n + 1);'),
  'd-broken': 'int main(void) {',
  // It prints the right answer only if the byte 0xE9 reaches the compiler as it is.
  'e-latin-1': Buffer.from(solution('printf("%d\\n", ((unsigned char) \'\xe9\' - 231) * n);'), 'latin1'),
  'f-stray-byte': solution('printf("\\xff%d\\n", 2 * n);'),
};

describe.skipIf(lacks('redis-server') || lacks('pgrep') || (await lacksBackEnd('isolated')))('a queue', () => {
  let course;
  let redis;
  let workerCache;
  const grade = (out, flags = [], { address = redis.address, env = {} } = {}) =>
    gradecase(['grade', 'doubling', '--queue', address, '--out', out, '--cache-dir', `${out}-cache`, ...flags], {
      cwd: course,
      env: { GRADECASE_QUEUE_PASSWORD: password, ...env },
    });
  const read = (...path) => readFile(join(course, ...path), 'utf8');
  const resultOf = async (out, id) => JSON.parse(await read(out, 'students', id, 'result.json'));
  /** The key of the run's board. It throws unless an unfinished job there has been begun so many times. */
  const boardWithJobBegun = async (times) => {
    const { ask } = redis;
    const [board = 'none'] = await ask('keys', 'gradecase:board:*');
    const counts = (await ask('hkeys', board)).filter((field) => field.startsWith('starts:'));
    expect(await ask('hmget', board, 'none', ...counts)).toContain(String(times));
    return board;
  };
  const begun = (times) => eventually(() => boardWithJobBegun(times));

  beforeAll(async () => {
    const files = Object.entries(students).map(([id, code]) => [`submissions/doubling/${id}/main.c`, code]);
    [course, redis, workerCache] = await Promise.all([
      doublingCourse({ 'cases/doubling/basic.yaml': cases, ...Object.fromEntries(files) }),
      startRedis(),
      scratch(),
    ]);
    expect((await releasing(gradecase(['grade', 'doubling', '--out', 'local'], { cwd: course }))).exitCode).toBe(0);
  });

  it('grades as a local run does when one of two workers is killed, and regrades with none', async () => {
    const run = watched(grade('two', ['--queue-timeout', '2']));
    await run.says('Waiting for a worker');
    const doomed = await startWorker(redis);
    await held();
    const board = await begun(1);
    expect(await redis.ask('ttl', board)).toBeGreaterThan(0);
    const survivor = await startWorker(redis, { cacheDir: workerCache });
    await doomed.stop('SIGKILL');

    const { exitCode, stderr } = await releasing(run.child);
    expect(exitCode).toBe(0);
    expect(stderr.match(/Graded \d+/g)).toEqual([1, 2, 3, 4, 5, 6].map((done) => `Graded ${done}`));
    expect(await read('two', 'grades.csv')).toBe(await read('local', 'grades.csv'));
    for (const id of Object.keys(students)) {
      expect(await read('two', 'students', id, 'report.html')).toBe(await read('local', 'students', id, 'report.html'));
    }
    expect((await resultOf('two', 'e-latin-1')).score.earned).toBe(100);
    expect((await survivor.stop('SIGTERM')).exitCode).toBe(0);
    expect((await redis.ask('keys', '*')).filter((key) => /board|workers|runs/.test(key))).toEqual([]);

    await writeFiles(course, {
      'cases/doubling/basic.yaml': cases.replace('id: one,', 'id: one, weight: 7,'),
    });
    const again = await grade('two');
    await writeFiles(course, { 'cases/doubling/basic.yaml': cases });
    expect(again.exitCode).toBe(0);
    expect((await resultOf('two', 'c-wrong')).score.earned).toBe(70);
  });

  it('leaves ungraded a submission whose worker dies every time', sweep, async () => {
    const run = grade('deadly', ['--student', 'a-held', '--queue-timeout', '1']);
    for (const times of [1, 2, 3]) {
      const worker = await startWorker(redis, { cacheDir: workerCache });
      await begun(times);
      await worker.stop('SIGKILL');
    }
    const last = await startWorker(redis, { cacheDir: workerCache });
    expect((await run).exitCode).toBe(3);
    const result = await resultOf('deadly', 'a-held');
    expect(result).toMatchObject({ status: 'ungraded', score: { earned: null } });
    expect(JSON.stringify(result)).toContain('A worker died each of the 3 times');

    // The next run tries again, and a worker that is told to stop finishes what it has.
    const next = grade('deadly', ['--student', 'a-held']);
    await begun(1);
    last.child.kill('SIGTERM');
    await last.says('Stopping when');
    expect((await releasing(last.child)).exitCode).toBe(0);
    expect((await next).exitCode).toBe(0);
    expect((await resultOf('deadly', 'a-held')).score.earned).toBe(100);
  });

  it('refuses another compiler or back end, unless asked for it, and records what ran', sweep, async () => {
    const tools = await scratch({
      'bin/gcc': `#!/bin/sh\n[ "$1" = --version ] && exec echo 'gcc (Made Up) 99.1.0'\nexec ${onPath('gcc')} "$@"\n`,
    });
    await chmod(join(tools, 'bin/gcc'), 0o755);
    const env = { PATH: join(tools, 'bin') + delimiter + process.env.PATH };
    const odd = await startWorker(redis, { env, flags: ['--runner', 'direct'], cacheDir: workerCache });
    const one = ['--student', 'b-right'];

    const refused = await grade('odd', [...one, '--queue-timeout', '1']);
    expect(refused.exitCode).toBe(2);
    expect(refused.stderr).toMatch(/was refused. The worker has gcc \(Made Up\) 99.1.0, and the run has gcc /);
    await odd.says('Refused for doubling');
    await expect(resultOf('odd', 'b-right')).rejects.toThrow('ENOENT');

    const chosen = [...one, ...refused.stderr.match(/--toolchain \w+/)[0].split(' ')];
    const strict = await grade('odd', [...chosen, '--runner', 'isolated', '--queue-timeout', '1']);
    expect(strict.stderr).toContain('The worker has --runner direct, and the run has --runner isolated.');
    expect((await grade('odd', chosen)).stdout).toContain('ran without isolation');
    expect((await resultOf('odd', 'b-right')).provenance).toMatchObject({
      backEnd: 'direct',
      compilers: { gcc: 'gcc (Made Up) 99.1.0' },
    });
    await odd.stop('SIGTERM');
  });

  it('stops when Redis does, keeps who was done, and goes on with the same worker when it is back', sweep, async () => {
    const frail = await startRedis();
    const run = watched(grade('outage', [], frail));
    // With one job taken off the queue, the run cannot finish before Redis is killed.
    await eventually(async () => {
      const [waiting = 'none'] = await frail.ask('keys', 'gradecase:*:wait');
      expect(await frail.ask('lpop', waiting)).not.toBeNull();
    });
    const worker = await startWorker(frail, { cacheDir: workerCache });
    await releasing(run.says('Graded 1'));
    await frail.stop('SIGKILL');
    const { exitCode, stderr } = await run.child;
    expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining('failed during the run') });
    const saved = Object.entries(savedResults(join(course, 'outage')));
    expect(saved).toHaveLength(stderr.match(/Graded \d+/g).length);
    for (const [id, text] of saved) {
      const { status, score } = JSON.parse(text);
      expect({ status, score }).toEqual({ status: 'graded', score: (await resultOf('local', id)).score });
    }
    await worker.says('the connection was lost');
    expect(await grade('outage', [], frail)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(`${frail.address} cannot be reached`),
    });

    const back = await startRedis(frail.port);
    expect((await releasing(grade('outage', [], back))).exitCode).toBe(0);
    expect(await read('outage', 'grades.csv')).toBe(await read('local', 'grades.csv'));
    await back.stop('SIGKILL');
    expect((await releasing(worker.stop('SIGTERM'))).exitCode).toBe(0);
  });

  it('never prints the password', async () => {
    const address = redis.address.replace('//', '//:wrong-s3cret@');
    const outcomes = [
      [await grade('locked', [], { address, env: { DEBUG: '*' } }), 'refused the password'],
      [await grade('locked', [], { env: { GRADECASE_QUEUE_PASSWORD: '' } }), 'needs a password'],
      [await gradecase(['worker', '--queue', redis.address.replace('//', `//:${password}@`)]), 'not the address'],
      [await gradecase(['grade', 'doubling', `--qeue=${address}`]), 'unknown option'],
      [await gradecase(['grade', 'doubling', address]), 'Put --queue before it'],
    ];
    for (const [{ exitCode, stdout, stderr }, sentence] of outcomes) {
      expect({ exitCode, stderr }).toEqual({ exitCode: 2, stderr: expect.stringContaining(sentence) });
      expect(stdout + stderr).not.toContain('s3cret');
    }
  });

  it('says how to install its packages, and refuses a worker of another build', sweep, async () => {
    const copy = await scratch();
    for (const name of ['dist', 'package.json'])
      await cp(join(repository, name), join(copy, name), { recursive: true });
    await writeFile(join(copy, 'dist/build-id'), 'other');
    const start = () =>
      execa(process.execPath, ['dist/gradecase.js', 'worker', '--queue', redis.address, '--cache-dir', workerCache], {
        cwd: copy,
        env: { GRADECASE_QUEUE_PASSWORD: password },
        reject: false,
      });
    expect(await start()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('npm install bullmq') });

    await execa('ln', ['-s', join(repository, 'node_modules'), copy]);
    const other = watched(start());
    const { exitCode, stderr } = await grade('other', ['--queue-timeout', '1']);
    expect(exitCode).toBe(2);
    expect(stderr).toMatch(/The worker has gradecase \S+ \(build other\), and the run has/);
    await other.says('Refused for doubling');
  });
});
