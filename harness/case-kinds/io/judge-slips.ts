import { isRight, type Judgement } from '../../model/evidence.ts';
import type { Text } from '../../model/text.ts';
import { judge, type Trial } from './judge.ts';
import { judgeStdout } from './judge-text.ts';
import { withoutSlips } from './mend-slips.ts';

/** Like `judge`, but a slip in one of these messages hides nothing that lies behind it, and alone is a matter of format. */
export function judgePastSlips(trial: Trial, messages: Text[] | undefined): Judgement {
  const { test, expected, actual } = trial;
  const plain = judge(trial);
  if (!messages || !expected || isRight(plain.verdict) || !test.compare.stdout || test.compare.view) return plain;
  const mended = withoutSlips(test, expected, actual, messages);
  const slip = mended && judgeStdout(test, expected, actual)?.explanation;
  if (!mended || !slip) return plain;
  const { verdict, explanation } = judge({ ...trial, actual: mended });
  if (isRight(verdict) || !explanation)
    return { verdict: 'wrong-format', slip: true, explanation: { ...slip, cosmetic: true } };
  const notes = [
    ...(explanation.notes ?? []),
    'A slip in your wording is shown put right here, since it is not what fails this case.',
  ];
  return { verdict, explanation: { ...explanation, notes } };
}
