import { expect, it } from 'vitest';
import { hunt, verify } from '../index.ts';
import { cacheDir, lab } from '../testing/lab.ts';
import { scratch } from '../testing/system.ts';
import { costWarning } from './mistake-costs.ts';

const work = (sum) => `printf "Your number: "; read n; echo $((${sum}))`;
const courseWith = async (wording) => {
  const course = await lab(
    {
      files: 'main.sh',
      programs: { main: { run: 'sh main.sh', reference: 'main.ts' } },
      generators: { numbers: { inputs: 'numbers.ts' } },
      rubric: [
        { id: 'sums', points: 96, cases: '**', wording },
        { id: 'format', points: 4, cases: '**' },
      ],
    },
    [0, 1, 2, 3].map((n) => ({ input: [n] })),
    {
      'solution/main.sh': work('2 * n'),
      '/submissions/lab/wrong-for-3/main.sh': work('n == 3 ? 0 : 2 * n'),
      '/submissions/lab/wrong-for-3/sample.yaml': 'score: 75',
      '/reference/lab/main.ts': `export default function (io) { io.print('Your number: '); io.println(2 * io.int()); }`,
      '/reference/lab/numbers.ts': `import { fc } from 'gradecase';\nexport default fc.oneof({ weight: 9, arbitrary: fc.constant(3) }, fc.integer({ min: 0, max: 99 }));`,
    },
  );
  await course.record();
  return course.course;
};

it.each([
  ['counts', [25, 100], expect.stringMatching(/one wrong capital in `Your number:` costs 100 .*wrong-for-3 costs 25/)],
  ['ignored', [4, 25], undefined],
])('verify prices single mistakes where wording %s', async (wording, points, warning) => {
  const [{ sound, costs }] = await verify('lab', { course: await courseWith(wording), cacheDir });
  expect([sound, costs.map((each) => each.points), costWarning(costs)]).toEqual([true, points, warning]);
});

it('hunt goes on past a fault that is charged already', async () => {
  const options = { course: await courseWith('ignored'), cacheDir, seed: '1', runs: 60 };
  const charged = work('n == 3 ? 0 : 2 * n');
  const find = async (source) => hunt('lab', await scratch({ 'main.sh': source }), options);
  expect(await find(`${charged}; [ $n -lt 10 ] || echo Too big`)).toMatchObject({ found: true, input: '10\n' });
  expect(await find(charged)).toMatchObject({ found: true, input: '3\n', isCharged: true });
});
