import { folded, lettersOf } from '../gradebooks/keys.ts';
import type { Lms } from '../lms.ts';
import { wordsIn } from '../tables/calendars.ts';

/** Brightspace's import goes by Username or OrgDefinedId, so staff are free to write the download's number in a name. */
export const byName: Lms['byName'] = {
  rowsOf({ id, name = '' }, rows) {
    const numbered = rows.filter(
      (row) => row.name?.split(/[\s(),]+/).includes(id) || (!row.name && row.keys.id === id),
    );
    if (numbered.length > 0) return numbered;
    // A group's members have a roster's ids, and it may have no names.
    if (!name && /\D/.test(id)) return rows.filter(({ keys }) => folded(keys.username ?? '') === folded(id));
    // An id alone proves nothing: one student's number in the download may be another's OrgDefinedId.
    const letters = lettersOf(name);
    const named = rows.filter((row) => row.name && lettersOf(row.name) === letters);
    const own = named.filter(({ keys }) => Object.values(keys).includes(id));
    return own.length > 0 ? own : named;
  },
  resembles(name, other) {
    const [ours, theirs] = [wordsOf(name), wordsOf(other)];
    const isWithin = (some: string[], all: string[]): boolean =>
      some.length > 0 && some.every((word) => all.includes(word));
    return isWithin(ours, theirs) || isWithin(theirs.slice(-1), ours);
  },
  fix: "Brightspace's download and gradebook have only names in common. In the gradebook, add this student's number after their last name, with a space between. Brightspace does not import names.",
};

function wordsOf(name: string): string[] {
  return [...wordsIn(name), ...(name.match(/\d+/g) ?? [])];
}
