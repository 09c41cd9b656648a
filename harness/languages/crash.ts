import type { Place } from '../model/diagnostic.ts';
import type { Verdict } from '../model/evidence.ts';
import type { Text } from '../model/text.ts';
import { draw, quote } from '../text/draw.ts';
import { masked } from '../text/words.ts';

export interface Stop {
  verdict: Verdict;
  /** Follows "your program". */
  predicate: string;
  cause: string;
  advice?: string;
  place?: Place;
}

const badIndex = 'Look for an index outside an array or string';
const badMemory = `${badIndex}, a null or unset pointer, or recursion that never ends.`;
const signals: Record<string, [meaning: string, advice?: string]> = {
  SIGSEGV: ['it used memory that is not its own (a segmentation fault)', badMemory],
  SIGBUS: ['it used an invalid memory address (a bus error)', badMemory],
  SIGFPE: ['it did impossible arithmetic', 'Look for a division or % by zero.'],
  SIGABRT: ['it was aborted', `${badIndex}, or memory that is freed twice.`],
  SIGILL: ['it reached an illegal instruction', 'Look for a function that should return a value but does not.'],
  SIGTRAP: ['it hit a run-time check', `${badIndex}, or a function that should return a value but does not.`],
  SIGKILL: ['it was killed'],
  SIGTERM: ['it was told to stop'],
  SIGPIPE: ['it wrote to a closed pipe'],
  SIGSYS: ['it made a system call that is not allowed'],
};
const exceptionAdvice: Record<string, string> = {
  'std::out_of_range': `${badIndex}, in a call such as at() or substr().`,
  'std::invalid_argument': 'Look for stoi() or the like on text that is not a number.',
  'std::length_error': 'Look for a string or vector made with a negative or huge size.',
};

/** Why a program died of a signal, as far as its stderr tells. */
export function nameCrash(signal: string, stderr: Text): Stop {
  const last = endOf(stderr);
  const thrown =
    /terminate called after throwing an instance of '(.+)'(?:\s+what\(\): +(.*))?/.exec(last) ??
    /terminating (?:with|due to) uncaught exception of type (\S+?)(?:: (.*))?$/m.exec(last);
  if (thrown) {
    const [, type = '', what] = thrown;
    const verdict = type === 'std::bad_alloc' ? 'memory-limit' : 'crashed';
    const predicate = `crashed: it threw ${draw(type, 60)}${what ? ` (${draw(what, 100)})` : ''} and nothing caught it`;
    return { verdict, predicate, cause: `${signal}:${type}`, advice: exceptionAdvice[type] };
  }
  const assertion = /Assertion [`'](.+)' failed|Assertion failed: \((.+)\), function|assertion (.+) failed: /.exec(
    last,
  );
  if (assertion) {
    const condition = assertion[1] ?? assertion[2] ?? assertion[3] ?? '';
    const isIndex = /\b__\w+ <=? (this->)?size\(\)/.test(condition);
    const what = isIndex
      ? 'it used an index outside a vector or string'
      : `the assertion ${quote(condition, 80)} failed`;
    const advice = isIndex ? 'Check that an index is in range before you use it.' : undefined;
    return {
      verdict: 'crashed',
      predicate: `crashed: ${what}`,
      cause: `${signal}:assert:${masked(condition)}`,
      advice,
    };
  }
  const [meaning, advice] = signals[signal] ?? [];
  const predicate = `crashed with signal ${draw(signal)}${meaning ? `: ${meaning}` : ''}`;
  return { verdict: 'crashed', predicate, cause: signal, advice };
}

/** An uncaught exception in a language whose programs then exit with a status, not a signal. */
export function nameTraceback(stderr: Text): Stop | undefined {
  const found = pythonTraceback(endOf(stderr)) ?? javaTraceback(stderr) ?? nodeTraceback(endOf(stderr));
  if (!found) return undefined;
  const { exception, file, line } = found;
  const type = exception.split(/[: ]/, 1)[0] as string;
  const place = file ? { file: draw(file.replace(/.*\//, '')), line: Number(line) } : undefined;
  return {
    verdict: /^(MemoryError|java\.lang\.OutOfMemoryError)$/.test(type) ? 'memory-limit' : 'crashed',
    predicate: `crashed${place ? ` at ${place.file}:${place.line}` : ''} with ${draw(exception.replace(/\.$/, ''), 140)}`,
    cause: `exception:${type}`,
    place,
  };
}

function pythonTraceback(stderr: Text) {
  const frames = [...stderr.matchAll(/^ {2}File "(.+)", line (\d+)/gm)];
  const exception = /^[A-Za-z_][\w.]*(?::.*)?$/m.exec(stderr.slice(frames.at(-1)?.index))?.[0];
  if (frames.length === 0 || !exception) return undefined;
  const [, file, line] = frames.findLast((frame) => !/\/lib\/python|^</.test(frame[1] as string)) ?? [];
  return { exception, file, line };
}

function javaTraceback(stderr: Text) {
  // A stack overflow's trace is too long to look for from the end.
  const trace = endOf(stderr.slice(Math.max(0, stderr.lastIndexOf('Exception in thread "'))).slice(0, 8000));
  const exception = /Exception in thread ".*?" (.+)/.exec(trace)?.[1];
  const [, file, line] = /^\s+at (?!java\.|jdk\.)\S+\((\S+):(\d+)\)/m.exec(trace) ?? [];
  return exception ? { exception, file, line } : undefined;
}

function nodeTraceback(stderr: Text) {
  const exception = /^(\w*Error\b.*)\n(?:.*\n){0,10}? {4}at /m.exec(stderr)?.[1];
  // A syntax error has no frame of the student's, only a heading.
  const [, file, line] =
    /^ {4}at (?:.*\()?(?!node:)([^()\s]+):(\d+):\d+\)?/m.exec(stderr) ??
    /^(?!node:)(\S+\.\w+):(\d+)$/m.exec(stderr) ??
    [];
  return exception ? { exception, file, line } : undefined;
}

/** Bounded in lines and in their length, so that no pattern can take long. */
function endOf(stderr: Text): Text {
  return stderr
    .slice(-16_000)
    .split('\n')
    .map((line) => line.slice(0, 1000))
    .join('\n');
}
