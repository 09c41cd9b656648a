import { grouped } from '../../model/grouped.ts';
import { groupColumn, groupIn, groupKey } from '../gradebooks/group-column.ts';
import { lettersOf } from '../gradebooks/keys.ts';
import type { Enrolled, Roster } from '../gradebooks/roster.ts';

type Named = { id: string; name?: string };

/** A group's folder looks like a student's, but its number is no participant's. Only the worksheet tells them apart. */
export function groupFolders(folders: Named[], roster: Roster): Map<string, Enrolled[]> {
  const names = new Map(roster.students.map(({ id, name = '' }) => [id, lettersOf(name)]));
  const unknown = folders.filter(({ id, name = '' }) => names.get(id) !== lettersOf(name));
  const fitting = (column: number): Map<string, Enrolled[]> => {
    const groups = grouped(roster.students, (student) => groupKey(groupIn(student, column)));
    groups.delete('');
    return new Map(
      unknown.flatMap(({ id, name = '' }) => {
        const rows = groups.get(groupKey(name));
        return rows ? [[id, rows]] : [];
      }),
    );
  };
  const known = groupColumn(roster);
  // Under a translated heading, it is the column after the id and the name that has the folders' names.
  const columns = known === undefined ? [...roster.table.headings.keys()].slice(2) : [known];
  return columns.map(fitting).sort((a, b) => b.size - a.size)[0] ?? new Map();
}
