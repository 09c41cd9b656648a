import type { Entry } from '../model/entry.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Attention } from '../model/result.ts';
import { list } from '../text/words.ts';
import { staffChoice } from './attempts.ts';

/** Why the attempt looks like an accident, until staff choose one, supply the files, or rule that it earns nothing. */
export function unsettledAccident({ accident, attempts }: Entry, marks: StudentMarks): string | undefined {
  const isForfeit = marks.adjustments.some(({ forfeit }) => forfeit === 'all');
  return staffChoice(marks, attempts.length) || marks.patch || isForfeit ? undefined : accident;
}

/** What keeps a grade out of the gradebook until staff decide. It names nobody, since markers may hide names. */
export function waitingFor(entry: Entry, marks: StudentMarks): Attention[] {
  const accident = unsettledAccident(entry, marks);
  const other = entry.attempts.length > 1 ? ", or another attempt's number to count that one" : '';
  const step = `Settle it in gradecase review, or write "attempt: ${entry.counted + 1}" in the student's marks to count it as it is${other}.`;
  const clash = `Members of the group have different marks for ${list(marks.clashes ?? [])}.`;
  return [
    ...(accident ? [`${accident} ${step}`] : []),
    ...(marks.clashes ? [`${clash} Keep one, and give a member an adjustment if need be.`] : []),
  ].map((message) => ({ kind: 'waiting', message }));
}
