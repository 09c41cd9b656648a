import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { folded } from '../lms/gradebooks/keys.ts';
import { columnOf, headingsIn, readTable, textAt } from '../lms/tables/read-table.ts';
import { type Diagnostic, DiagnosticError, type Place } from '../model/diagnostic.ts';
import type { Entry } from '../model/entry.ts';
import { quote } from '../yaml/suggest.ts';

const idHeadings = ['id', 'student', 'username'];
const commitHeadings = ['commit', 'sha'];

export type Listed = { id: string; commit: string; place: Place };

/** By folded id. */
export type CommitList = Map<string, Listed>;

/** A commit that is listed for one member of a group counts for all. */
export function listedFor({ id, group }: Pick<Entry, 'id' | 'group'>, list: CommitList): Listed | undefined {
  const [first, ...others] = (group?.members ?? [id]).flatMap((member) => list.get(folded(member)) ?? []);
  const other =
    first && others.find(({ commit }) => !commit.startsWith(first.commit) && !first.commit.startsWith(commit));
  if (!other) return first;
  const message = `${first?.id} and ${other.id} are in one group, and have different commits.`;
  throw new DiagnosticError({ place: other.place, message, fix: 'Keep one row.' });
}

/** The commits that staff name, since a commit's date is whatever its author says. */
export async function loadCommitList(course: string, assignment: string): Promise<CommitList> {
  const file = `marks/${assignment}/commits.csv`;
  const listed: CommitList = new Map();
  if (!existsSync(join(course, file))) return listed;
  const table = await readTable(
    join(course, file),
    {
      isHeader: (row) =>
        [idHeadings, commitHeadings].every((names) => headingsIn(row).some((each) => names.includes(each))),
      advice: 'Begin it with the line "id,commit".',
    },
    file,
  );
  const columns = [idHeadings, commitHeadings].map((names) => columnOf(table, names));
  const faults: Diagnostic[] = [];
  for (const row of table.rows) {
    const [id = '', commit = ''] = columns.map((column) => textAt(row, column));
    const place = { file, line: row.line };
    if (!/^[0-9a-f]{7,64}$/i.test(commit)) {
      faults.push({
        place,
        message: `${quote(commit)} is not a commit's id.`,
        fix: 'Give its first 7 characters or more, or remove the row.',
      });
    } else if (listed.has(folded(id)))
      faults.push({ place, message: `${quote(id)} is here twice.`, fix: 'Keep one row.' });
    listed.set(folded(id), { id, commit: commit.toLowerCase(), place });
  }
  if (faults.length > 0) throw new DiagnosticError(faults);
  return listed;
}
