import { existsSync } from 'node:fs';
import { appendFile, chmod, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { zipFile } from '../harness/testing/downloads.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';
import { automatic, echoing, flawed, right, week } from '../harness/testing/week.ts';

async function commit(cwd, files, day, ...init) {
  await writeFiles(cwd, files);
  const env = { GIT_COMMITTER_DATE: `2026-${day}T12:00:00Z`, GIT_CONFIG_GLOBAL: '/dev/null' };
  const git = (...words) =>
    execa('git', ['-c', 'user.name=Student', '-c', 'user.email=s@example.edu', ...words], { cwd, env });
  await git('init', ...init);
  await git('add', '.');
  await git('commit', '-m', day);
  await git('gc');
  return (await git('rev-parse', 'HEAD')).stdout;
}

const filesIn = (folder) => readdir(folder, { recursive: true });

it.skipIf(lacks('git'))(
  'grades the last commit on time, and neither changes a clone nor runs what it names',
  async () => {
    const { course, run, grade, grades, text } = await week(automatic);
    const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => join(course, 'submissions/doubling', id));
    const onTime = await commit(a, { ...flawed, '.gitattributes': '* filter=x diff=x\n' }, '03-01');
    await commit(a, right, '03-03');
    await commit(b, right, '03-02', '--object-format=sha256');
    const listed = await commit(c, right, '02-01');
    await commit(c, echoing, '02-02');
    await commit(d, right, '02-01');
    await writeFiles(d, { '.git/HEAD': 'nonsense' });
    const hook = join(a, '.git/hooks/post-checkout');
    await writeFiles(a, { '.git/hooks/post-checkout': `#!/bin/sh\ntouch '${course}/ran'\n` });
    await chmod(hook, 0o755);
    await appendFile(
      join(a, '.git/config'),
      `[core]\nfsmonitor=${hook}\npager=${hook}\n[filter "x"]\nsmudge=${hook}\nclean=${hook}\n[diff "x"]\ntextconv=${hook}\n`,
    );
    const stamps = async () =>
      Promise.all((await filesIn(a)).map(async (path) => [path, (await stat(join(a, path))).mtimeMs]));
    const before = await stamps();

    expect((await grade()).said).toContain('a: The repository has 1 later commit');
    expect(await grades()).toEqual(['a graded 75', 'b graded 97.5', 'c graded 0', 'd ungraded ']);
    expect(await text('reports/doubling/students/a/report.html')).toContain(onTime);
    expect(await stamps()).toEqual(before);
    expect(existsSync(join(course, 'ran'))).toBe(false);

    await writeFiles(course, {
      'marks/extensions.yaml': 'students: { a: { days: 2 } }\n',
      'marks/doubling/commits.csv': `id,commit\nc,${listed.slice(0, 10)}\n`,
    });
    expect((await run('export')).said).toContain('(another commit counts now) for 2 students: a, c');
    await grade();
    expect(await grades()).toEqual(['a graded 100', 'b graded 97.5', 'c graded 100', 'd ungraded ']);
  },
  120_000,
);

it.skipIf(lacks('git'))('reads the commits of clones in a zip, and asks when work without any came', async () => {
  const { course, run, grade, grades } = await week(automatic, { 'class/c/main.c': right['main.c'] });
  await commit(join(course, 'class/a'), flawed, '03-01');
  await commit(join(course, 'class/a'), right, '03-03');
  await commit(join(course, 'class/b'), right, '03-02');
  const files = {};
  for (const path of await filesIn(join(course, 'class'))) {
    const content = await readFile(join(course, 'class', path)).catch(() => undefined);
    files[`class/${path}${content ? '' : '/'}`] = content ?? '';
  }
  expect((await grade(await zipFile(files))).said).toContain('a: The repository has 1 later commit');
  expect(await grades()).toEqual(['a graded 75', 'b graded 97.5', 'c graded 100']);
  expect((await run('export')).said).toContain('no time of handing in for 1 student: c.');
});

it.skipIf(lacks('git'))('grades a shallow clone only where it holds a commit that is on time', async () => {
  const { course, grade, grades, text } = await week(automatic);
  const origin = join(course, 'origin');
  await commit(origin, echoing, '02-01');
  await commit(origin, flawed, '03-01');
  await commit(origin, right, '03-02');
  const clone = (id, ...how) => execa('git', ['clone', ...how, join(course, 'class', id)]);
  await clone('one', '--depth=1', `file://${origin}`);
  await clone('shared', '--shared', origin);
  await clone('two', '--depth=2', `file://${origin}`);
  expect((await grade('class')).exitCode).toBe(3);
  expect(await grades()).toEqual(['one ungraded ', 'shared ungraded ', 'two graded 75']);
  expect(await text('reports/doubling/students/one/result.json')).toContain('git fetch --unshallow');
  await execa('git', ['fetch', '--unshallow'], { cwd: join(course, 'class/one') });
  await grade('class');
  expect((await grades())[0]).toBe('one graded 75');
});

it.skipIf(lacks('git'))("takes the assignment's name off the clones' names, unless marks are under those", async () => {
  const { course, grade, grades } = await week(automatic, {
    'marks/doubling/students/cs1-doubling-jo-a.yaml': 'by: TA',
  });
  await commit(join(course, 'class/cs1-doubling-jo-a'), right, '03-01');
  await commit(join(course, 'class/cs1-doubling-jo-b'), flawed, '03-01');
  expect((await grade('class')).said).toContain('The ids keep "cs1-doubling-"');
  await rm(join(course, 'marks'), { recursive: true });
  await grade('class');
  expect(await grades()).toEqual(['jo-a graded 100', 'jo-b graded 75']);
});

it.skipIf(lacks('git'))("finds another prefix, and a team's clone, by the roster", async () => {
  const { course, run, grade, grades } = await week(automatic, {
    'roster.csv': 'username,team\na,\nb,Owls\nc,Owls\nd,\n',
    'plain.csv': 'username\na\nb\nc\nd\n',
  });
  await commit(join(course, 'class/lab-1-a'), right, '03-01');
  const listed = await commit(join(course, 'class/lab-1-owls'), flawed, '02-01');
  await commit(join(course, 'class/lab-1-owls'), right, '03-01');
  await commit(join(course, 'late/lab-1-d'), right, '03-02');
  await grade('class');
  expect((await run('export', 'plain.csv', '--missing', 'zero')).said).toContain('lab-1-a ends with the id on line 2');
  await writeFiles(course, { 'marks/doubling/commits.csv': `id,commit\nlab-1-owls,${listed}\n` });
  expect((await grade('class', '--roster', 'roster.csv')).said).toContain('this commit is in the work of');
  await writeFiles(course, { 'marks/doubling/commits.csv': `id,commit\nc,${listed}\n` });
  await grade('class', '--roster', 'roster.csv');
  await grade('late', '--roster', 'roster.csv');
  expect(await grades()).toEqual(['a graded 100', 'b graded 75', 'c graded 75', 'd graded 97.5']);
  expect((await run('export', 'plain.csv')).exitCode).toBe(0);
});

it.skipIf(lacks('python3'))(
  'writes an autograder for Classroom 50 that holds nothing hidden',
  async () => {
    const { course, run, text } = await week(automatic, { 'uploads/main.c': flawed['main.c'] });
    expect((await run('bundle', '--for', 'classroom50', '--out', 'out')).exitCode).toBe(0);
    for (const path of await filesIn(join(course, 'out'))) {
      const content = await readFile(join(course, 'out', path), 'latin1').catch(() => '');
      expect(content.includes('73519'), path).toBe(false);
    }
    const env = {
      CLASSROOM: 'cs',
      ASSIGNMENT: 'hw',
      OWNER: 'a',
      SUBMISSION_TAG: 'submit/1',
      COMMIT_URL: 'c',
      RELEASE_URL: 'r',
    };
    await execa('python3', [join(course, 'out/autograder.py')], { cwd: join(course, 'uploads'), env });
    const { tests, ...result } = JSON.parse(await text('uploads/result.json'));
    expect(result).toEqual({
      ...{
        schema: 'classroom50/result/v1',
        classroom: 'cs',
        assignment: 'hw',
        assignment_type: 'individual',
        owner: 'a',
      },
      ...{ submission: 'submit/1', commit: 'c', release: 'r', review: 'c', score: 50, 'max-score': 75 },
      datetime: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/),
    });
    expect(tests.map((each) => [each['test-name'], each.passed, each.score, each['max-score']])).toEqual([
      ['basic/one', true, 0, 0],
      ['basic/several', true, 0, 0],
      ['basic/unfinished', false, 0, 0],
      ['Points', false, 50, 75],
    ]);
  },
  120_000,
);
