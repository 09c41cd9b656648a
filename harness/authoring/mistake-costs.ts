import type { Case, TestPlan } from '../model/assignment.ts';
import { Fraction } from '../model/fraction.ts';
import type { Result } from '../model/result.ts';
import type { MistakeCost } from '../model/soundness.ts';
import { pointsLost } from '../score/points-lost.ts';
import { draw, quote } from '../text/draw.ts';
import { count } from '../text/words.ts';
import { messagesOf } from '../transcripts/reference-messages.ts';

/** Undefined for a sample that loses nothing. */
export function costOfSample({ submission, score, cases, criteria }: Result): MistakeCost | undefined {
  const bonuses = criteria.map(({ bonus, earned }) => (bonus ? (earned ?? 0) : 0));
  const points = Fraction.sum([score.max, ...bonuses, -score.pending, -(score.earned ?? 0)]).rounded();
  const failed = cases.filter(({ verdict }) => !['passed', 'skipped', 'unsure'].includes(verdict));
  const isOther = failed.length === 0 || failed.some(({ verdict }) => verdict === 'build-failed');
  const isSlip = failed.every(({ verdict, explanation }) => verdict === 'wrong-format' || explanation?.cosmetic);
  return points > 0
    ? { kind: isOther ? 'other' : isSlip ? 'slip' : 'wrong-answer', what: `the sample ${draw(submission)}`, points }
    : undefined;
}

/** The costliest wrong capital in any message that students write. It is worked out from the transcripts, with no run. */
export async function costliestSlip(
  course: string,
  { assignment, expected, messages }: TestPlan,
): Promise<MistakeCost | undefined> {
  const { programs, cases, solution } = assignment;
  const references = Object.values(programs).flatMap(({ reference }) => reference ?? []);
  const all = new Set((await Promise.all(references.map((each) => messagesOf(course, each)))).flat());
  const isSpoilt = ({ id, program, test }: Case, message: string): boolean => {
    if (test.kind !== 'run' || !test.compare.stdout || test.compare.view || test.compare.ignore.includes('letter-case'))
      return false;
    const { standIns = {}, staffFiles = {} } = programs[program] ?? {};
    const own = Object.entries(solution).filter(([path]) => !(path in standIns));
    const isStudents =
      own.length > 0 ? own.some(([, text]) => text.includes(message)) : Object.keys(staffFiles).length === 0;
    return isStudents && /\s|[:.!?]$/.test(message) && (expected[id]?.stdout.includes(message) ?? false);
  };
  const outcome = messages
    ? ({ verdict: 'wrong-format', slip: true } as const)
    : ({ verdict: 'wrong-output' } as const);
  const costs = [...all].flatMap((message): MistakeCost | [] => {
    const spoilt = cases.filter((each) => isSpoilt(each, message));
    const points =
      spoilt.length > 0 ? pointsLost(assignment, Object.fromEntries(spoilt.map(({ id }) => [id, outcome]))) : 0;
    return points > 0 ? { kind: 'slip', what: `one wrong capital in ${quote(message, 40)}`, points } : [];
  });
  return costs.sort((a, b) => b.points - a.points)[0];
}

/** A sentence for when the prices are upside down. `costs` are cheapest first. */
export function costWarning(costs: MistakeCost[]): string | undefined {
  const slip = costs.findLast(({ kind }) => kind === 'slip');
  // A mistake that shows in one corner may well cost less, so the slip is held against the middle one.
  const answers = costs.filter(({ kind }) => kind === 'wrong-answer');
  const wrong = answers[answers.length >> 1];
  if (!slip || !wrong || slip.points <= wrong.points) return undefined;
  const [dear, cheap] = [slip, wrong].map(({ what, points }) => `${what} costs ${count(points, 'point')}`);
  return `A slip costs more than a wrong answer: ${dear}, and ${cheap}. To charge a slip once, give the criteria for behaviour "wording: ignored", and keep a small one for exact format.`;
}
