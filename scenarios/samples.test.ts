import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, it } from 'vitest';
import { gradecase, lacksBackEnd, repository } from '../harness/testing/course.ts';
import { lacks, scratch } from '../harness/testing/system.ts';

const lacking = { isolated: await lacksBackEnd('isolated'), container: await lacksBackEnd('container') };

const clang = 'clang++ -stdlib=libc++';
const { failed } = await execa('sh', ['-c', `${clang} -E -x c++ -`], { input: '#include <cstddef>', reject: false });
const lacksClang = lacks('clang with libc++', !failed);

describe.each(readdirSync(join(repository, 'cases')))('%s', (name) => {
  const ids = readdirSync(join(repository, 'submissions', name));

  async function outcomes(...flags) {
    const out = await scratch();
    const { exitCode, stderr } = await gradecase(['grade', name, '--out', out, ...flags]);
    expect(exitCode, stderr).toBe(0);
    const results = ids.map(async (id) => JSON.parse(await readFile(join(out, 'students', id, 'result.json'), 'utf8')));
    return (await Promise.all(results)).map(({ submission, score, cases }) => ({
      submission,
      score,
      verdicts: Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict])),
    }));
  }

  let direct;
  const usual = () => {
    direct ??= outcomes('--runner', 'direct');
    return direct;
  };

  it('is sound', async () => {
    const { exitCode, stdout, stderr } = await gradecase(['verify', name]);
    expect(exitCode, stdout + stderr).toBe(0);
    expect(stdout.match(/The sample/g)).toHaveLength(ids.length);
  });

  it('gets the same verdicts when waits cannot be seen, with many more jobs than cores', async () => {
    expect(await outcomes('--runner', 'direct', '--no-supervisor', '--jobs', '16')).toEqual(await usual());
  });

  it.skipIf(lacksClang)('gets the same verdicts with clang and libc++', async () => {
    expect(await outcomes('--runner', 'direct', '--compiler', clang)).toEqual(await usual());
  });

  for (const backEnd of ['isolated', 'container']) {
    it.skipIf(lacking[backEnd])(`gets the same verdicts under the ${backEnd} back end`, async () => {
      expect(await outcomes('--runner', backEnd)).toEqual(await usual());
    });
  }
});
