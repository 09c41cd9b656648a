// A regrade skips the students and the pages that nothing has changed, and must still write what a first run would.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { writeFiles } from '../harness/testing/system.ts';

const ids = ['right', 'wrong'];
const pages = ids.flatMap((id) => [`students/${id}/report.html`, `staff/${id}.html`]);
const [assignment, cases] = ['assignment', 'basic'].map((name) => `cases/doubling/${name}.yaml`);

it('writes the pages and grades of a run without the cache, after each kind of change', async () => {
  const cwd = await doublingCourse({
    'class/right/main.c': doubling.solution(),
    'class/wrong/main.c': doubling.solution('printf("%d\\n", n == 1 || n > 9 ? 0 : 2 * n);'),
  });
  const graded = async (out, ...flags) => {
    const args = ['grade', 'doubling', 'class', '--runner', 'direct', '--out', out, ...flags];
    const { exitCode, stderr } = await gradecase(args, { cwd });
    expect(exitCode, stderr).toBe(0);
    return Promise.all([...pages, 'grades.csv'].map((path) => readFile(join(cwd, out, path), 'utf8')));
  };
  const changes = {
    'a hint': { [cases]: doubling.cases.replace('Twice one', 'Double one') },
    'a weight': { [cases]: doubling.cases.replace('id: one,', 'id: one, weight: 5,') },
    'what hidden cases show': { [assignment]: `${doubling.assignment}hiddenCases: everything\n` },
    'the work': { 'class/wrong/main.c': doubling.solution('printf("%d\\n", 3 * n);') },
  };
  let before = await graded('reports');
  for (const [what, files] of Object.entries(changes)) {
    await writeFiles(cwd, files);
    const after = await graded('reports');
    expect(after, what).not.toEqual(before);
    expect(after, what).toEqual(await graded('plain', '--no-cache'));
    before = after;
  }

  await writeFiles(join(cwd, 'reports'), { [pages[0]]: 'damaged' });
  await rm(join(cwd, 'reports', pages[3]));
  const evidence = 'students/wrong/evidence.json';
  const found = JSON.parse(await readFile(join(cwd, 'reports', evidence), 'utf8'));
  await writeFiles(join(cwd, 'reports'), { [evidence]: JSON.stringify({ ...found, cases: {} }) });
  expect(await graded('reports')).toEqual(before);
});
