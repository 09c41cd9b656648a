import { groupColumn } from '../gradebooks/group-column.ts';
import { rowsByGroup } from '../gradebooks/group-folders.ts';
import { folded } from '../gradebooks/keys.ts';
import type { Enrolled, Roster } from '../gradebooks/roster.ts';

/** A folder may be named for a group, as a team's repository is. A bare number may as well be a student's. */
export function groupFolders(folders: { id: string }[], roster: Roster): Map<string, Enrolled[]> {
  const column = groupColumn(roster);
  const ids = new Set(roster.students.flatMap(({ keys }) => Object.values(keys).map(folded)));
  const unknown = folders.flatMap(({ id }) => (ids.has(folded(id)) || /^\d+$/.test(id) ? [] : { id, name: id }));
  return rowsByGroup(unknown, roster, column === undefined ? [] : [column]);
}
