import { regradeAdvice } from '../class/current-class.ts';
import type { Rescored, SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import type { Matching } from '../lms/gradebooks/match.ts';
import { lmsCalled } from '../lms/systems.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { grouped } from '../model/grouped.ts';
import { isMarkedForOtherWork } from '../score/attention.ts';
import { count, firstFew } from '../text/words.ts';
import { howToSettle } from './changed-work.ts';
import { unsettledLateness } from './late-work.ts';
import { unsettledIn } from './unsettled.ts';

interface Obstacle {
  ids: string[];
  message: string;
  fix: string;
}

const mostNamed = 12;

/** Whose grades cannot go in a gradebook yet. Unless told what to do about them, it throws. */
export function unfinishedIn(
  saved: SavedClass,
  students: Rescored[],
  matching: Matching,
  options: SavedClassOptions & { unfinished?: 'skip' | 'so-far' },
): { ids: Set<string>; notes: string[] } {
  const regrade = regradeAdvice(saved, options);
  const about = (some: Rescored[], what: string, fix: string): Obstacle[] => {
    const ids = some.map(({ entry }) => entry.id);
    const named = firstFew(ids, mostNamed).join(', ');
    return ids.length === 0 ? [] : [{ ids, message: `${what} for ${count(ids.length, 'student')}: ${named}.`, fix }];
  };
  const current = students.filter(({ outOfDate }) => !outOfDate);
  const stale = grouped(
    students.filter(({ outOfDate }) => outOfDate),
    ({ outOfDate }) => `${outOfDate}`,
  );
  const { withoutResult } = saved.record;
  const changed = current.filter(({ result }) => isMarkedForOtherWork(result));
  const partly = `Only part of the class was graded: there is no result for ${count(withoutResult, 'student')}.`;
  const { byName, advice, hasFreeIds } = lmsCalled(saved.record.system);
  const fixOfDoubts = [
    // Where nobody fits, the work may be groups', or its folders may have a prefix.
    ...(matching.rows.size === 0 && (byName || hasFreeIds) ? [advice.roster] : []),
    byName?.fix ?? 'Make the ids agree, in the gradebook or in the download.',
  ].join('\n');
  const blocked: Obstacle[] = [
    ...[...stale].flatMap(([why, same]) => about(same, `The result is out of date (${why})`, regrade)),
    ...about(
      current.filter(({ result }) => result.score.earned === null),
      'The grader failed',
      regrade,
    ),
    ...about(
      current.filter(({ result }) => result.attention.some(({ kind }) => kind === 'late-days')),
      'Late days hang on an earlier assignment',
      'Grade each earlier assignment, into one folder and with the same ids or a roster, and settle its late work. Or name it in course.yaml, under "lateDays: { except: [...] }".',
    ),
    ...about(changed, 'The work has changed since it was marked', howToSettle(saved.assignment.name, changed)),
    ...(withoutResult > 0 ? [{ ids: [], message: partly, fix: regrade }] : []),
    ...unsettledLateness(saved, current, matching).flatMap((each) => about(...each)),
    ...unsettledIn(saved, students),
    ...matching.doubts.map(({ id, message }) => ({ ids: [id], message, fix: fixOfDoubts })),
  ];
  const pending = about(
    current.filter(
      ({ result }) => result.score.earned !== null && result.score.pending > 0 && !isMarkedForOtherWork(result),
    ),
    'Marks are pending',
    `Give them with "gradecase sheet export ${saved.assignment.name}", or add --unfinished so-far to write the points so far.`,
  );
  if (!options.unfinished && blocked.length + pending.length > 0) {
    throw new DiagnosticError(
      [...blocked, ...pending].map(({ message, fix }) => ({
        message,
        fix: `${fix}\nOr add --unfinished skip, to export the others.`,
      })),
    );
  }
  const [left, partial] = options.unfinished === 'so-far' ? [blocked, pending] : [[...blocked, ...pending], []];
  return {
    ids: new Set(left.flatMap(({ ids }) => ids)),
    notes: [
      ...left.map(({ message }) => `Left out. ${message}`),
      ...partial.map(({ message }) => `Written so far. ${message}`),
    ],
  };
}
