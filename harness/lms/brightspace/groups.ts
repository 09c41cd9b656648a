import { rowsByGroup } from '../gradebooks/group-folders.ts';
import { lettersOf } from '../gradebooks/keys.ts';
import type { Enrolled, Roster } from '../gradebooks/roster.ts';

type Named = { id: string; name?: string };

/** A group's folder has its name, and perhaps " - " and the name of whoever handed in, where a student's has theirs. */
export function groupFolders(folders: Named[], roster: Roster): Map<string, Enrolled[]> {
  const names = new Set(roster.students.map(({ name = '' }) => lettersOf(name)));
  const unknown = folders.filter(({ name }) => name && !names.has(lettersOf(name)));
  // The gradebook calls the column after the groups' category, which may be anything.
  const columns = roster.table.headings.flatMap((heading, index) =>
    /^(first|last)name$|pointsgrade/.test(heading) ? [] : index,
  );
  const shortened = unknown.map(({ id, name = '' }) => ({ id, name: name.replace(/^(.*) - .*$/s, '$1') }));
  const found = new Map([shortened, unknown].flatMap((some) => [...rowsByGroup(some, roster, columns)]));
  const withMember = unknown.filter(({ name }) => name?.includes(' - '));
  if (found.size === 0 && withMember.length * 2 <= folders.length) return found;
  return new Map(unknown.map(({ id }) => [id, found.get(id) ?? []]));
}
