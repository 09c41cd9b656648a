import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Grading the samples takes far the longest. Left to its size, that file would start last and run alone. */
class SamplesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.endsWith('/scenarios/samples.test.ts') ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: { gradecase: fileURLToPath(new URL('harness/index.ts', import.meta.url)) } },
  test: {
    include: ['{harness,reference,cases,scenarios}/**/*.test.ts'],
    globalSetup: 'harness/testing/global-setup.ts',
    tags: [
      {
        name: 'sweep',
        description:
          'Repeats what `npm test` covers once, over every sample, another compiler or back end, an install or a long search.',
      },
    ],
    // Tests run real compilers on machines of any speed: this catches hangs, and measures nothing.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    maxWorkers: '100%',
    sequence: { sequencer: SamplesFirst },
  },
});
