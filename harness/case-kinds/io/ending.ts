import { nameCrash, nameTraceback } from '../../languages/crash.ts';
import type { Stop } from '../../languages/stop.ts';
import type { IoTest } from '../../model/assignment.ts';
import type { Judgement } from '../../model/evidence.ts';
import type { Explanation, Quote } from '../../model/explanation.ts';
import { type Limits, mebibyte } from '../../model/limits.ts';
import type { Text } from '../../model/text.ts';
import { inputLines, type Transcript } from '../../model/transcript.ts';
import { abridge, afterInput, beforeInputClosed, endOfRun, lineStart } from '../../text/conversation.ts';
import { draw } from '../../text/draw.ts';
import { list } from '../../text/words.ts';
import type { Failure } from './judge-text.ts';

const nodesOwnLines = /^(?: {4}at .{0,200}\bnode:.*|Node\.js v[\d.]+)\n/gm;

/** The crash or limit that ended a run, if one did. */
export function abnormalStop(
  test: Pick<IoTest, 'limits' | 'exit'>,
  expected: Transcript | undefined,
  actual: Transcript,
): Stop | undefined {
  const { ending, stderr } = actual;
  const { limits } = test;
  const orMemory = (stop?: Stop) => (stop?.verdict === 'memory-limit' ? outOfMemory(limits) : stop);
  switch (ending.kind) {
    case 'waiting':
      return undefined;
    case 'exited': {
      const isAskedFor = ending.status === 0 || acceptedStatuses(test, expected)?.includes(ending.status);
      return isAskedFor ? undefined : orMemory(nameTraceback(stderr));
    }
    case 'crashed':
      return orMemory(nameCrash(ending.signal, stderr));
    case 'memory-limit':
      return outOfMemory(limits);
    case 'time-limit':
      return ending.clock === 'cpu'
        ? limit(
            'time-limit',
            `was stopped after using ${limits.cpuMs / 1000} s of processor time`,
            'Look for a loop that never ends, or for work that is repeated needlessly.',
          )
        : limit(
            'time-limit',
            `was still running after ${limits.wallMs / 1000} s, and was stopped`,
            'Look for a loop that never ends, or for a sleep or pause.',
          );
    case 'output-limit': {
      const what =
        ending.stream === 'files'
          ? `writing more than ${size(limits.fileBytes)} to files`
          : `printing more than ${size(limits.outputBytes)}${ending.stream === 'stderr' ? ' to stderr' : ''}`;
      return limit('output-limit', `was stopped for ${what}`, 'Look for a loop that prints and never ends.');
    }
    case 'process-limit':
      return limit(
        'process-limit',
        `was stopped for starting more than ${limits.processes} processes or threads`,
        'Look for fork(), system() or a new thread inside a loop.',
      );
  }
}

export function judgeStop(stop: Stop, test: IoTest, actual: Transcript, expected?: Transcript): Failure {
  const { verdict, predicate, cause, advice, place } = stop;
  const explanation = aboutTheEnd(
    test,
    actual,
    `your program ${predicate}`,
    `${verdict}:${cause}`,
    verdict === 'crashed' ? 'crashes' : 'stopped here',
  );
  const due = expected && dueAfter(test, expected, actual);
  const notes = advice ? [advice] : [];
  return { verdict, explanation: { ...explanation, ...(due && { due }), ...(place && { place }), notes } };
}

/** The rest of the turn in which a run stopped. Under a view or a checker, other output could be as right. */
function dueAfter({ compare }: IoTest, expected: Transcript, actual: Transcript): Quote | undefined {
  const turn = actual.typed.length;
  if (!compare.stdout || compare.view || compare.checker || turn > expected.typed.length) return undefined;
  const agreed = expected.stdout.startsWith(actual.stdout) ? lineStart(actual.stdout, actual.stdout.length) : 0;
  const text = expected.stdout.slice(Math.max(agreed, expected.typed[turn - 1]?.at ?? 0), expected.typed[turn]?.at);
  return text.trim() ? { title: 'Expected at this point', lines: abridge(text.trimEnd().split('\n')) } : undefined;
}

/** A program that ended when it should have waited, or the reverse. */
export function judgeWaiting(test: IoTest, actual: Transcript, shouldWait: boolean): Failure {
  const explanation = shouldWait
    ? aboutTheEnd(test, actual, 'your program ended when it should have waited for more input', 'ended-early', 'ends')
    : aboutTheEnd(
        test,
        beforeInputClosed(actual),
        'your program waited for more input when it should have ended',
        'waited',
        'waits for input',
      );
  const advice = shouldWait
    ? 'Check what makes your main loop stop.'
    : 'Check that your main loop stops, and that nothing is read after it.';
  return { verdict: 'wrong-exit', explanation: { ...explanation, notes: [advice] } };
}

export function judgeStatus(test: IoTest, expected: Transcript | undefined, actual: Transcript): Judgement | undefined {
  const accepted = acceptedStatuses(test, expected);
  if (actual.ending.kind !== 'exited' || !accepted || accepted.includes(actual.ending.status)) return undefined;
  const { status } = actual.ending;
  const clause = `your program ended with exit status ${status}, not ${list(accepted.map(String), 'or')}`;
  const explanation = aboutTheEnd(test, actual, clause, `status:${status}:${accepted}`, `ends with status ${status}`);
  const notes = ['The exit status is the number that main returns, or that is given to exit().'];
  return { verdict: 'wrong-exit', explanation: { ...explanation, notes } };
}

/** Undefined when any will do. */
function acceptedStatuses({ exit }: Pick<IoTest, 'exit'>, expected: Transcript | undefined): number[] | undefined {
  if (exit) return exit === 'any' ? undefined : exit;
  if (expected?.ending.kind === 'waiting') return undefined;
  return [expected?.ending.kind === 'exited' ? expected.ending.status : 0];
}

function aboutTheEnd(test: IoTest, actual: Transcript, clause: string, cause: string, remark: string): Explanation {
  const excerpt = endOfRun(actual, remark);
  if (actual.typed.length === 0)
    Object.assign(excerpt, { foldedInput: abridge(inputLines(test.input)), wholeInput: true });
  return { summary: afterInput(actual.typed.at(-1)?.text, clause), cause, excerpt, ...quoteStderr(actual.stderr) };
}

export function quoteStderr(stderr: Text): Pick<Explanation, 'quoted'> {
  const text = stderr.slice(-4000).replace(nodesOwnLines, '').trimEnd();
  const lines = text.split('\n').map((line) => draw(line.replaceAll('\t', '    ')));
  if (text === '') return {};
  return {
    quoted: {
      title: lines.length > 8 ? 'The end of its error output (stderr)' : 'Its error output (stderr)',
      lines: lines.slice(-8),
    },
  };
}

function outOfMemory({ memoryBytes }: Limits): Stop {
  const advice = 'Look for a huge array, or for a loop or recursion that keeps allocating.';
  return limit('memory-limit', `needed more than the ${size(memoryBytes)} of memory that it may use`, advice);
}

function limit(verdict: Stop['verdict'], predicate: string, advice: string): Stop {
  return { verdict, predicate, advice, cause: 'limit' };
}

function size(bytes: number): string {
  if (bytes < 1024) return `${bytes} bytes`;
  return bytes < mebibyte ? `${Number((bytes / 1024).toFixed(1))} KB` : `${Number((bytes / mebibyte).toFixed(1))} MB`;
}
