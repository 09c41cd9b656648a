import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { handIn, onTime, resultsIn, unpack } from '../bench/autograder-layout.js';
import { cacheHome, checked, gradecase, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { echoingWork, filesBelow, marked, markedCourse, marker, rightWork } from '../harness/testing/marked-course.ts';
import { lacks, onPath, scratch, sweep, writeFiles } from '../harness/testing/system.ts';

const env = { AUTOGRADER_CACHE: join(cacheHome, 'gradecase') };
const policy = `attempts: { perDay: 1 }
deadline: { due: 2020-01-01, late: { points: 10, days: 2 } }
`;

async function imageOf(course) {
  const zip = join(await scratch(), 'autograder.zip');
  const { exitCode, stderr } = await gradecase(['bundle', 'doubling', '--for', 'gradescope', '--out', zip], {
    cwd: course,
  });
  if (exitCode !== 0) throw new Error(stderr);
  const root = await scratch();
  await unpack(zip, root);
  return root;
}

async function prepare(root, work, metadata) {
  for (const folder of ['submission', 'results']) await rm(join(root, folder), { recursive: true, force: true });
  handIn(root, await scratch(work), metadata);
}

async function submit(root, work, metadata = onTime, options = {}) {
  await prepare(root, work, metadata);
  const { stdout, stderr } = await execa(join(root, 'run_autograder'), { env, ...options });
  return { ...resultsIn(root), forStaff: stdout + stderr };
}

function expectNotGraded({ score, output, tests, extra_data }) {
  expect([score, extra_data.gradecase.status]).toEqual([0, 'ungraded']);
  expect(output).toMatch(/^NOT GRADED\. .* is not your grade/);
  expect(tests.map(({ status }) => status)).toEqual(['failed']);
}

describe.skipIf((await lacksBackEnd('container')) || lacks('unzip'))('the autograder for Gradescope', () => {
  let course;
  let root;
  beforeAll(async () => {
    course = await markedCourse(policy, {
      'submissions/doubling/wrong-class/sample.yaml': 'score: 40\n',
      'submissions/doubling/wrong-class/main.c': marked.main(),
      'submissions/doubling/wrong-class/twice.c': echoingWork['twice.c'],
    });
    root = await imageOf(course);
  });

  async function imageWith(assignment) {
    const write = (text) => writeFiles(course, { 'cases/doubling/assignment.yaml': text });
    await write(assignment);
    return imageOf(course).finally(() => write(marked.assignment + policy));
  }

  test('holds the whole suite, and of the answers only the stand-in', async () => {
    const source = join(root, 'source');
    const text = JSON.stringify(filesBelow(join(source, 'cases')));
    expect(
      ['input', 'stand-in', 'solution', 'reference', 'sample'].filter((each) => RegExp(`SECRET.${each}`).test(text)),
    ).toEqual(['input', 'stand-in']);
    expect(readdirSync(source).sort()).toEqual(['.gradecase', 'cases', 'run_autograder', 'setup.sh']);
    for (const script of ['setup.sh', 'run_autograder']) {
      expect(statSync(join(source, script)).mode & 0o111).toBe(0o111);
      await execa('bash', ['-n', join(source, script)]);
    }
  });

  test('scores as gradecase does, charges for lateness, and repeats itself over the limit', async () => {
    const work = { ...rightWork, 'main.c': marked.main('goto on; on: printf("%d\\n", twice(n));') };
    const own = await checked(['doubling', await scratch(work)], { cwd: course });
    expect(own.score).toMatchObject({ earned: 75, pending: 20 });

    const late = { ...onTime, created_at: '2027-03-15T08:00:00-07:00' };
    const { forStaff, ...first } = await submit(root, work, late);
    expect(first).toMatchObject({ score: 65, output_format: 'text', stdout_visibility: 'hidden' });
    expect(first.tests.map(({ score }) => score)).toEqual([undefined, 40, 10, 20, 10, -5, -10]);
    expect(first.output).toContain('20 are marked by staff');

    const previous_submissions = [{ submission_time: late.created_at, score: '65.0', results: first }];
    const second = await submit(root, rightWork, {
      ...late,
      created_at: '2027-03-15T09:00:00-07:00',
      previous_submissions,
    });
    expect(second).toMatchObject({ score: 65, tests: first.tests });
    expect(second.output).toMatch(/^This attempt was not graded, because you may make 1 attempt a day/);
  });

  test('shows a student nothing hidden, and staff all of it', async () => {
    const { forStaff, ...results } = await submit(root, echoingWork);
    expect(results.output).toContain('2 hidden cases failed');
    expect(JSON.stringify(results)).not.toMatch(marker);
    expect(forStaff).toContain('SECRET-argument');
  });

  test.each([2001, 2999])('keeps hidden cases released in %i until grades are published', sweep, async (year) => {
    const text = marked.assignment.replace('Cases: nothing', `Cases: { show: verdict, release: ${year}-01-01 }`);
    const image = await imageWith(text);
    const { forStaff, tests, ...rest } = await submit(image, echoingWork);
    const later = tests.filter(({ visibility }) => visibility !== 'visible');
    expect(later).toMatchObject([
      { visibility: 'after_published', output: expect.stringContaining('SECRET-argument') },
    ]);
    const visible = JSON.stringify([rest, tests.filter((each) => !later.includes(each))]);
    expect(new Set(visible.match(/SECRET.\w+/gi))).toEqual(new Set(['SECRET name', 'secret-id', 'secret-group']));
  });

  test('lets no program read the cases or write the results', async () => {
    const tries = [
      ['source/cases/doubling/basic.yaml', 'r'],
      ['source/cases/doubling/solution/twice.c', 'r'],
      ['submission_metadata.json', 'r'],
      ['results/results.json', 'a'],
      ['results/planted', 'w'],
      ['run_autograder', 'a'],
    ].map(([path, mode]) => `if (fopen("${join(root, path)}", "${mode}")) puts("opened");`);
    const step = `${tries.join(' ')} if (getuid() == 0) puts("root"); printf("%d\\n", twice(n));`;
    // Only a program that was refused every time prints the right output.
    expect((await submit(root, { ...rightWork, 'main.c': marked.main(step) })).score).toBe(80);
    expect(existsSync(join(root, 'results/planted'))).toBe(false);

    const including = `#include "${join(root, 'source/cases/doubling/solution/twice.c')}"\n`;
    const { forStaff, ...results } = await submit(root, { ...rightWork, 'twice.c': including });
    expect(results.extra_data.gradecase.verdicts['unit/four']).toBe('build-failed');
  });

  test('says that it did not grade, when the metadata is damaged or there is no Node', async () => {
    expectNotGraded(await submit(root, rightWork, '{ "created_at": "2027-'));
    const bin = await scratch();
    for (const tool of ['bash', 'dirname', 'mkdir', 'cat', 'timeout']) await symlink(onPath(tool), join(bin, tool));
    const results = await submit(root, rightWork, onTime, { env: { PATH: bin } });
    expectNotGraded(results);
    expect(results.forStaff).toContain('Node was not found');
  });

  test('says the same when it is killed, or out of time', async () => {
    const sleeping = { ...rightWork, 'main.c': marked.main('sleep(100);') };
    await prepare(root, sleeping, onTime);
    const node = [join(root, 'source/.gradecase/dist/gradecase.js'), 'autograde', 'doubling', '--root', root];
    const flags = ['--course', join(root, 'source'), '--cache-dir', env.AUTOGRADER_CACHE];
    const run = execa(process.execPath, [...node, ...flags], { reject: false });
    await vi.waitFor(() => expect(resultsIn(root).extra_data.gradecase.free).toEqual([]), 200_000);
    run.kill('SIGKILL');
    await run;
    expectNotGraded(resultsIn(root));

    const results = await submit(await imageWith(`${marked.assignment}bundle: { gradescopeTimeLimit: 2s }`), sleeping);
    expectNotGraded(results);
    expect(results.forStaff).toContain('was stopped after 1 s');
  });

  test('agrees with the course and the bundle on each sample', sweep, async () => {
    const script = join(repository, 'bench/agreement.js');
    const { stdout } = await execa(process.execPath, [script, '--course', course, '--unconfined']);
    expect(stdout).toContain('samples 2, public verdicts 6, disagreements 0, excused in the bundle 2');
  });
});
