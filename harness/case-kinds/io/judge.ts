import type { Viewed } from '../../author-api/types.ts';
import type { Stop } from '../../languages/stop.ts';
import { comparesWithExpected, type IoTest } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { beforeInputClosed, endOfRun } from '../../text/conversation.ts';
import { draw } from '../../text/draw.ts';
import { firstDifference, isBlank, walkTogether, whiteSpaceAside } from '../../text/first-difference.ts';
import { masked } from '../../text/words.ts';
import { abnormalStop, judgeStatus, judgeStop, judgeWaiting, quoteStderr } from './ending.ts';
import { judgeFile, judgeStderr, judgeStdout, judgeView } from './judge-text.ts';
import { judgePatterns } from './patterns.ts';

export interface Trial {
  test: IoTest;
  expected?: Transcript;
  actual: Transcript;
  /** Compared in place of stdout. If the case has a view and this is absent, everything else is judged. */
  viewed?: { expected: Viewed; actual: Viewed };
}

/** The verdict on one run, and why. It rests on what was printed and how the run ended, not on when lines were read. */
export function judge({ test, expected, actual, viewed }: Trial): Judgement {
  if (!expected && !viewed && comparesWithExpected(test)) throw new Error('The case has no expected transcript.');
  const comparesStdout = expected && isPlain(test) && !viewed;
  const stop = abnormalStop(test, expected, actual);
  if (stop && !actual.inputClosed) return judgeCutShort(stop, test, comparesStdout ? expected : undefined, actual);

  const failures = [
    ...(comparesStdout ? judgeConversation(test, expected, actual, stop) : []),
    viewed && judgeView(test, viewed.expected, viewed.actual),
    expected && test.compare.stderr ? judgeStderr(test, expected, actual) : undefined,
    ...(expected ? test.compare.files.map((name) => judgeFile(test, name, expected, actual)) : []),
    test.patterns.length > 0
      ? judgePatterns(test, countedOutput(test, comparesStdout ? expected : undefined, actual))
      : undefined,
    !actual.inputClosed || (comparesStdout && expected.ending.kind !== 'waiting')
      ? judgeStatus(test, expected, actual)
      : undefined,
  ].filter((failure) => failure !== undefined);
  // A criterion may pay for `wrong-format`, so it stands only when all else is right.
  const failure =
    failures.find(({ verdict }) => verdict !== 'wrong-format' && verdict !== 'unsure') ??
    failures.find(({ verdict }) => verdict === 'unsure') ??
    failures[0];
  if (!failure) return { verdict: 'passed' };
  // A program that gives up, or a runtime that cannot start it, says why there.
  const gaveUp = actual.ending.kind === 'exited' && actual.ending.status !== 0 && !actual.inputClosed;
  if (!gaveUp || test.compare.stderr || !failure.explanation) return failure;
  return { ...failure, explanation: { ...quoteStderr(actual.stderr), ...failure.explanation } };
}

/** For a program that waits after the last line: true if closing its input and letting it go on could not help it. */
export function isSettled(test: IoTest, expected: Transcript | undefined, soFar: Text, stderr: Text = ''): boolean {
  if (!expected || !isPlain(test)) return false;
  const leeway = whiteSpaceAside(test.compare);
  const waits = expected.ending.kind === 'waiting';
  const difference = firstDifference(expected.stdout, soFar, leeway, waits);
  const hasStderr = !test.compare.stderr || !firstDifference(expected.stderr, stderr, leeway, true);
  if (!difference) return waits && hasStderr && test.compare.files.length === 0;
  // A buffer may have been flushed in the middle of a character, a number or an escape.
  const rest = soFar.slice(difference.actualAt, difference.actualAt + 40);
  const isUnfinished =
    /^[\udc80-\udcff]{0,3}$/u.test(rest) ||
    (leeway.numbers && /^[-+.\de]+$/i.test(rest)) ||
    (leeway.ignore.includes('terminal-escapes') && rest.startsWith('\x1b'));
  return !isUnfinished;
}

/** A checker's message, with the end of the conversation. */
export function explainWithRun(message: string, actual: Transcript): Explanation {
  const summary = draw(message.trim().replace(/\s+/g, ' '), 600);
  const isFlood = actual.ending.kind !== 'exited';
  return {
    summary,
    cause: `checker:${masked(summary)}`,
    excerpt: endOfRun(isFlood ? beforeInputClosed(actual) : actual),
  };
}

function isPlain({ compare }: IoTest): boolean {
  return compare.stdout && !compare.view;
}

/** Stdout, and whether the program ended or waited as the reference did. Any `stop` came after the input closed. */
function judgeConversation(test: IoTest, expected: Transcript, actual: Transcript, stop: Stop | undefined) {
  const { ending, inputClosed, stdout } = actual;
  const waits = expected.ending.kind === 'waiting';
  const difference = firstDifference(expected.stdout, stdout, whiteSpaceAside(test.compare), waits);
  if (stop && inputClosed) {
    const isRightSoFar = !difference || difference.actualAt === stdout.length;
    const isAsleep = !inputClosed.seen && ending.kind === 'time-limit' && ending.clock === 'wall';
    if (isRightSoFar && (waits ? isAsleep && difference : stop.verdict !== 'output-limit')) {
      const failure = judgeStop(stop, test, actual, expected);
      if (inputClosed.seen)
        failure.explanation.notes?.push(
          'Before that it asked for more input than the case has, so its last read failed.',
        );
      return [failure];
    }
    const wasComplete =
      !difference ||
      (difference.expectedAt === expected.stdout.length &&
        isBlank(stdout.slice(inputClosed.at, difference.actualAt)) &&
        difference.actualAt >= inputClosed.at);
    if (!waits && wasComplete) return [judgeWaiting(test, actual, false)];
  }
  const endedAlike = waits ? ending.kind === 'waiting' || inputClosed : ending.kind !== 'waiting';
  return [judgeStdout(test, expected, actual), endedAlike ? undefined : judgeWaiting(test, actual, waits)];
}

/** A crash or a limit is the verdict. If the output had gone wrong before it, that is said too. */
function judgeCutShort(stop: Stop, test: IoTest, expected: Transcript | undefined, actual: Transcript): Judgement {
  const failure = judgeStop(stop, test, actual, expected);
  const difference =
    expected &&
    firstDifference(expected.stdout, actual.stdout, whiteSpaceAside(test.compare), expected.ending.kind === 'waiting');
  const earlier = difference && difference.actualAt < actual.stdout.length && judgeStdout(test, expected, actual);
  if (!earlier) return failure;
  const { summary, excerpt } = earlier.explanation;
  failure.explanation.notes?.push(`Its output had already gone wrong at line ${excerpt?.line}. ${summary}`);
  // The end of a flood shows nothing; where it began does.
  if (stop.verdict === 'output-limit') failure.explanation.excerpt = excerpt;
  return failure;
}

/** What patterns look at. Output after the input closed counts only as far as it is what the reference printed. */
function countedOutput(test: IoTest, expected: Transcript | undefined, actual: Transcript) {
  if (!expected) return beforeInputClosed(actual);
  const marks = expected.typed.map((line) => line.at);
  const walk = walkTogether(expected.stdout, actual.stdout, whiteSpaceAside(test.compare), marks);
  if (walk.expectedAt < expected.stdout.length) return beforeInputClosed(actual);
  const borrowed = expected.typed.map(({ text }, turn) => ({ text, at: walk.landmarks[turn] as number }));
  return {
    stdout: actual.stdout.slice(0, Math.max(walk.actualAt, actual.inputClosed?.at ?? Infinity)),
    typed: actual.typed.length > 0 ? actual.typed : borrowed,
  };
}
