import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { doubling, doublingCourse, gradecase } from '../harness/testing/course.ts';
import { huntingCourse } from '../harness/testing/hunting.ts';
import { sweep } from '../harness/testing/system.ts';

/** Only the step differs from the starter, so only that is mutated. */
const staff = (step) => ({
  'cases/doubling/starter/main.c': doubling.solution(''),
  'cases/doubling/solution/main.c': doubling.solution(step),
});
/** No case has a number from 500 to 999. */
const inTwoWays = 'if (n / 500 == 1) printf("%d\\n", n + n); else printf("%d\\n", n << 1);';

async function verified(course, ...flags) {
  const args = ['verify', '--mutants', '--runs', '10', '--format', 'json', ...flags];
  const { stdout, exitCode } = await gradecase(args, { cwd: course });
  const [{ mutants, checks }] = JSON.parse(stdout).assignments;
  const survivors = mutants?.survivors.map(({ from, to, outcome }) => `${from} → ${to}: ${outcome}`);
  return { ...mutants, survivors, last: checks.at(-1), exitCode };
}

describe('verify --mutants', () => {
  it('offers one case for the survivors that it exposes, and passes once that is pasted', async () => {
    const course = await huntingCourse(staff(inTwoWays));
    const { stdout, stderr, exitCode } = await gradecase(['verify', '--mutants', '--runs', '10'], { cwd: course });
    expect(exitCode).toBe(1);
    expect(stderr).toContain('Tried mistake 10 of 10');
    expect(stdout).toContain('cases/doubling/solution/main.c:9:40: `+` becomes `-`');
    expect(stdout).toContain('Missing case 1 of 1');
    expect(stdout).toContain('10 planted, 3 caught, 2 exposed by hunting, 5 probably harmless.');

    appendFileSync(join(course, 'cases/doubling/basic.yaml'), /^ {2}- id: found-.*?\n\n/ms.exec(stdout)[0]);
    await gradecase(['record', 'doubling'], { cwd: course });
    expect(await verified(course)).toMatchObject({ planted: 10, caught: 5, offers: [], exitCode: 0 });
  });

  it('saves and records the case', async () => {
    const course = await huntingCourse(staff(inTwoWays));
    const { offers } = await verified(course, '--save');
    expect(offers).toMatchObject([{ input: '500\n0\n', saved: { isNew: true, criteria: ['all'] } }]);
    expect(await verified(course)).toMatchObject({ caught: 5, exitCode: 0 });
  });

  it(
    'lists survivors without a generator, catches an endless loop, and does not count what cannot be built',
    sweep,
    async () => {
      const step =
        'char room[0 * sizeof n], *end = room + n; do printf("%d\\n", n * 2); while (n != n); end = end - room + room;';
      const result = await verified(await doublingCourse(staff(step)));
      expect(result).toMatchObject({ unbuilt: 2, caught: 4, exitCode: 0 });
      expect(result.survivors).toContain('0 → 1: not-hunted');
    },
  );

  it('does not call harmless what a view would leave to staff', sweep, async () => {
    const course = await doublingCourse({
      ...staff('printf("%d\\n", n + n);'),
      'cases/doubling/basic.yaml': `compare: { view: view.ts }\n${doubling.cases}`,
      'cases/doubling/view.ts': `export default ({ output }) => output.includes(': 0') ? { unsure: 'Eh?' } : output;`,
    });
    expect(await verified(course)).toMatchObject({ caught: 1, survivors: ['+ → -: left-to-staff'], exitCode: 0 });
  });

  it('leaves a stand-in as it is', sweep, async () => {
    const course = await doublingCourse({
      'cases/doubling/assignment.yaml': doubling.assignment
        .replaceAll('[main.c]', '[main.c, twice.c]')
        .replace('    reference', '    standIns: twice.c\n    reference'),
      ...staff('int twice(int); printf("%d\\n", twice(n));'),
      'cases/doubling/solution/twice.c': 'int twice(int n) { return n + n; }\n',
    });
    expect(await verified(course)).toMatchObject({ planted: 2, caught: 1, survivors: ['+ → -: not-hunted'] });
  });

  it("does not blame the cases for the solution's own faults", sweep, async () => {
    const failing = await verified(await doublingCourse(staff('puts("7");')));
    expect(failing).toMatchObject({ last: { title: 'Mistakes can be planted', outcome: 'failed' }, exitCode: 1 });

    const hiding = await huntingCourse({
      ...staff('printf("%d\\n", n / 500 == 1 ? n : n << 1);'),
    });
    const { last, offers } = await verified(hiding);
    expect(last.details[0]).toContain('The staff solution itself disagrees with the reference.');
    expect(offers).toBeUndefined();
  });

  it('refuses --save alone', async () => {
    const { stderr, exitCode } = await gradecase(['verify', '--save']);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--save goes with --mutants.')]);
  });
});
