import { readAnswers } from '../../calls/answers.ts';
import { javascriptNotation, showValue } from '../../calls/notation.ts';
import { stepsOf } from '../../calls/parse.ts';
import type { CallTest } from '../../model/assignment.ts';
import { inputLines } from '../../model/transcript.ts';
import { unless } from '../../yaml/write-yaml.ts';
import type { CaseKind } from '../case-kind.ts';
import { writeIoTest } from '../io/write.ts';
import { misfitOf } from './misfits.ts';
import { readCallTest } from './read.ts';
import { callShape } from './schema.ts';

/** Calls a student's functions and classes, and compares what they return. */
export const call: CaseKind<CallTest, typeof callShape> = {
  key: 'calls',
  schema: callShape,
  read: readCallTest,
  write(test, target) {
    const { byHand, prints, exceptions, anyOrder } = test.checks;
    const { files, limits, compare } = writeIoTest({ ...test, input: '' }, target) as Record<string, object>;
    const calls = inputLines(test.input).map((line, index) => {
      const { returns, ...rest } = byHand[index] ?? {};
      return byHand[index]
        ? {
            call: line,
            equals: returns === undefined ? undefined : showValue(returns, javascriptNotation),
            ...rest,
            throws: rest.throws && (unless({}, rest.throws) ?? true),
          }
        : line;
    });
    const checks = {
      stdout: unless(false, prints),
      exceptions: unless([], exceptions),
      order: anyOrder ? 'ignored' : undefined,
    };
    return { calls: unless([], calls), files, limits, compare: unless({}, { ...compare, ...checks }) };
  },
  texts: ({ input, files }) => ({ own: [input], data: Object.values(files) }),
  record(test) {
    const isAnswered = (line: string, index: number): boolean =>
      Boolean(test.checks.byHand[index]) || /^[\p{ID_Continue}$]+ = /u.test(line);
    const { byHand } = test.checks;
    return byHand.some(Boolean) && inputLines(test.input).every(isAnswered) ? undefined : test;
  },
  misfits(test, transcript, toolchains) {
    const answers = readAnswers(transcript);
    const found = stepsOf(test.input).flatMap((step, index) => misfitOf(step, answers[index] ?? {}, toolchains) ?? []);
    const isEmpty =
      answers.every(({ returns, throws }) => returns === undefined && !throws) &&
      !test.checks.prints &&
      !test.checks.byHand.some(Boolean);
    const fix = 'End it with a call that returns something or a name to check, or write "compare: { stdout: true }".';
    return isEmpty
      ? [{ problem: 'No call returns anything, so wrong work would pass', fix, isDoubt: true }]
      : found.slice(0, 1);
  },
  examine: async (batch) => (await import('./examine.ts')).examine(batch),
};
