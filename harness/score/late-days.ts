import type { StudentMarks } from '../model/marks.ts';
import type { Arrival, Policy } from '../model/policy.ts';
import type { Attention } from '../model/result.ts';
import { list } from '../text/words.ts';
import { latenessOf } from './lateness.ts';

/** What the student is told of their late days, and what staff must settle before those can be relied on. */
export function lateDaysAccount(
  policy: Policy,
  arrival: Arrival | undefined,
  marks: StudentMarks,
): { notes: string[]; attention: Attention[] } {
  if (!marks.lateDays?.total) return { notes: [], attention: [] };
  const { total, before, unknown } = marks.lateDays;
  const spent = (arrival && latenessOf(policy, arrival, marks).spent) ?? 0;
  const message = `It spends late days that may have gone on ${list(unknown)}, where the lateness is not known yet.`;
  return {
    notes: [
      `Late days: ${spent} spent on this assignment and ${before} on earlier ones, which leaves ${total - before - spent} of ${total}.`,
    ],
    attention: spent > 0 && unknown.length > 0 ? [{ kind: 'late-days', message }] : [],
  };
}
