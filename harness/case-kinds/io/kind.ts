import { comparesWithExpected, type IoTest } from '../../model/assignment.ts';
import type { CaseKind } from '../case-kind.ts';
import { examine } from './examine.ts';
import { readIoTest } from './read.ts';
import { reportUntestable } from './run-checks.ts';
import { ioShape } from './schema.ts';
import { writeIoTest } from './write.ts';

/** Gives a program input, and compares its output. */
export const io: CaseKind<IoTest, typeof ioShape> = {
  schema: ioShape,
  read(source) {
    const test = readIoTest(source);
    reportUntestable(source, test);
    return test;
  },
  write: writeIoTest,
  texts: ({ input, output = '', files }) => ({ own: [input, output], data: Object.values(files) }),
  mapCode(test, replace) {
    const { view, checker } = test.compare;
    return { ...test, compare: { ...test.compare, view: view && replace(view), checker: checker && replace(checker) } };
  },
  record: (test) => (comparesWithExpected(test) && test.output === undefined ? test : undefined),
  examine,
};
