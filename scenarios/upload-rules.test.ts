import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from 'tar';
import { beforeAll, expect, test } from 'vitest';
import { checked, doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { downloadZip, zipFile, zipOf } from '../harness/testing/downloads.ts';
import { scratch, writeFiles } from '../harness/testing/system.ts';

const assignment = `${doubling.assignment.replace('[main.c]', '[{ path: main.c, match: "*.c" }]')}rules:
  - { id: names, named: { file: "{id}Lab.c", zip: "{id}Lab.zip" }, deduct: 5 }
`;
const code = doubling.solution();
const id = ['--id', 'student1'];

let course;
beforeAll(async () => {
  course = await doublingCourse({ 'cases/doubling/assignment.yaml': assignment });
});

async function outcome(upload, args) {
  const { score, rules, adjustments } = await checked(['doubling', upload, ...args], { cwd: course });
  const said = rules[0].findings.map(({ sentence }) => sentence);
  return { earned: score.earned, verdict: rules[0].verdict, said, adjustments };
}

test('the right names in a real zip lose nothing', async () => {
  const upload = await zipFile({ 'student1Lab.c': code }, 'student1Lab.zip');
  expect(await outcome(upload, id)).toEqual({ earned: 100, verdict: 'passed', said: [], adjustments: [] });
});

test('two wrong names are still graded, and lose 5 once', async () => {
  expect(await outcome(await zipFile({ 'lab.c': code }, 'homework.zip'), id)).toMatchObject({
    earned: 95,
    said: ['`lab.c` must be called `student1Lab.c`.', '`homework.zip` must be called `student1Lab.zip`.'],
    adjustments: [{ id: 'names', points: -5 }],
  });
});

test('a tar named .zip is graded, and loses 5 with or without an id', async () => {
  const folder = await scratch({ 'student1Lab.c': code });
  const file = join(folder, 'student1Lab.zip');
  await create({ cwd: folder, file }, ['student1Lab.c']);
  for (const args of [id, []]) {
    expect(await outcome(file, args)).toMatchObject({ earned: 95, said: [expect.stringContaining('tar format')] });
  }
});

test('what is not known costs nothing', async () => {
  const unknown = { earned: 100, verdict: 'not-applicable' };
  expect(await outcome(await zipFile({ 'lab.c': code }, 'homework.zip'), [])).toMatchObject(unknown);
  expect(await outcome(await scratch({ 'student1Lab.c': code }), id)).toMatchObject(unknown);
});

test('a zip that Canvas renamed loses nothing', async () => {
  // Canvas's number for a student is not their id in the course.
  const cwd = await doublingCourse({ 'cases/doubling/assignment.yaml': assignment.replaceAll('{id}', '') });
  const files = { 'Lab-1.zip': await zipOf({ 'Lab.c': code }) };
  const [download, out] = [await downloadZip('canvas', [{ id: 101, attempts: [{ files }] }]), await scratch()];
  await gradecase(['grade', 'doubling', download, '--out', out], { cwd });
  expect(JSON.parse(await readFile(join(out, 'students/101/result.json'), 'utf8'))).toMatchObject({
    score: { earned: 100 },
    rules: [{ id: 'names', verdict: 'passed' }],
  });
});

test('a wrong name is found where the build fails', async () => {
  const upload = await zipFile({ 'lab.c': 'int main( {' }, 'student1Lab.zip');
  expect(await outcome(upload, id)).toMatchObject({ earned: 0, verdict: 'failed' });
});

test('a faulty query is reported at its line, and nothing is graded', async () => {
  const faulty = await doublingCourse();
  const rule = '  - { id: no-goto, query: { forbid: "(goto_statment) @found" } }\n';
  await writeFiles(faulty, { 'cases/doubling/assignment.yaml': assignment + rule });
  const upload = await scratch({ 'main.c': code });
  const { exitCode, stdout, stderr } = await gradecase(['check', 'doubling', upload], { cwd: faulty });
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toContain('assignment.yaml:11:');
  expect(stderr).toContain('goto_statment');
});
