import type { Text } from '../../model/text.ts';
import type { Transcript } from '../../model/transcript.ts';
import { firstDifference, type Leeway, walkTogether } from '../../text/first-difference.ts';

/**
 * Whether a program printed all that a waiting reference had, and then more, before it waited too. One that begins its
 * next answer before it reads, as the reference begins every answer after reading, has only a head start.
 */
export function overruns(expected: Transcript, printed: Text, leeway: Leeway): boolean {
  if (printed === expected.stdout) return false;
  const { expectedAt, actualAt } = walkTogether(expected.stdout, printed, leeway);
  if (expectedAt < expected.stdout.length || actualAt === printed.length) return false;
  const extra = printed.slice(actualAt);
  const answers = expected.typed.map(({ at }, turn) => expected.stdout.slice(at, expected.typed[turn + 1]?.at));
  const beginsWithExtra = (answer: Text): boolean =>
    !firstDifference(extra, answer, leeway, true) && firstDifference(extra.trim(), answer.trim(), leeway) !== undefined;
  return answers.length === 0 || !answers.every(beginsWithExtra);
}
