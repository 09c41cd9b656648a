import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';

test("grade gives reports the student's source, and the class page an example of each cause", async () => {
  const cwd = await doublingCourse({
    'class/first/main.c': doubling.solution().replace('Bye', 'Ciao'),
    'class/second/main.c': doubling.solution().replace('Bye', 'Ciao'),
    'class/unbuilt/work/main.c': doubling.solution('oops;'),
  });
  const read = (path) => readFile(join(cwd, 'reports/doubling', path), 'utf8');
  const grade = (...flags) => gradecase(['grade', 'doubling', 'class', '--runner', 'direct', ...flags], { cwd });

  expect((await grade()).stdout).toContain('2 students: The program printed `Ciao` where `Bye` was expected.');
  expect(await read('students/unbuilt/report.html')).toMatch(/main\.c<\/figcaption>.*<span>9<\/span><code> +oops;/s);
  const page = await read('index.html');
  expect(page).toContain('<mark>Ciao</mark>');

  await grade('--student', 'unbuilt');
  expect(await read('index.html')).toBe(page);
});
