import { existsSync, readFileSync } from 'node:fs';
import { cp, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { builtFile } from '../harness/store/package-files.ts';
import { cacheHome, checked, gradecase } from '../harness/testing/course.ts';
import { echoingWork, filesBelow, marked, markedCourse, marker, rightWork } from '../harness/testing/marked-course.ts';
import { lacks, scratch, writeFiles } from '../harness/testing/system.ts';

const bundle = (course, out, ...flags) => gradecase(['bundle', 'doubling', '--out', out, ...flags], { cwd: course });
const launch = (out, args, options) =>
  execa(join(out, 'gradecase'), args, { cwd: out, reject: false, env: { XDG_CACHE_HOME: cacheHome }, ...options });
const flat = (text) => text.replace(/\s+/g, ' ');

const course = await markedCourse();

async function copyOfCourse(files = {}) {
  const copy = await scratch();
  await cp(course, copy, { recursive: true });
  await writeFiles(copy, files);
  return copy;
}

async function bundled(course) {
  const out = await scratch();
  const { exitCode, stderr } = await bundle(course, out);
  if (exitCode !== 0) throw new Error(stderr);
  return out;
}

describe("a student's bundle", () => {
  let out;
  beforeAll(async () => {
    out = await bundled(course);
  });

  test('has what a student needs, and no secret', () => {
    const files = Object.entries(filesBelow(out));
    const isOwnCode = ([path, text]) =>
      path.startsWith('.gradecase/dist/') && text === readFileSync(builtFile(path.slice(16)), 'latin1');
    const rest = files.filter((file) => !isOwnCode(file));
    expect(rest.filter((file) => marker.test(file.join()))).toEqual([]);
    expect(rest.map(([path]) => path.replace('cases/doubling/', '')).join(' ')).toBe(
      [
        '.gitattributes .github/workflows/check.yml .gradecase/LICENSE .gradecase/bundle.json',
        '.gradecase/docs/students.md .gradecase/package.json README.md README.md assignment.yaml basic.yaml driver.c',
        'pictures/sum.svg starter/main.c starter/twice.c transcripts/basic/one.txt transcripts/basic/viewed.txt',
        'transcripts/recorded.json unit.yaml views.ts.cjs gradecase work/main.c work/twice.c',
      ].join(' '),
    );
  });

  test('passes right work with no node_modules in reach, and says what it cannot see', async () => {
    await expect(execa('node', ['-e', 'import("esbuild")'], { cwd: out, env: { NODE_PATH: '' } })).rejects.toThrow();
    await writeFiles(out, { 'work/main.c': rightWork['main.c'], 'work/twice.c': rightWork['twice.c'] });
    const { stdout, exitCode } = await launch(out, ['check']);
    expect(exitCode).toBe(0);
    expect(flat(stdout)).toContain('basic 30 / 40 2 of 2 cases; 10 points hang on hidden cases');
    expect(flat(stdout)).toContain('unseen - / 20 no public cases; 20 points hang on hidden cases');
    expect(flat(stdout)).toContain("the cases in basic use the staff's twice.c. Here your own stands in");
    expect(flat(stdout)).toContain('40 of 100 points so far; another 40 points hang on hidden cases');

    const installed = await checked(['doubling', join(out, 'work'), '--course', out, '--min-score', '100%']);
    expect(installed.exitCode).toBe(0);
    expect(installed.score).toEqual({ earned: 40, automatic: 80, pending: 20, withheld: 40, max: 100 });
    expect(installed.criteria.at(-1).gate.state).toBe('waiting');
  });

  test('shows no secret to a program that echoes all it is given, nor does the course', async () => {
    const work = await scratch(echoingWork);
    const formats = ['json', 'html', 'junit', 'markdown'];
    const outputs = (folder) => formats.flatMap((each) => ['--output', `${each}=${join(folder, each)}`]);
    const [own, staff] = [await scratch(), await scratch()];
    const runs = [
      await launch(out, ['check', work, '--all', ...outputs(own)], { cwd: own }),
      await gradecase(['check', 'doubling', work, '--all', ...outputs(staff)], { cwd: course }),
    ];
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([1, 1]);
    const texts = [
      ...runs.map((run) => run.stdout + run.stderr),
      ...[own, staff].map(filesBelow).flatMap(Object.values),
    ];
    expect(texts.map((text) => marker.test(text))).toEqual(Array(10).fill(false));
    const open = await gradecase(['check', 'doubling', work, '--all', '--as', 'staff'], { cwd: course });
    expect(open.stdout).toContain('SECRET-argument');
  });

  test.skipIf(lacks('actionlint'))('has a workflow that passes actionlint', async () => {
    const { stdout, exitCode } = await execa('actionlint', ['.github/workflows/check.yml'], {
      cwd: out,
      reject: false,
    });
    expect([stdout, exitCode]).toEqual(['', 0]);
  });

  test("runs its workflow's step", async () => {
    await writeFiles(out, { 'work/twice.c': 'int twice(int n) { return m; }\n' });
    const [, step] = readFileSync(join(out, '.github/workflows/check.yml'), 'utf8').match(/run: (.*check.*)/);
    const env = { XDG_CACHE_HOME: cacheHome, GITHUB_WORKSPACE: out, GITHUB_STEP_SUMMARY: '' };
    const { stdout, exitCode } = await execa('bash', ['-c', step], { cwd: out, reject: false, env });
    expect(stdout).toContain('::error file=work/twice.c,line=1');
    expect(exitCode).toBe(1);
  });

  test("turns away staff's commands", async () => {
    const { stderr, exitCode } = await launch(out, ['init', 'other']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('is for staff')]);
  });

  test('says so when there is no Node', async () => {
    const bin = await scratch();
    await symlink('/usr/bin/dirname', join(bin, 'dirname'));
    const { stderr, exitCode } = await launch(out, ['check'], { env: { PATH: bin } });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('needs Node 20.19 or later, and found none')]);
  });
});

test('with the reference opted in, play works', async () => {
  const opting = { 'cases/doubling/assignment.yaml': `${marked.assignment}bundle: { reference: true }\n` };
  const out = await bundled(await copyOfCourse(opting));
  const { stdout, exitCode } = await launch(out, ['play', 'doubling', '--program', 'main'], { input: '21\n0\n' });
  expect([stdout, exitCode]).toEqual(['Number: 42\nNumber: Bye', 0]);
});

test('bundling again leaves no stale file, and loses nobody any work', async () => {
  const course = await copyOfCourse();
  const out = await bundled(course);
  const cases = readFileSync(join(course, 'cases/doubling/basic.yaml'), 'utf8');
  await writeFiles(course, {
    'cases/doubling/basic.yaml': cases.replace('id: viewed,', 'id: viewed, hidden: true,'),
    'cases/doubling/starter/main.c': '/* new */\n',
  });
  await bundle(course, out);
  expect(Object.keys(filesBelow(out)).filter((path) => /\bview/.test(path))).toEqual([]);
  expect(filesBelow(out)['work/main.c']).toBe('/* new */\n');

  await writeFiles(out, { 'work/main.c': 'mine', 'notes.txt': 'mine too' });
  await rm(join(out, 'work/twice.c'));
  expect((await bundle(course, out)).stdout).toContain('has been worked in');
  expect(filesBelow(out)).toMatchObject({ 'work/main.c': 'mine', 'notes.txt': 'mine too' });
  expect(existsSync(join(out, 'work/twice.c'))).toBe(false);

  await writeFiles(out, { 'cases/doubling/starter/main.c': 'worked in the wrong place' });
  const before = filesBelow(out);
  const { exitCode, stderr } = await bundle(course, out);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('cases/doubling/starter/main.c')]);
  expect(filesBelow(out)).toEqual(before);
});

test('what is not an earlier bundle is never written over', async () => {
  const course = await copyOfCourse();
  const out = await scratch({ 'README.md': 'mine', 'work.zip': 'mine' });
  const runs = [await bundle(course, out), await bundle(course, join(out, 'work.zip'), '--for', 'gradescope')];
  expect(runs.map(({ exitCode, stderr }) => [exitCode, /not an earlier/.test(flat(stderr))])).toEqual([
    [2, true],
    [2, true],
  ]);
  expect(filesBelow(out)).toEqual({ 'README.md': 'mine', 'work.zip': 'mine' });
});

test('a stale course is refused, and so is every way of leaking', async () => {
  const course = await copyOfCourse();
  const out = join(await scratch(), 'bundle');
  const refusal = async (files) => {
    await writeFiles(course, files);
    const { exitCode, stderr } = await bundle(course, out);
    expect([exitCode, existsSync(out)]).toEqual([2, false]);
    return flat(stderr);
  };
  const leaks = await refusal({
    'reference/doubling/logic.ts': 'export const answer = 2;\n',
    'cases/doubling/views.ts': `import { answer } from '../../reference/doubling/logic.ts';
import data from './data/a.txt';
export const numbers = () => data + answer;
export const forHidden = () => ({ passed: true });
`,
    'cases/doubling/assignment.yaml': marked.assignment.replace(
      'programs:',
      'provided: [solution/main.c, basic.yaml]\nprograms:',
    ),
  });
  expect(leaks).toContain('reference/doubling/logic.ts into the bundle, and that is part of the reference');
  expect(leaks).toContain('data/a.txt into the bundle, and that is what a hidden case uses');
  expect(leaks).toMatch(/solution\/main.c: error .* is part of the staff solution/);
  expect(leaks).toMatch(/basic.yaml: error [^.]* can give away hidden cases/);
  expect(await refusal({ 'reference/doubling/double.ts': 'export default () => {};\n' })).toContain('stale');
});
