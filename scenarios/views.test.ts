import { beforeAll, describe, expect, it } from 'vitest';
import { checked, doubling, doublingCourse } from '../harness/testing/course.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

const judges = `
const lastNumber = (run) => run.output.match(/\\d+/g).at(-1);
export const answer = (run, expected) => ({ text: lastNumber(run), message: 'It should be ' + lastNumber(expected) + '.' });
export const doubtful = (run, expected) => (run.output === expected.output ? 'same' : { unsure: 'Hard to say.' });
export const fragile = (run, expected) => (run.output === expected.output ? 'same' : run.nothing.here);
export const third = (runs) => (runs.length === 3 ? { passed: true } : { passed: false, message: 'Run ' + runs.length });
export const never = (runs) => ({ passed: false, message: 'Run ' + runs.length });
export const hopeless = (runs) => ({ ...never(runs), final: true });
`;
const cases = `cases:
  - { id: answer, input: [4], compare: { view: judges.ts#answer } }
  - { id: wrong-answer, input: [7], compare: { view: judges.ts#answer } }
  - { id: crash, input: [9], compare: { view: judges.ts#fragile } }
  - { id: doubtful, input: [4], compare: { view: judges.ts#doubtful } }
  - { id: third, input: [0], compare: { checker: judges.ts#third }, runs: &runs { least: 2, most: 4, apart: 1ms } }
  - { id: never, input: [0], compare: { checker: judges.ts#never }, runs: *runs }
  - { id: hopeless, input: [0], compare: { checker: judges.ts#hopeless }, runs: *runs }
  - { id: fragile, input: [4], compare: { view: judges.ts#fragile } }
`;
const program = doubling.solution(`
  if (system("clear") || system("cls") || system("pause") || n == 9) abort();
  printf("Twice that is %d\\n", n == 7 ? 15 : 2 * n);`);

describe.skipIf(lacks('cc'))('views and checkers', () => {
  let result;
  beforeAll(async () => {
    const course = await doublingCourse({ 'cases/doubling/judges.ts': judges, 'cases/doubling/basic.yaml': cases });
    result = await checked(['doubling', await scratch({ 'main.c': program }), '--course', course]);
  });

  it.each([
    ['answer', 'passed', undefined],
    ['wrong-answer', 'wrong-output', 'It should be 14.'],
    ['crash', 'crashed', expect.stringContaining('abort')],
    ['doubtful', 'unsure', 'Hard to say.'],
    ['third', 'passed', undefined],
    ['never', 'wrong-output', 'Run 4'],
    ['hopeless', 'wrong-output', 'Run 2'],
    ['fragile', 'ungraded', expect.stringContaining('judges.ts#fragile failed at')],
  ])('%s is %s', (id, verdict, summary) => {
    expect([result.verdicts[`basic/${id}`], result.summaries[`basic/${id}`]]).toEqual([verdict, summary]);
  });
});
