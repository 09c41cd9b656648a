import type { Entry } from '../model/entry.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Attention } from '../model/result.ts';
import { list } from '../text/words.ts';

/** Staff have chosen an attempt, supplied the files, or ruled that the work earns nothing. */
export function isSettled({ attempt, patch, adjustments }: StudentMarks): boolean {
  return attempt !== undefined || patch !== undefined || adjustments.some(({ forfeit }) => forfeit === 'all');
}

/** What keeps a grade out of the gradebook until staff decide. It names nobody, since markers may hide names. */
export function waitingFor({ accident, attempts, counted }: Entry, marks: StudentMarks): Attention[] {
  const other = attempts.length > 1 ? ", or another attempt's number to count that one" : '';
  const step = `Write "attempt: ${counted + 1}" in the student's marks to count it as it is${other}.`;
  const clash = `Members of the group have different marks for ${list(marks.clashes ?? [])}.`;
  return [
    ...(accident && !isSettled(marks) ? [`${accident} ${step}`] : []),
    ...(marks.clashes ? [`${clash} Keep one, and give a member an adjustment if need be.`] : []),
  ].map((message) => ({ kind: 'waiting', message }));
}
