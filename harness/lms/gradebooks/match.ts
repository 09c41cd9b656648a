import type { DownloadSystem, Entrant } from '../../model/download.ts';
import { grouped } from '../../model/grouped.ts';
import { list } from '../../text/words.ts';
import { lmsCalled } from '../systems.ts';
import { numberLeftOf } from '../tables/values.ts';
import { folded, type KeyKind, lettersOf } from './keys.ts';
import { type Enrolled, keepIdsAsText, type Roster } from './roster.ts';

/** A student as a download knows them. */
type Person = Pick<Entrant, 'id' | 'name' | 'email'>;

export interface Matching {
  /** By the person's id. */
  rows: Map<string, Enrolled>;
  /** Ids of those who have no row, and resemble none. */
  unknown: string[];
  /** The rows that are nobody's, and resemble nobody. */
  absent: Enrolled[];
  /** Those who were not matched, because that would have been a guess, and the rows that may be theirs. */
  doubts: { id: string; rows: Enrolled[]; message: string }[];
}

/** Pairs people with rows by id or e-mail. A similar id only raises a doubt, as does a name unless the LMS has no more. */
export function matchRoster(people: Person[], download: DownloadSystem, roster: Roster): Matching {
  const { students, table } = roster;
  const kinds = comparableKinds(download, roster);
  const byId = finder(students, ({ keys }) => kinds.map((kind) => keys[kind]), folded);
  const byEmail = finder(students, ({ keys }) => [keys.email, keys.username, keys.id], folded);
  const { byName: join, hasFreeIds } = lmsCalled(download);
  const claims = people.map((person) => ({
    person,
    rows: join?.rowsOf(person, students) ?? [...new Set([...byId(person.id), ...byEmail(person.email)])],
  }));
  const claimants = grouped(
    claims.flatMap(({ person, rows }) => rows.map((row) => ({ id: person.id, row }))),
    ({ row }) => row.id,
  );
  const free = students.filter(({ id }) => !claimants.has(id));
  const byNumber = finder(free, ({ keys }) => kinds.map((kind) => keys[kind]), numberLeftOf);
  const byFreeId = finder(free, ({ keys }) => kinds.map((kind) => keys[kind]), folded);
  const byName = finder(free, ({ name }) => [name], lettersOf);

  const where = (rows: Enrolled[]): string =>
    `${rows.length > 1 ? 'lines' : 'line'} ${list(rows.map(({ row }) => `${row.line}`))} of ${table.file}`;
  const matching: Matching = { rows: new Map(), unknown: [], absent: [], doubts: [] };
  for (const { person, rows } of claims) {
    const { id, name } = person;
    const doubt = (some: Enrolled[], message: string): number => matching.doubts.push({ id, rows: some, message });
    const [row, numbered, named] = join ? [rows[0], [], []] : [rows[0], byNumber(id), byName(name)];
    const alike = join && !row ? free.filter((each) => join.resembles(name ?? '', each.name ?? '')) : [];
    // A folder may be named for its assignment too.
    const ending =
      hasFreeIds && !row ? [...id.matchAll(/[-_]/g)].flatMap(({ index }) => byFreeId(id.slice(index + 1))) : [];
    const who = join && name ? `${id} (${name})` : id;
    const rivals = (claimants.get(row?.id ?? '') ?? []).filter((each) => each.id !== id).map((each) => each.id);
    if (rows.length > 1) doubt(rows, `${who} fits ${where(rows)}.`);
    else if (rivals.length > 0) doubt(rows, `${who} fits ${where(rows)}, and so does ${list(rivals)}.`);
    else if (row) matching.rows.set(id, row);
    else if (numbered.length > 0) {
      doubt(
        numbered,
        `${id} differs from the id on ${where(numbered)} only as numbers do in a spreadsheet, which drops leading zeros. ${keepIdsAsText}`,
      );
    } else if (named.length > 0) doubt(named, `${id} has the name on ${where(named)} (${name}), but another id.`);
    else if (alike.length > 0) doubt(alike, `${who} has a name like that on ${where(alike)}.`);
    else if (ending.length > 0) doubt(ending, `${id} ends with the id on ${where(ending)}.`);
    else matching.unknown.push(id);
  }
  const doubted = new Set(matching.doubts.flatMap(({ rows }) => rows));
  return { ...matching, absent: free.filter((row) => !doubted.has(row) && !row.isPreview) };
}

/** The keys that a download's ids can be. One system's internal number means nothing in another's. */
export function comparableKinds(download: DownloadSystem, { format }: Roster): KeyKind[] {
  const { ids, gradebook } = lmsCalled(download);
  return ids === 'internal' ? [format === gradebook ? 'lms' : 'id'] : [...ids];
}

function finder(
  students: Enrolled[],
  keysOf: (student: Enrolled) => (string | undefined)[],
  simplified: (key: string) => string | undefined,
): (key: string | undefined) => Enrolled[] {
  const keyed = students.flatMap((student) =>
    keysOf(student).map((key) => ({ student, key: (key && simplified(key)) || '' })),
  );
  const index = grouped(keyed, ({ key }) => key);
  index.delete('');
  return (key) => [...new Set(index.get((key && simplified(key)) || '')?.map(({ student }) => student))];
}
