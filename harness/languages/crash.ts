import type { Explanation } from '../model/explanation.ts';
import type { Text } from '../model/text.ts';
import { draw } from '../text/draw.ts';
import { askLanguages } from './languages.ts';
import { badIndex, notesOn, type Scene, type Stop } from './stop.ts';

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
/** Why a program died of a signal, as far as its stderr tells. */
export function nameCrash(signal: string, stderr: Text): Stop {
  const [meaning, advice] = signals[signal] ?? [];
  const predicate = `crashed with signal ${draw(signal)}${meaning ? `: ${meaning}` : ''}`;
  return (
    askLanguages((each) => each.explainCrash?.(stderr, signal)) ?? {
      verdict: 'crashed',
      predicate,
      cause: signal,
      advice,
    }
  );
}

/** An uncaught exception in a language whose programs then exit with a status, not a signal. */
export function nameTraceback(stderr: Text, scene?: Scene): Stop | undefined {
  return askLanguages((each) => each.explainCrash?.(stderr, undefined, scene));
}

/** A crash is first explained without the sources. With them, it moves to the student's deepest line, which is shown. */
export function atStudentsLine(explanation: Explanation, stderr: Text, scene: Scene): Explanation {
  const [plain, known] = [nameTraceback(stderr), nameTraceback(stderr, scene)];
  if (!plain || !known || !explanation.summary.includes(plain.predicate)) return explanation;
  const { predicate, place } = known;
  const others = explanation.notes?.filter((note) => note !== plain.advice) ?? [];
  return {
    ...explanation,
    summary: explanation.summary.replace(plain.predicate, () => predicate),

    place,
    notes: [...notesOn(known), ...others],
  };
}
