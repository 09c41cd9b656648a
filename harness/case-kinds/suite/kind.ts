import { frameworks } from '../../languages/languages.ts';
import { digestOf } from '../../model/digest.ts';
import { defaultLimits } from '../../model/limits.ts';
import type { SuiteTest } from '../../model/suite.ts';
import { listOf, quote } from '../../yaml/suggest.ts';
import { unless } from '../../yaml/write-yaml.ts';
import type { CaseKind } from '../case-kind.ts';
import { clocksOf, spaceLimitsOf } from '../io/write.ts';
import { limitsOf, mergeSettings } from '../settings.ts';
import { suiteShape } from './schema.ts';

/** One test of a suite that the course already has, run by its own framework. */
export const suite: CaseKind<SuiteTest, typeof suiteShape> = {
  key: 'test',
  schema: suiteShape,
  read({ written, file, layers, program, folder, report, suiteTest }) {
    const { framework = '', key = '', files = [], runSkipped = false, mixed } = written.test ?? {};
    const test = suiteTest ?? {
      framework,
      key,
      files: Object.fromEntries(files.map(({ name, value }) => [name, folder.read(value)])),
      runsSkipped: runSkipped,
      ...(mixed && { isMixed: true as const }),
    };
    const { kinds = [] } = frameworks[test.framework] ?? {};
    if (program?.toolchains.some(({ kind }) => !kinds.includes(kind))) {
      const message = `${test.framework} cannot test all that the program ${quote(program.name)} may be built with.`;
      report(
        file.origin.place(),
        message,
        `Give the suite a program that is declared with ${listOf(kinds.map(quote), 'or')}.`,
      );
    }
    const { limits = {}, sanitize } = mergeSettings(layers);
    if (sanitize)
      report(
        file.origin.place(),
        '"sanitize" would be ignored in a suite.',
        'Write "sanitize: false" here, and put the sanitizers in "flags".',
      );
    const ownTimeLimit = [file, written].some((layer) => (layer.limits?.cpu ?? layer.limits?.wall) !== undefined);
    return { kind: 'suite', ...test, limits: limitsOf(limits, defaultLimits), ownTimeLimit };
  },
  write: ({ framework, key, files, runsSkipped, isMixed, limits, ownTimeLimit }, { share }) => ({
    test: {
      framework,
      key,
      files: Object.fromEntries(
        Object.entries(files).map(([path, text]) => [path, share?.(`${digestOf(files).slice(0, 8)}/${path}`, text)]),
      ),
      runSkipped: unless(false, runsSkipped),
      mixed: isMixed,
    },
    limits: unless({}, { ...(ownTimeLimit && clocksOf(limits)), ...spaceLimitsOf(limits, defaultLimits) }),
  }),
  texts: ({ files }) => ({ own: Object.values(files) }),
  examine: async (batch) => (await import('./examine.ts')).examine(batch),
};
