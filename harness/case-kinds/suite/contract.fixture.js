import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundle, check } from '../../index.ts';
import { cacheDir, lab } from '../../testing/lab.ts';
import { scratch, sweep } from '../../testing/system.ts';

/** An assignment with one suite, recorded. `files` lie beside the case file, and `work` is the staff solution. */
export async function suiteLab({ program, framework, prepare }, work, files, { suite, hidden, ...assignment } = {}) {
  const more = hidden && {
    'secret.yaml': JSON.stringify({ hidden: true, suite: { framework, files: Object.keys(hidden) } }),
    ...hidden,
  };
  const solution = Object.fromEntries(Object.entries(work).map(([path, text]) => [`solution/${path}`, text]));
  const course = await lab(
    { files: Object.keys(work), programs: { main: program }, ...assignment },
    { suite: { framework, files: Object.keys(files), ...suite } },
    { ...files, ...solution, ...more },
  );
  await prepare?.(course.course);
  return { ...course, recorded: await course.record() };
}

/**
 * What every framework must do, isolated. Students write `twice(n)` and `half(n)`.
 *
 * - `tests` has, in this order: twice(1) is 2; twice(2) is 4; twice(3) is 6; half(n) is right for the parameters 4 and 8;
 *   and one test that the suite skips. `hidden` has one test, that twice(987654) is 1975308.
 * - `work({ onTwo, lacksHalf })` gives the files, with `onTwo` run when `twice` is given 2.
 * - `faults` has such a statement for each of `wrong` (returns 5), `loops`, `exits` (with 0), `crashes`, `skips` (where
 *   student code can do that) and `unbuilt`.
 */
export function holdsToContract({ tests, hidden, work, faults, ...setting }) {
  let opened;
  const open = () => {
    opened ??= suiteLab(setting, work({ onTwo: '' }), tests, { hidden, limits: { cpu: '500ms' } });
    return opened;
  };
  const outcomes = async (variant) => {
    const result = await (await open()).check(work({ onTwo: '', ...variant }), { runner: 'isolated' });
    const cases = result.cases.filter(({ id }) => id.startsWith('t/'));
    return { ...result, cases, passes: cases.map(({ verdict }) => verdict === 'passed') };
  };

  it('records each test and parameter set, names what is skipped, and passes right work', sweep, async () => {
    const { recorded } = await open();
    expect([recorded.tests, recorded.warnings]).toMatchObject([
      6,
      [{ message: expect.stringContaining('skips or disables 1 test') }],
    ]);
    expect((await outcomes()).earned).toBe(100);
  });

  for (const name of ['wrong', 'loops', 'exits', 'crashes', 'skips'].filter((each) => faults[each])) {
    it(`charges work that ${name === 'wrong' ? 'is wrong' : name} in that one test`, sweep, async () => {
      const { passes, cases } = await outcomes({ onTwo: faults[name] });
      expect(passes, JSON.stringify(cases)).toEqual([true, false, true, true, true]);
      const { verdict, explanation } = cases[1];
      if (name === 'wrong') expect(explanation.summary).toMatch(/gave `5`, where `4` is expected/);
      if (name === 'loops' || name === 'crashes') expect(verdict).toBe(name === 'loops' ? 'time-limit' : 'crashed');
    });
  }

  it('says once that work does not build', sweep, async () => {
    const { cases } = await outcomes({ onTwo: faults.unbuilt });
    expect(cases.map(({ verdict }) => verdict)).toEqual(Array(5).fill('build-failed'));
    expect(cases[0].explanation.place.line).toBeGreaterThan(0);
  });

  it('charges a missing function only in its own tests', sweep, async () => {
    const { passes, cases } = await outcomes({ lacksHalf: true });
    expect(passes, JSON.stringify(cases)).toEqual([true, true, true, false, false]);
    expect(cases[3].explanation.summary).toContain('half');
  });

  it('keeps a hidden suite out of a bundle, which runs the public one', sweep, async () => {
    const [{ course }, out] = [await open(), join(await scratch(), 'bundle')];
    await bundle('lab', { course, cacheDir, out });
    const texts = readdirSync(join(out, 'cases'), { recursive: true })
      .map((path) => join(out, 'cases', path))
      .filter((path) => statSync(path).isFile());
    expect(texts.filter((path) => readFileSync(path, 'utf8').includes('987654'))).toEqual([]);
    await setting.prepare?.(out);
    const { cases } = await check('lab', await scratch(work({ onTwo: faults.wrong })), { course: out, cacheDir });
    expect(cases.map(({ verdict }) => verdict === 'passed')).toEqual([true, false, true, true, true]);
  });
}
