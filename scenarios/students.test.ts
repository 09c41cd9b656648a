import { readFileSync } from 'node:fs';
import { cp, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { checked, doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { zipFile } from '../harness/testing/downloads.ts';
import { obeyedIn, readXml } from '../harness/testing/readers.ts';
import { lacks, scratch, writeFiles } from '../harness/testing/system.ts';

const starter = 'int main(void) { return 0; }\n';
const right = doubling.solution();
const wrongOnOne = doubling.solution('printf("%d\\n", n == 1 ? 3 : 2 * n);');
const yaml = 'cases/doubling/assignment.yaml';

let recorded;
beforeAll(async () => {
  recorded = await doublingCourse({
    'cases/doubling/starter/main.c': starter,
    'cases/doubling/solution/main.c': right,
  });
});

async function courseWith(files) {
  const course = await scratch();
  await cp(recorded, course, { recursive: true });
  await writeFiles(course, files);
  return course;
}

describe('finding the work', () => {
  const theirs = Object.fromEntries(
    ['submissions/doubling/a', 'reference/doubling', 'reports/a', '.gradecase/dist'].map((at) => [
      `${at}/main.c`,
      right,
    ]),
  );
  const scoreIn = async (cwd, ...args) => (await checked(args, { cwd })).score.earned;

  it('takes work/ from the root, from inside, by name, and from outside the course', async () => {
    const course = await courseWith({ ...theirs, 'work/main.c': wrongOnOne, 'old/main.c': starter });
    expect(await scoreIn(course)).toBe(75);
    expect(await scoreIn(join(course, 'work'))).toBe(75);
    expect(await scoreIn(course, await zipFile({ 'main.c': wrongOnOne }))).toBe(75);
    const { stdout } = await gradecase(['check', join(course, 'work')], { cwd: join(course, '..') });
    expect(stdout).toMatch(/gradecase check doubling \S+work --course \S+ --case basic\/one/);
  });

  it("never takes a course's own files, nor an untouched starter beside the student's", async () => {
    const course = await courseWith(theirs);
    expect((await checked([], { cwd: course })).summaries['basic/one']).toBe('main.c was not handed in.');
    await writeFiles(course, { 'main.c': wrongOnOne, 'work/main.c': starter });
    expect(await scoreIn(recorded, 'doubling', course)).toBe(75);
  });

  it("tells assignments apart by the folder's name or its files, or says that it cannot", async () => {
    const course = await courseWith({
      'cases/twin/assignment.yaml': doubling.assignment
        .replace('double.ts', '../doubling/double.ts')
        .replace(/ +reference.*\n/, ''),
      'cases/twin/basic.yaml': 'cases: [{ id: one, input: [0], output: Bye }]',
      'work/Doubling/main.c': wrongOnOne,
      'mine/main.c': wrongOnOne,
    });
    expect(await scoreIn(join(course, 'work/Doubling'))).toBe(75);
    const { exitCode, stderr } = await gradecase(['check', 'mine'], { cwd: course });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('could be for doubling or twin')]);
    const twin = await readFile(join(course, 'cases/twin/assignment.yaml'), 'utf8');
    await writeFiles(course, { 'cases/twin/assignment.yaml': twin.replaceAll('main.c', 'twin.c') });
    expect(await scoreIn(course, 'mine')).toBe(75);
  });
});

it('checks one criterion, or one file before the other exists', async () => {
  const course = await courseWith({
    [yaml]: `${doubling.assignment.replace('[main.c]', '[main.c, later.c]')}  - { id: tidy, points: 10, rules: [no-globals] }
rules: [{ id: no-globals, noGlobals: true }]\ntotal: 110\n`,
    'work/main.c': right,
  });
  const alone = await checked(['--file', 'main.c'], { cwd: course });
  expect(alone).toMatchObject({ exitCode: 0, partial: true, rules: [{ verdict: 'passed' }], cases: { length: 4 } });
  const { stdout, exitCode } = await gradecase(['check', '--criterion', 'tidy'], { cwd: course });
  expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/later.c was not handed in.*0 of 1 rule passed/s)]);
});

describe('a hidden case', () => {
  // It is right in the public cases, so that the hidden one's failure is told by itself.
  const echoes = doubling.solution('fprintf(stderr, "%d", n); printf("%d\\n", n > 9 ? n : 2 * n);');
  const formats = ['text', 'json', 'markdown', 'junit', 'html'];
  const courseShowing = (policy) =>
    courseWith({
      [yaml]: `${doubling.assignment}timeZone: Europe/London\nhiddenCases: ${policy}\n`,
      'work/main.c': echoes,
    });

  it.each([
    ['{ show: nothing }', [], false, false],
    ['{ show: verdict }', [], true, false],
    ['{ show: verdict }', ['--case', 'basic/secret'], true, false],
    ['{ show: everything }', [], true, true],
    ['{ show: nothing, release: 2999-01-01 09:00 }', [], false, false],
    ['{ show: nothing, release: 2020-01-01 09:00 }', [], true, true],
  ])('under %s %j shows the same in every format', async (policy, flags, name, content) => {
    const cwd = await courseShowing(policy);
    const outputs = formats.flatMap((format) => ['--output', `${format}=out/${format}`]);
    const env = { GITHUB_STEP_SUMMARY: join(cwd, 'out/summary') };
    const { all } = await gradecase(['check', '--format', 'github', ...outputs, ...flags], { cwd, env, all: true });
    const files = [...formats, 'summary'].map((file) => readFileSync(join(cwd, 'out', file), 'utf8'));
    for (const report of [all, ...files]) {
      expect([report.includes('basic/secret'), /\b(73519|147038)\b/.test(report)]).toEqual([name, content]);
    }
  });

  it('cannot be singled out where nothing is shown, yet fails the JUnit report', async () => {
    const cwd = await courseShowing('{ show: nothing }');
    const [real, unreal] = await Promise.all(
      ['secret', 'secrex'].map((id) => gradecase(['check', '--case', id], { cwd })),
    );
    expect([real.exitCode, real.stderr]).toEqual([2, unreal.stderr.replace('secrex', 'secret')]);
    const part = await checked(['--case', 'basic/*', '--criterion', 'all'], { cwd });
    expect(part).toMatchObject({ exitCode: 0, criteria: [{ passed: 3, total: 3 }] });
    const { stdout, exitCode } = await gradecase(['check', '--format', 'junit'], { cwd });
    expect([exitCode, readXml(stdout).attributes]).toMatchObject([1, { tests: '4', failures: '1' }]);
  });
});

describe('in a pull request', () => {
  it("annotates the student's lines, by their path in the repository", async () => {
    const folder = 'lab, 100% ##[error]x';
    const cwd = await courseWith({
      [yaml]: `${doubling.assignment}rules: [{ id: no-globals, noGlobals: true, deduct: 5 }]\n`,
      '.git/HEAD': '',
      [`${folder}/src/main.c`]: `int total;\n${doubling.solution('total = undeclared;')}`,
    });
    const annotations = async () => {
      const env = { GITHUB_STEP_SUMMARY: '' };
      const { all } = await gradecase(['check', '--format', 'github'], { cwd: join(cwd, folder), env, all: true });
      return obeyedIn(all).map(({ name, file, line }) => [name, file, line].join(' ').trim());
    };
    const file = `${folder}/src/main.c`;
    expect(await annotations()).toEqual([`error ${file} 10`, `error ${file} 1`, 'notice']);
    await writeFiles(cwd, { [file]: doubling.solution('puts("::error::x");\n*(volatile int *)0 = n;') });
    expect(await annotations()).toContain(`error ${file} 10`);
  });

  it('lets no name issue a command from a text report or an error', async () => {
    const cwd = await courseWith({ '##[error]x/main.c': wrongOnOne });
    for (const path of ['##[error]x', 'gone/\n::error::x ##[error]y']) {
      const { all } = await gradecase(['check', path], { cwd, env: { GITHUB_ACTIONS: 'true' }, all: true });
      expect([all, obeyedIn(all)]).toEqual([expect.stringContaining('[error]'), []]);
    }
  });

  it.each([
    [['--min-score', '75'], 0, 'reaches the minimum of 75 points'],
    [['--min-score', '75.01%'], 1, 'is below the minimum of 75.01 points'],
    [['--min-score', 'most'], 2, 'Give points'],
    [['--min-score', '1', '--case', 'one'], 2, 'no score'],
    [['--output', 'text=work/main.c'], 2, 'being checked'],
    [['--output', 'results.xml'], 2, 'FORMAT=FILE'],
  ])('%j exits with %i', async (flags, status, words) => {
    const cwd = await courseWith({ 'work/main.c': wrongOnOne });
    const { exitCode, all } = await gradecase(['check', ...flags], { cwd, all: true });
    expect([exitCode, all.replace(/\s+/g, ' ')]).toEqual([status, expect.stringContaining(words)]);
  });
});

it.skipIf(lacks('pgrep'))(
  'watches: failures first, an overtaken run given up, and nothing left after Ctrl-C',
  async () => {
    const cwd = await courseWith({
      [yaml]: `${doubling.assignment}limits: { wall: 10min }\n`,
      'work/main.c': wrongOnOne,
    });
    const save = async (source) => {
      await writeFiles(cwd, { 'work/main.c.new': source });
      await rename(join(cwd, 'work/main.c'), join(cwd, 'work/main.c~'));
      await rename(join(cwd, 'work/main.c.new'), join(cwd, 'work/main.c'));
    };
    const name = `hang${process.pid}`;
    const hangs = `#include <sys/prctl.h>\n${doubling.solution(`prctl(PR_SET_NAME, "${name}"); pause();`)}`;
    const isHanging = async () =>
      (await execa('pgrep', ['-x', '--runstates', 'R,S,D', name], { reject: false })).exitCode === 0;
    const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 100 });

    const watching = gradecase(['check', '--watch'], { cwd });
    onTestFinished(() => watching.kill());
    let printed = '';
    watching.stdout.on('data', (data) => {
      printed += data;
    });
    await until(() => printed.includes('75 of 100'));
    await writeFiles(cwd, { 'work/notes.txt': 'Not wanted.', 'work/.main.c.swp': '' });
    await save(hangs);
    await until(isHanging);
    await save(right);
    await until(() => printed.includes('100 of 100'));
    expect(printed).toMatch(/Mended: basic\/one\..*100 of 100/s);
    expect([printed.match(/Checking at/g).length, printed.match(/of 100 points/g).length]).toEqual([3, 2]);
    await until(async () => !(await isHanging()));

    await save(hangs);
    await until(isHanging);
    watching.kill('SIGINT');
    expect(await watching).toMatchObject({ exitCode: 130, stderr: '' });
    await until(async () => !(await isHanging()));
  },
);
