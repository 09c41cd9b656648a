// Moodle's times are in its worksheet, which may come with `grade` or only with `export`.
import { lmsCalled } from '../lms/systems.ts';
import type { DownloadSystem } from '../model/download.ts';
import type { Entry } from '../model/entry.ts';
import type { Result } from '../model/result.ts';
import { hasSameFiles } from '../score/marked-work.ts';
import { draftDoubt } from './accidents.ts';

/** What a gradebook says of a student's work. */
export type Reported = Entry['attempts'][number];

/** Fills in what was not known of a lone attempt. A time that is known stays, since it is that of the graded files. */
export function withArrival(entry: Entry, reported: Reported = {}): Entry {
  const [only, ...others] = entry.attempts;
  if (!only || others.length > 0 || only.box === 'second') return entry;
  const { at, flaggedLate, unreadTime, due, doubt } = reported;
  const time = only.at ? {} : at ? { at } : { ...(flaggedLate && { flaggedLate }), ...(unreadTime && { unreadTime }) };
  const isDraft = doubt === draftDoubt;
  return {
    ...entry,
    attempts: [{ ...only, ...time, ...(due && { due }), ...(isDraft && { doubt }) }],
    ...(isDraft && { accident: entry.accident ?? doubt }),
  };
}

/** A regrade without the worksheet must not forget when the same files came. */
export function withEarlierArrival(entry: Entry, before: Entry | undefined): Entry {
  if (!before || entry.attempts[0]?.at || !hasSameFiles(before, entry)) return entry;
  return withArrival(entry, before.attempts[before.counted]);
}

/** Those of whose work nothing says whether it was late. A plain folder is taken to hold what staff accepted. */
export function untimedAmong(entries: Entry[], system: DownloadSystem): Set<string> {
  if (lmsCalled(system).hasFreeIds && !entries.some(({ submission }) => submission?.commit)) return new Set();
  const isUntimed = ({ attempts, counted, submission }: Entry): boolean => {
    const { at, unreadTime, flaggedLate } = attempts[counted] ?? {};
    // Canvas gives no time, but says of all work whether it is late.
    return attempts.length > 0 && (at ?? unreadTime ?? flaggedLate ?? submission?.commit) === undefined;
  };
  return new Set(entries.filter(isUntimed).map(({ id }) => id));
}

/** There is a deadline, and the result takes no account of it. */
export function isUnchecked({ rules }: Pick<Result, 'rules'>): boolean {
  return rules.some(({ id, verdict }) => id === 'deadline' && verdict === 'not-applicable');
}
