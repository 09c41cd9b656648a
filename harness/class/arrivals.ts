// Moodle's times are in its worksheet, which may come with `grade` or only with `export`.
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { Arrival } from '../model/policy.ts';

/** Fills in what was not known of a lone attempt. A time that is known stays, since it is that of the graded files. */
export function withArrival(entry: Entry, arrival: Arrival = {}): Entry {
  const [only, ...others] = entry.attempts;
  if (!only || others.length > 0 || only.box === 'second') return entry;
  const { at, flaggedLate, unreadTime, due } = arrival;
  const time = only.at ? {} : at ? { at } : { ...(flaggedLate && { flaggedLate }), ...(unreadTime && { unreadTime }) };
  return { ...entry, attempts: [{ ...only, ...time, ...(due && { due }) }] };
}

/** A regrade without the worksheet must not forget when the same files came. */
export function withEarlierArrival(entry: Entry, before: Entry | undefined): Entry {
  const [old, now] = [before, entry].map((each) => digestOf(each?.submission?.files ?? {}));
  return old === now && !entry.attempts[0]?.at ? withArrival(entry, before?.attempts[before.counted]) : entry;
}
