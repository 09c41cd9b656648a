import { nameTraceback } from '../../languages/crash.ts';
import { notesOn, type Scene, type Stop } from '../../languages/stop.ts';
import type { TestFailure } from '../../languages/tester.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Explanation, Line } from '../../model/explanation.ts';
import type { SuiteTest } from '../../model/suite.ts';
import { boundary, draw, drawExactly, drawMarked, quote } from '../../text/draw.ts';
import { abnormalStop, quoteStderr } from '../io/ending.ts';
import type { TestRun } from './run.ts';

const around = 45;
const exit: Stop = {
  verdict: 'wrong-exit',
  predicate: 'ended the whole program',
  cause: 'exit',
  advice: 'A function hands back its result with return, and leaves the program running.',
};

/** Only a result of `passed` passes. */
export function judgeTest(name: string, test: SuiteTest, run: TestRun, scene: Scene): Judgement {
  const judgement = judgeResult(name, test, run, scene);
  const { explanation } = judgement;
  const { status, score = 0, weight = 0 } = run.result ?? {};
  if (!explanation || status !== 'failed' || score <= 0 || score > weight) return judgement;
  const note = `The test gave partial credit: ${Number(score.toFixed(2))} of ${weight}.`;
  return {
    ...judgement,
    credit: { score, of: weight },
    explanation: { ...explanation, notes: [...(explanation.notes ?? []), note] },
  };
}

function judgeResult(
  name: string,
  test: SuiteTest,
  { result, broken, hasStarted, transcript }: TestRun,
  scene: Scene,
): Judgement {
  if (result?.status === 'passed') return { verdict: 'passed' };
  const title = `the test ${quote(name, 100)}`;
  // The parameter sets of one test are about one thing.
  const topic = draw(result?.path.join('.').replace(/[[(].*|[/.]\d+$/s, '') ?? name);
  if (result?.status === 'skipped') {
    return {
      verdict: 'wrong-output',
      explanation: { summary: `Your code caused ${title} to be skipped, so it has not passed.`, cause: 'test skipped' },
    };
  }
  const failure = result ? (result.failure ?? { message: '' }) : broken;
  const subject = result || hasStarted ? `In ${title}, your code` : 'Before any test could run, your code';
  if (!failure) {
    const { ending, stderr } = transcript;
    const stop =
      (ending.kind === 'exited' && nameTraceback(stderr, scene)) || abnormalStop(test, undefined, transcript);
    const lost = {
      summary: `There is no result for ${title}, so it has not passed. Your code may end the program as it loads.`,
      cause: 'no result',
    };
    const judgement =
      stop || hasStarted ? stopped(subject, stop ?? exit) : { verdict: 'wrong-exit' as const, explanation: lost };
    return { ...judgement, explanation: { ...judgement.explanation, ...quoteStderr(stderr) } };
  }
  const given = testLine(test, failure);
  if (failure.missing) {
    const summary = `The test ${quote(name, 100)} needs ${quote(failure.missing)}, which your code does not have in that form.`;
    return {
      verdict: 'wrong-output',
      explanation: {
        summary,
        cause: `missing:${draw(failure.missing)}`,
        cosmetic: true,
        given,
        ...said(failure),
        notes: ['Check its name, letter by letter, and its parameters.'],
      },
    };
  }
  const crash = failure.trace === undefined ? undefined : nameTraceback(failure.trace, scene);
  if (crash) {
    const judgement = stopped(crash.place || !result ? subject : `Using your code, ${title}`, crash);
    return { ...judgement, explanation: { ...judgement.explanation, given } };
  }
  return {
    verdict: 'wrong-output',
    explanation: { ...compared(title, subject, failure), cause: `test:${topic}`, given, ...said(failure) },
  };
}

function stopped(subject: string, stop: Stop): Judgement & { explanation: Explanation } {
  const { verdict, predicate, cause, place } = stop;
  const notes = notesOn(stop);
  return { verdict, explanation: { summary: `${subject} ${predicate}.`, cause: `${verdict}:${cause}`, place, notes } };
}

function compared(
  title: string,
  subject: string,
  { expected, actual }: TestFailure,
): Pick<Explanation, 'summary' | 'excerpt'> {
  if (expected === undefined || actual === undefined || expected === actual)
    return { summary: `Your code fails ${title}.` };
  const isLong = Math.max(expected.length, actual.length) > around;
  const summary = isLong
    ? `${subject} gave the wrong value.`
    : `${subject} gave ${quote(actual || '""')}, where ${quote(expected || '""')} is expected.`;
  let [start, end] = [0, 0];
  while (expected[start] === actual[start]) start++;
  while (start + end < Math.min(expected.length, actual.length) && expected.at(-1 - end) === actual.at(-1 - end)) end++;
  const lineOf = (text: string): Line => {
    const [from, to] = [boundary(text, start), boundary(text, text.length - end)];
    const head = (part: string): string => (part.length > around ? `${part.slice(0, boundary(part, around))}…` : part);
    const before = from > around ? `…${text.slice(boundary(text, from - around), from)}` : text.slice(0, from);
    const spans: Line = [
      { text: drawExactly(before) },
      { text: drawMarked(head(text.slice(from, to))), kind: 'marked' },
      { text: drawExactly(head(text.slice(to))) },
    ];
    return spans.filter((span) => span.text !== '');
  };
  const rows = [{ expected: lineOf(expected), actual: lineOf(actual) }];
  return {
    summary,
    ...(Math.max(expected.length, actual.length) > 5 && {
      excerpt: { subject: 'the value', folded: 0, foldedInput: [], lead: [], rows },
    }),
  };
}

/** Quoted from our own copy. */
function testLine({ files }: SuiteTest, { at }: TestFailure): Explanation['given'] {
  const line = at && Object.hasOwn(files, at.file) ? files[at.file]?.split('\n')[at.line - 1]?.trim() : undefined;
  return at && line ? [{ title: `Line ${at.line} of ${draw(at.file)}`, lines: [draw(line, 300)] }] : undefined;
}

function said({ message }: TestFailure): Pick<Explanation, 'quoted'> {
  const lines = message
    .slice(0, 4000)
    .trim()
    .split('\n')
    .slice(0, 8)
    .map((line) => draw(line.replaceAll('\t', '    ')));
  return message.trim() ? { quoted: { title: 'The test said', lines } } : {};
}
