import { regradeCommand } from '../class/current-class.ts';
import { groupFoldersIn } from '../class/groups.ts';
import type { Rescored, SavedClass, SavedClassOptions } from '../class/saved-class.ts';
import { groupColumn, groupIn, groupKey } from '../lms/gradebooks/group-column.ts';
import type { Matching } from '../lms/gradebooks/match.ts';
import type { Enrolled, Roster } from '../lms/gradebooks/roster.ts';
import { lmsCalled } from '../lms/systems.ts';
import { marksFor } from '../marks/group-marks.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { waitingFor } from '../score/waiting.ts';

/** Whom staff must settle first. */
export function unsettledIn(
  saved: SavedClass,
  students: Rescored[],
): { ids: string[]; message: string; fix: string }[] {
  const marks = saved.readMarks().students;
  return students.flatMap(({ entry, outOfDate }) => {
    if (outOfDate || entry.attempts.length === 0) return [];
    return waitingFor(
      entry,
      marksFor(entry, (id) => marks.get(id)),
    ).map(({ message }) => ({
      ids: [entry.id],
      message: `${entry.id} waits for staff. ${message}`,
      fix: `Their marks are in marks/${saved.assignment.name}/students/${entry.id}.yaml.`,
    }));
  });
}

/** A group's number must never be taken for a student's. */
export function confirmNoGroupFolders(
  saved: SavedClass,
  students: Rescored[],
  roster: Roster,
  options: SavedClassOptions,
): void {
  const alone = students.filter(({ entry }) => !entry.group && entry.attempts.length > 0);
  const people = alone.map(({ entry }) => ({ id: entry.id, ...entry.student }));
  if (groupFoldersIn(people, saved.record.system, roster).size === 0) return;
  const withRoster = { ...saved, record: { ...saved.record, roster: roster.table.file } };
  throw new DiagnosticError({
    message: `This is groups' work, and it was graded without knowing their members, whom ${roster.table.file} names.`,
    fix: `Grade again, and then export:\n  ${regradeCommand(withRoster, options)}`,
  });
}

/** The rows of those with no work, who may yet have handed some in: in a group, or under another name. */
export function possiblePartners(
  { record }: SavedClass,
  students: Rescored[],
  { rows, absent, unknown }: Matching,
  roster: Roster,
): { rows: Set<Enrolled>; notes: string[] } {
  const { isGroupName, byName: join } = lmsCalled(record.system);
  const working = students.filter(({ entry }) => entry.attempts.length > 0).map(({ entry }) => entry);
  const without = students.flatMap(({ entry }) => (entry.attempts.length === 0 && rows.get(entry.id)) || []);
  const unplaced = working
    .filter(({ id }) => unknown.includes(id))
    .map(({ id, student }) => `${id} (${student?.name})`);
  if (join && unplaced.length > 0 && without.length + absent.length > 0) {
    const left = [...without, ...absent];
    const note = `The work of ${unplaced.join(', ')} may be that of a student who has another name in the gradebook, so these cells are left as they are: ${left.map(({ id }) => id).join(', ')}. ${join.fix}`;
    return { rows: new Set(left), notes: [note] };
  }
  const column = groupColumn(roster);
  const keyOf = (row: Enrolled | undefined): string => (row ? groupKey(groupIn(row, column)) : '');
  const keys = working.map(({ id }) => keyOf(rows.get(id))).filter(Boolean);
  const named = working.filter(
    ({ id, student, nameOnFiles = student?.name }) =>
      nameOnFiles && isGroupName?.(nameOnFiles, rows.get(id)?.name ?? ''),
  );
  // Each piece of work is from another group, or has a group's name on it.
  const byColumn = keys.length > 0 && new Set(keys).size === keys.length;
  const byName = keys.length === 0 && (named.length > 1 || named.length * 2 > working.length);
  const isKnown = working.some(({ group }) => group);
  const unsure = [...without, ...absent].filter(
    (row) => !isKnown && (byName || (byColumn && keys.includes(keyOf(row)))),
  );
  const note = `This looks like groups' work, so these cells are left as they are: ${unsure.map(({ id }) => id).join(', ')}. To give each member a grade and a report, grade again with a --roster that has a "group" column.`;
  return { rows: new Set(unsure), notes: unsure.length > 0 ? [note] : [] };
}
