import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { safeId } from '../lms/downloads/entrants.ts';
import { folded } from '../lms/gradebooks/keys.ts';
import { comparableKinds, type Matching, matchRoster } from '../lms/gradebooks/match.ts';
import { type Enrolled, type Roster, rosterIn, rosterKind } from '../lms/gradebooks/roster.ts';
import type { Lms } from '../lms/lms.ts';
import { lmsCalled } from '../lms/systems.ts';
import { readTable } from '../lms/tables/read-table.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Download, DownloadSystem, Entrant } from '../model/download.ts';
import type { Arrival } from '../model/policy.ts';
import { draftDoubt } from './accidents.ts';

/** One who handed in nothing has no attempts. */
export interface Member extends Entrant {
  box?: Arrival['box'];
  isOnRoster?: boolean;
  nameOnFiles?: string;
  prefix?: string;
  /** The work is saved from an earlier download, and is not in this one. */
  isKept?: boolean;
}

interface Enrolment {
  members: Member[];
  /** Its file, if one was used. */
  roster?: string;
  rows?: Roster;
  /** The id of each who handed in, by what else the roster calls them, folded. None of those is a member's id. */
  otherIds?: Map<string, string>;
  notes: string[];
}

/** Joins the two boxes and the roster into one class. */
export async function enrol(
  course: string,
  assignment: string,
  first: Download,
  second: Download | undefined,
  rosterPath: string | undefined,
  complete: (downloaded: Member[], roster?: Roster) => Promise<Member[]>,
): Promise<Enrolment> {
  const { system } = first;
  const file =
    rosterPath ?? [`marks/${assignment}/roster.csv`, 'marks/roster.csv'].find((each) => existsSync(join(course, each)));
  const table =
    file === undefined ? undefined : await readTable(rosterPath ?? join(course, file), rosterKind(system), file);
  const roster = table && rosterIn(table, system);
  const lms = lmsCalled(system);
  const boxed = second?.students ?? [];
  const later = lms.joinBoxes?.(boxed, first.students, roster) ?? { students: boxed, notes: [] };
  const [inFirst, inSecond] = [first.students, later.students].map((some) => new Set(some.map(({ id }) => id)));
  const downloaded = [
    ...first.students.map((each): Member => ({ ...each, box: inSecond?.has(each.id) ? 'both' : undefined })),
    ...later.students.filter(({ id }) => !inFirst?.has(id)).map((each): Member => ({ ...each, box: 'second' })),
  ].map((each) => (lms.hasFreeIds ? { ...each, studentId: undefined } : each));
  const entrants = await complete(downloaded, roster);
  if (!roster) return { members: entrants, notes: later.notes };

  const matching = matchRoster(entrants, system, roster);
  if (matching.rows.size + matching.doubts.length === 0) {
    const message = `Nobody in the download is in ${file}: it has ids such as ${roster.students[0]?.id}, and the download such as ${entrants[0]?.id}.`;
    if (rosterPath !== undefined) throw new DiagnosticError({ message, fix: lms.advice.roster });
    // The course's roster must not stand in the way of grading samples.
    return { members: entrants, notes: [...later.notes, `${message} So it was not used. ${lms.advice.roster}`] };
  }
  const present = entrants.map((entrant): Member => {
    const row = matching.rows.get(entrant.id);
    if (!row) return { ...entrant, isOnRoster: false };
    const studentId = entrant.studentId ?? courseIdOf(row, lms);
    return {
      ...entrant,
      name: row.name ?? entrant.name,
      ...(lms.isGroupName && { nameOnFiles: entrant.nameOnFiles ?? entrant.name }),
      email: entrant.email ?? row.keys.email,
      studentId,
      isOnRoster: true,
      // A row tells of the latest attempt alone.
      attempts: entrant.attempts.map((attempt, index, all) =>
        entrant.box === 'second' || attempt.at || index < all.length - 1 ? attempt : { ...attempt, ...row.arrival },
      ),
    };
  });
  const notes = [
    ...later.notes,
    ...roster.notes,
    ...(matching.unknown.length > 0
      ? [`Not in ${file}, and graded all the same: ${matching.unknown.join(', ')}.`]
      : []),
    ...matching.doubts.map(({ message }) => `Not matched to the roster: ${message}`),
  ];
  const members = [
    ...present.map((each) => withDraft(each, matching.rows.get(each.id))),
    ...absentees(matching, system, roster, entrants, notes),
  ];
  return { members, roster: file, rows: roster, otherIds: otherIdsOf(matching, members), notes };
}

export function otherIdsOf({ rows }: Matching, members: Member[]): Map<string, string> {
  const otherIds = new Map(
    [...rows].flatMap(([id, { keys }]) => Object.values(keys).map((key) => [folded(key), id] as const)),
  );
  for (const { id } of members) otherIds.delete(folded(id));
  return otherIds;
}

function withDraft(member: Member, row: Enrolled | undefined): Member {
  if (!row || member.box === 'second') return member;
  const doubtOf = (doubt?: string) =>
    row.isDraft ? draftDoubt : row.hasHandedIn && doubt === draftDoubt ? undefined : doubt;
  return { ...member, attempts: member.attempts.map((each) => ({ ...each, doubt: doubtOf(each.doubt) })) };
}

/** Each gets the id that a download would give them, so that their marks are still theirs if they hand in later. */
function absentees(
  { absent, rows }: Matching,
  system: DownloadSystem,
  roster: Roster,
  entrants: Entrant[],
  notes: string[],
): Member[] {
  const uses = (kind: keyof Enrolled['keys']): number =>
    [...rows].filter(([id, { keys }]) => folded(keys[kind] ?? '') === folded(id)).length;
  const kinds = comparableKinds(system, roster).sort((a, b) => uses(b) - uses(a));
  const taken = new Set(entrants.map(({ id }) => folded(id)));
  return absent.flatMap(({ keys, name, row }) => {
    const key = kinds.map((kind) => keys[kind]).find((each) => each && !taken.has(folded(safeId(each))));
    if (key === undefined) {
      notes.push(`Line ${row.line} of ${roster.table.file} has no id that this download could use, and was left out.`);
      return [];
    }
    taken.add(folded(safeId(key)));
    return { id: safeId(key), name, email: keys.email, attempts: [], isOnRoster: true };
  });
}

/** The id that naming rules mean. An e-mail address or an LMS's own number is not one. */
function courseIdOf({ keys }: Enrolled, { ids }: Lms): string | undefined {
  const id = keys.username ?? keys.studentId ?? (ids === 'internal' ? undefined : keys.id);
  return id?.includes('@') ? undefined : id;
}
