import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { repository } from '../harness/testing/course.ts';
import { gradedSamples } from '../harness/testing/samples.ts';

it.each(readdirSync(join(repository, 'cases')))(
  'gives every sample of %s the same verdicts, build errors and warnings without the cache and its shortcuts',
  { timeout: 1_200_000 },
  async (name) => {
    const ids = readdirSync(join(repository, 'submissions', name));
    expect(await gradedSamples(name, ids, ['--no-cache'])).toEqual(await gradedSamples(name, ids));
  },
);
