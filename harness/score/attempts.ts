import type { StudentMarks } from '../model/marks.ts';
import type { Arrival, Policy } from '../model/policy.ts';
import { count } from '../text/words.ts';
import { instantOf, latenessOf } from './lateness.ts';

export interface ChosenAttempt {
  index: number;
  /** For the student, where there was a choice. */
  note?: string;
}

/** The attempt that staff chose, from 1. A choice among so many lapses when there are more, so it hides no later work. */
export function staffChoice({ attempt, attemptChosen }: StudentMarks, attempts: number): number | undefined {
  return (attemptChosen?.of ?? attempts) === attempts ? attempt : undefined;
}

/** Which of a student's attempts, oldest first, is graded. One that is refused never displaces one that is not. */
export function chooseAttempt(attempts: Arrival[], policy: Policy, marks: StudentMarks): ChosenAttempt {
  if (attempts.length === 1) return { index: 0 };
  const chosen = (index: number, why: string): ChosenAttempt => ({
    index,
    note: `Attempt ${index + 1} of ${attempts.length} counts: ${why}.`,
  });
  const wanted = staffChoice(marks, attempts.length);
  if (wanted && wanted <= attempts.length) return chosen(wanted - 1, 'staff chose it');

  const lateness = attempts.map((each) => latenessOf(policy, each, { ...marks, handedIn: undefined }));
  const isRefused = (index: number): boolean => lateness[index]?.kind === 'known' && lateness[index].refused;
  const isLate = (index: number): boolean =>
    lateness[index]?.kind === 'known' ? lateness[index].days > 0 : lateness[index]?.kind === 'flagged';
  const over = overDailyLimit(attempts, policy);

  const allowed = [...attempts.keys()].filter((index) => !over[index]);
  const accepted = allowed.filter((index) => !isRefused(index));
  const onTime = policy.attempts.counts === 'latest-on-time' ? accepted.filter((index) => !isLate(index)) : [];
  const index = (onTime.at(-1) ?? accepted.at(-1) ?? allowed.at(-1)) as number;
  if (index === attempts.length - 1) return chosen(index, 'it is the latest');
  if (index !== allowed.at(-1))
    return chosen(index, `it is the latest that was ${isLate(index) ? 'accepted' : 'on time'}`);
  return chosen(index, `later ones were over the limit of ${count(policy.attempts.perDay ?? 0, 'attempt')} a day`);
}

/** For each attempt, oldest first: had the day's allowance been used before it? Days are the course's calendar days. */
export function overDailyLimit(attempts: Arrival[], { attempts: { perDay }, timeZone }: Policy): boolean[] {
  const used = new Map<string | null, number>();
  return attempts.map(({ at }) => {
    if (!perDay || !at) return false;
    const day = instantOf(at, timeZone).toISODate();
    used.set(day, (used.get(day) ?? 0) + 1);
    return (used.get(day) as number) > perDay;
  });
}
