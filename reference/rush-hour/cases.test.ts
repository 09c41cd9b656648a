import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { lacks, onPath, scratch, sweep } from '../../harness/testing/system.ts';

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));
const solution = readFileSync(pathOf('../../cases/rush-hour/solution/RushHour.cpp'), 'utf8');
const hasCompiler = ['g++', 'clang++', 'c++'].some(onPath);

/** Grades the staff class with a statement put first in some of its functions. Gives the class criteria that lose. */
async function pointsLeft(statements) {
  let source = solution;
  for (const [name, statement] of Object.entries(statements)) {
    source = source.replace(new RegExp(`RushHour::${name}\\(.*\\{`), (start) => `${start} ${statement}`);
  }
  const folder = await scratch({ 'RushHour.cpp': source });
  const args = [pathOf('../../dist/gradecase.js'), 'check', 'rush-hour', folder, '--format', 'json'];
  const { stdout } = await execa(process.execPath, args, { cwd: pathOf('.'), reject: false });
  const losing = JSON.parse(stdout).criteria.filter(
    ({ id, manual, earned, max }) => !manual && !['client', 'format', 'rules'].includes(id) && earned !== max,
  );
  return Object.fromEntries(losing.map(({ id, earned }) => [id, earned]));
}

describe.skipIf(lacks('a C++ compiler', hasCompiler))("Rush Hour's class cases", () => {
  test.each([
    [true, 0],
    [false, 1],
    [false, 2],
  ])('functions that always return %s or %i earn nothing', sweep, async (bool, int) => {
    const [returnBool, returnInt] = [`return ${bool};`, `return ${int};`];
    expect(
      await pointsLeft({ locateCar: returnBool, moveCar: returnInt, isSolved: returnBool, getTotalSteps: returnInt }),
    ).toEqual({ 'locate-car': 0, 'move-car': 0, 'no-jumping': 0, 'is-solved': 0, 'get-total-steps': 0 });
  });

  test('a constructor, getTotalSteps and print that do nothing cost no other function a point', sweep, async () => {
    expect(
      await pointsLeft({ RushHour: 'totalSteps = 9; return;', getTotalSteps: 'return 0;', print: 'return;' }),
    ).toEqual({
      constructor: 0,
      'get-total-steps': 0,
      print: 0,
    });
  });

  test('ending the program or printing more is no way to pass', async () => {
    expect(await pointsLeft({ isSolved: 'exit(0);', getTotalSteps: 'cout << "here\\n";' })).toEqual({
      'is-solved': 0,
      'get-total-steps': 0,
    });
  });
});
