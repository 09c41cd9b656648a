import type { Viewed } from '../../author-api/types.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Text } from '../../model/text.ts';
import { inputLines, type Transcript } from '../../model/transcript.ts';
import { draw } from '../../text/draw.ts';
import { explainDifference } from '../../text/explain-difference.ts';
import { describeLeeway, firstDifference, whiteSpaceAside } from '../../text/first-difference.ts';
import type { Side } from '../../text/turn.ts';
import { masked } from '../../text/words.ts';
import { overruns } from './overrun.ts';

export type Failure = Judgement & Required<Pick<Judgement, 'explanation'>>;

const turnLines = 45;
const viewLines = 70;

export function judgeStdout(test: IoTest, expected: Transcript, actual: Transcript): Failure | undefined {
  const failure = compareStdout(test, expected, actual);
  if (failure && heldBack(test, expected, actual)) {
    failure.explanation.notes = [
      ...(failure.explanation.notes ?? []),
      'This case stops while your program should be waiting for input, and by then it had shown nothing. Read a line at a time, and print each answer and prompt before the next read. If you use a buffered writer, flush it there.',
    ];
  }
  return failure;
}

/** Whether it was silent until its input closed, and then either stayed so or lacked only the last prompt. */
function heldBack(test: IoTest, expected: Transcript, { inputClosed, stdout }: Transcript): boolean {
  if (expected.ending.kind !== 'waiting' || !inputClosed?.seen || inputClosed.at > 0) return false;
  const difference = firstDifference(expected.stdout, stdout, whiteSpaceAside(test.compare), true);
  if (!difference) return false;
  const { expectedAt } = difference;
  const lastTurn = expected.typed.at(-1)?.at ?? Infinity;
  return stdout === '' || (expectedAt >= lastTurn && !expected.stdout.includes('\n', expectedAt));
}

function compareStdout(test: IoTest, expected: Transcript, actual: Transcript): Failure | undefined {
  const waits = expected.ending.kind === 'waiting';
  const wanted = { text: expected.stdout, typed: expected.typed, next: waits ? 'waits for input' : 'ends' };
  const printed = {
    text: actual.stdout,
    typed: actual.typed,
    next:
      actual.ending.kind === 'waiting' ? 'waits for input' : actual.ending.kind === 'exited' ? 'ends' : 'stopped here',
  };
  const closedAt = actual.inputClosed?.at ?? Infinity;
  const beforeWait = printed.text.slice(0, closedAt);
  const didWait = actual.ending.kind === 'waiting' || actual.inputClosed;
  if (
    waits &&
    didWait &&
    [test.compare, whiteSpaceAside(test.compare)].some((each) => overruns(expected, beforeWait, each))
  ) {
    return judgeText(test, 'output', wanted, { ...printed, text: beforeWait, next: 'waits for input' }, false);
  }
  const wrongAt = firstDifference(wanted.text, printed.text, whiteSpaceAside(test.compare), waits)?.actualAt;
  // What follows the end of its input is noise if the program was already wrong.
  if (actual.inputClosed && wrongAt !== undefined && (wrongAt < closedAt || closedAt === printed.text.length)) {
    return (
      judgeText(
        test,
        'output',
        wanted,
        { ...printed, text: printed.text.slice(0, closedAt), next: 'waits for input' },
        waits,
      ) ?? judgeText(test, 'output', wanted, printed, waits)
    );
  }
  const failure = judgeText(test, 'output', wanted, printed, waits);
  if (wrongAt !== undefined && wrongAt >= closedAt && actual.inputClosed?.seen && closedAt > 0) {
    failure?.explanation.notes?.push(
      'Your program printed this after asking for more input than the case has, so its last read failed.',
    );
  }
  return failure;
}

export function judgeView(test: IoTest, expected: Viewed, actual: Viewed): Failure | undefined {
  const title = expected.title ?? actual.title ?? 'the part of the output that is compared';
  const failure = judgeText(test, title, alone(expected.text), alone(actual.text), false, viewLines);
  const message = actual.message ?? expected.message;
  if (!failure || !message || failure.verdict === 'wrong-format') return failure;
  const summary = draw(message.trim().replace(/\s+/g, ' '), 600);
  return {
    ...failure,
    explanation: { ...failure.explanation, summary, cause: `${failure.explanation.cause}:${masked(message)}` },
  };
}

export function judgeStderr(test: IoTest, expected: Transcript, actual: Transcript): Failure | undefined {
  // What follows the end of its input is noise, and stderr does not show where that begins.
  const mayGoOn = expected.ending.kind === 'waiting' && actual.ending.kind !== 'waiting';
  return judgeText(test, 'stderr', alone(expected.stderr), alone(actual.stderr), mayGoOn);
}

export function judgeFile(test: IoTest, name: string, expected: Transcript, actual: Transcript): Failure | undefined {
  const [wanted, written] = [expected, actual].map(({ files }) =>
    Object.hasOwn(files, name) ? files[name] : undefined,
  );
  if (wanted !== undefined && written !== undefined) return judgeText(test, name, alone(wanted), alone(written), false);
  if (wanted === written) return undefined;
  const summary =
    wanted === undefined
      ? `Your program wrote the file ${draw(name)}, which it should not in this case.`
      : `Your program did not write the file ${draw(name)}.`;
  return {
    verdict: 'wrong-output',
    explanation: { summary, cause: `${name}:${wanted === undefined ? 'unwanted' : 'absent'}` },
  };
}

function alone(text: Text): Side {
  return { text, typed: [] };
}

function judgeText(
  test: IoTest,
  subject: string,
  expected: Side,
  actual: Side,
  asFarAsExpected: boolean,
  wholeUpTo = turnLines,
): Failure | undefined {
  const leeway = test.compare;
  const exact = firstDifference(expected.text, actual.text, leeway, asFarAsExpected);
  if (!exact) return undefined;
  const loose = firstDifference(expected.text, actual.text, whiteSpaceAside(leeway), asFarAsExpected);
  const input = inputLines(test.input);
  const explanation = explainDifference({ subject, expected, actual, leeway, spacing: !loose, input, wholeUpTo });
  const hasBoth =
    loose &&
    /\S/.test(expected.text.slice(exact.expectedAt, loose.expectedAt)) &&
    expected.text.slice(exact.expectedAt, loose.expectedAt).includes('\n');
  explanation.notes = [
    ...(explanation.notes ?? []),
    ...(hasBoth ? ['The spacing differs earlier on, too. That will be shown once this is fixed.'] : []),
    ...describeLeeway(leeway),
  ];
  return { verdict: loose ? 'wrong-output' : 'wrong-format', explanation };
}
