import { groupColumn } from '../gradebooks/group-column.ts';
import { rowsByGroup } from '../gradebooks/group-folders.ts';
import { lettersOf } from '../gradebooks/keys.ts';
import type { Enrolled, Roster } from '../gradebooks/roster.ts';

type Named = { id: string; name?: string };

/** A group's folder looks like a student's, but its number is no participant's. Only the worksheet tells them apart. */
export function groupFolders(folders: Named[], roster: Roster): Map<string, Enrolled[]> {
  const names = new Map(roster.students.map(({ id, name = '' }) => [id, lettersOf(name)]));
  const unknown = folders.filter(({ id, name }) => name && names.get(id) !== lettersOf(name));
  const known = groupColumn(roster);
  // Under a translated heading, it is the column after the id and the name that has the folders' names.
  const found = rowsByGroup(
    unknown,
    roster,
    known === undefined ? [...roster.table.headings.keys()].slice(2) : [known],
  );
  return found.size === 0 ? found : new Map(unknown.map(({ id }) => [id, found.get(id) ?? []]));
}
