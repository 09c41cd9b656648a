import { join } from 'node:path';
import { expect, it } from 'vitest';
import { init, verify } from '../harness/index.ts';
import { cacheDir } from '../harness/testing/lab.ts';
import { lacks, scratch, sweep } from '../harness/testing/system.ts';

const lacksTools = lacks('python3') || lacks('javac') || lacks('g++');
const unsound = ([{ checks }]) => checks.filter(({ outcome }) => outcome !== 'passed');

it.skipIf(lacksTools)('gives the same mistakes the same score in five languages', sweep, async () => {
  const reports = await verify('toolbox', { course: join(import.meta.dirname, '../examples/functions'), cacheDir });
  expect(unsound(reports)).toEqual([]);
  expect(reports[0].costs.map(({ points }) => points)).toEqual([55, 55, 55, 55, 55]);
});

it.skipIf(lacksTools).for(['python', 'java', 'javascript', 'typescript', 'cpp', 'c'])(
  'starts a course of functions in %s',
  sweep,
  async (language) => {
    const course = await scratch();
    await init('lab', { course, cacheDir, language, functions: true });
    expect(unsound(await verify('lab', { course, cacheDir }))).toEqual([]);
  },
);
