// @module-tag sweep
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { listAssignments } from '../harness/assignment/course.ts';
import { gradecase, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { gradedSamples } from '../harness/testing/samples.ts';
import { lacks } from '../harness/testing/system.ts';

const lacksContainer = await lacksBackEnd('container');
const clang = 'clang++ -stdlib=libc++';
const { failed } = await execa('sh', ['-c', `${clang} -E -x c++ -`], { input: '#include <cstddef>', reject: false });
const lacksClang = lacks('clang with libc++', !failed);

const verdictsOf = (results) => results.map(({ submission, score, verdicts }) => ({ submission, score, verdicts }));

// Other ways of running get two samples each. `npm run test:every-sample` gives them all, and every back end.
const isThorough = Boolean(process.env.EVERY_SAMPLE);
// Building every sample the plain way takes minutes.
const comparesEverySample = isThorough || Boolean(process.env.CI);

describe.each(await listAssignments(repository))('%s', { timeout: 1_200_000 }, (name) => {
  const ids = readdirSync(join(repository, 'submissions', name));
  const right = ids.filter((id) => id.startsWith('right-'));
  const some = isThorough ? ids : [right[0], ids.find((id) => !right.includes(id))];
  const holdsWith = async (...flags) =>
    expect(verdictsOf(await gradedSamples(name, some, ['--no-locate-crashes', ...flags]))).toEqual(
      verdictsOf(await gradedSamples(name, some)),
    );

  it('is sound', async () => {
    const { exitCode, stdout, stderr } = await gradecase(['verify', name]);
    expect(exitCode, stdout + stderr).toBe(0);
    expect(stdout.match(/The sample/g)).toHaveLength(ids.length);
  });

  const compared = comparesEverySample ? ids : some;
  it(`gives ${compared.length} samples the same verdicts, messages and warnings without the cache`, async () => {
    // These programs choose letters by the clock, so no two runs print the same.
    const told = ({ explanations, ...rest }) => (name === 'ricochet-robots' ? rest : { ...rest, explanations });
    const graded = async (...flags) => (await gradedSamples(name, compared, flags)).map(told);
    expect(await graded('--no-cache')).toEqual(await graded());
  });

  it('gets the same verdicts when waits cannot be seen, with many more jobs than cores', () =>
    holdsWith('--runner', 'direct', '--no-supervisor', '--jobs', '16'));

  it.skipIf(lacksClang)('gets the same verdicts with clang and libc++, in a container where there can be one', () =>
    holdsWith('--runner', lacksContainer ? 'direct' : 'container', '--compiler', clang),
  );

  for (const backEnd of isThorough ? ['direct', ...(lacksContainer ? [] : ['container'])] : []) {
    it(`gets the same verdicts under the ${backEnd} back end`, () => holdsWith('--runner', backEnd));
  }
});
