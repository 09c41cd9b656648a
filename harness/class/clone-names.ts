import { groupColumn, groupIn, groupKey } from '../lms/gradebooks/group-column.ts';
import { folded } from '../lms/gradebooks/keys.ts';
import type { Roster } from '../lms/gradebooks/roster.ts';
import type { Entry } from '../model/entry.ts';
import { grouped } from '../model/grouped.ts';
import type { ClassMarks } from '../model/marks.ts';
import type { Member } from './enrolment.ts';

/**
 * Clones are often named `<assignment>-<username>`. Gives each the username as its id, and leaves out the `entries` that
 * an earlier run made under the whole name.
 */
export function withoutPrefix(
  members: Member[],
  entries: Entry[],
  roster: Roster | undefined,
  assignment: string,
  marks: ClassMarks,
): { members: Member[]; entries: Entry[]; notes: string[] } {
  const rows = roster?.students ?? [];
  const column = roster && groupColumn(roster);
  const ids = new Set(rows.flatMap(({ keys }) => Object.values(keys).map(folded)));
  const groups = new Set(rows.map((row) => groupKey(groupIn(row, column))).filter((key) => /\D/.test(key)));
  const isKnown = (name: string): boolean => ids.has(folded(name)) || groups.has(groupKey(name));
  const unknown = members.filter(({ id }) => !isKnown(id));
  const splits = unknown
    .filter(({ attempts }) => attempts[0]?.clone)
    .flatMap(({ id }) =>
      [...id.matchAll(/[-_](?=[^.])/g)].map(({ index }) => ({
        start: id.slice(0, index + 1),
        rest: id.slice(index + 1),
      })),
    );
  const fits = [...grouped(splits, ({ start }) => start)].flatMap(([start, same]) => {
    const known = same.filter(({ rest }) => isKnown(rest)).length;
    const isAssignment = ` ${groupKey(start)}`.endsWith(` ${groupKey(assignment)}`);
    const wasUsed = entries.some(({ prefix }) => prefix === start);
    // One name that ends in another student's may be chance.
    return isAssignment || wasUsed || known > 1 ? { start, known } : [];
  });
  const prefix = fits.sort((a, b) => b.known - a.known)[0]?.start;
  if (prefix === undefined) return { members, entries, notes: [] };

  const taken = new Set(members.map(({ id }) => folded(id)));
  const shortened = (id: string): string => id.slice(prefix.length);
  const whole = new Set(
    unknown
      .map(({ id }) => id)
      .filter((id) => id.startsWith(prefix) && /^[^.]/.test(shortened(id)) && !taken.has(folded(shortened(id)))),
  );
  const marked = [...whole].find((id) => marks.students.has(id));
  if (marked) {
    const note = `The ids keep "${prefix}", since marks/${assignment}/ has ${marked}. To drop it, write ${shortened(marked)} there, and likewise for the others.`;
    return { members, entries, notes: [note] };
  }
  return {
    members: members.map((each) => (whole.has(each.id) ? { ...each, id: shortened(each.id), prefix } : each)),
    entries: entries.filter(({ id }) => !whole.has(id)),
    notes: whole.size > 0 ? [`The ids are the folders' names without "${prefix}".`] : [],
  };
}
