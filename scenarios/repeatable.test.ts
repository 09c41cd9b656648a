// @module-tag sweep
import { expect, it } from 'vitest';
import { distinctScores, scoresOfRun, writeRepeatableCourse } from '../bench/repeatable-class.js';
import { lacksBackEnd } from '../harness/testing/course.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

// The small version of bench/repeatable.js.

const cannotRun = lacks('python3') || (await lacksBackEnd('isolated'));

it.skipIf(cannotRun)('gives a program one score, whatever the copy, load, order of cases or back end', async () => {
  const course = await scratch();
  writeRepeatableCourse(course, 2);
  const runs = [
    await scoresOfRun(course, { runner: 'isolated' }),
    await scoresOfRun(course, { runner: 'direct', busyLoops: 3, seed: 1 }),
  ];
  expect(distinctScores(runs)).toEqual({
    'unset-local': [100],
    'unset-heap': [100],
    'unset-new': [100],
    'set-order': [expect.any(Number)],
    'near-the-limit': [100],
    'loops-on-some': [70],
  });
  // A program that never ran would have one score too.
  expect(runs[0]['set-order'][0]).toBeGreaterThan(0);
});
