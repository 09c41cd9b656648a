import { grouped } from '../../model/grouped.ts';
import { groupIn, groupKey } from './group-column.ts';
import type { Enrolled, Roster } from './roster.ts';

/** The rows whose group is that of each folder, by its id, under whichever of these columns fits the most folders. */
export function rowsByGroup(
  folders: { id: string; name?: string }[],
  roster: Roster,
  columns: number[],
): Map<string, Enrolled[]> {
  const fitting = (column: number): Map<string, Enrolled[]> => {
    const groups = grouped(roster.students, (student) => groupKey(groupIn(student, column)));
    groups.delete('');
    return new Map(
      folders.flatMap(({ id, name = '' }) => {
        const rows = groups.get(groupKey(name));
        return rows ? [[id, rows]] : [];
      }),
    );
  };
  return columns.map(fitting).sort((a, b) => b.size - a.size)[0] ?? new Map();
}
