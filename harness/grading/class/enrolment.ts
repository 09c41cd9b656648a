import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { safeId } from '../../lms/downloads/entrants.ts';
import { grouped } from '../../lms/downloads/found.ts';
import { comparableKinds, lettersOf, type Matching, matchRoster } from '../../lms/gradebooks/match.ts';
import { type Enrolled, folded, type Roster, rosterIn, rosterKind } from '../../lms/gradebooks/roster.ts';
import { readTable } from '../../lms/tables/read-table.ts';
import { DiagnosticError } from '../../model/diagnostic.ts';
import type { Download, DownloadSystem, Entrant } from '../../model/download.ts';
import type { Arrival } from '../../model/policy.ts';

/** One who handed in nothing has no attempts. */
export interface Member extends Entrant {
  box?: Arrival['box'];
  isOnRoster?: boolean;
}

export interface Enrolment {
  members: Member[];
  /** The roster's file, if one was used. */
  roster?: string;
  notes: string[];
}

/** Joins the two boxes and the roster into one class. */
export async function enrol(
  course: string,
  assignment: string,
  first: Download,
  second: Download | undefined,
  rosterPath: string | undefined,
): Promise<Enrolment> {
  const { system } = first;
  const file =
    rosterPath ?? [`marks/${assignment}/roster.csv`, 'marks/roster.csv'].find((each) => existsSync(join(course, each)));
  const table =
    file === undefined ? undefined : await readTable(rosterPath ?? join(course, file), rosterKind(system), file);
  const roster = table && rosterIn(table, system);
  const later =
    system === 'moodle'
      ? renumbered(second?.students ?? [], first.students, roster)
      : { students: second?.students ?? [], notes: [] };
  const [inFirst, inSecond] = [first.students, later.students].map((some) => new Set(some.map(({ id }) => id)));
  const entrants = [
    ...first.students.map((each): Member => ({ ...each, box: inSecond?.has(each.id) ? 'both' : undefined })),
    ...later.students.filter(({ id }) => !inFirst?.has(id)).map((each): Member => ({ ...each, box: 'second' })),
    // Staff name plain folders as they like, so a student is never charged for not matching one.
  ].map((each) => (system === 'folder' ? { ...each, studentId: undefined } : each));
  if (!roster) return { members: entrants, notes: later.notes };

  const matching = matchRoster(entrants, system, roster);
  if (matching.rows.size + matching.doubts.length === 0) {
    const message = `Nobody in the download is in ${file}: it has ids such as ${roster.students[0]?.id}, and the download such as ${entrants[0]?.id}.`;
    if (rosterPath !== undefined) throw new DiagnosticError({ message, fix: rosterAdvice(system) });
    // The course's roster must not stand in the way of grading samples.
    return { members: entrants, notes: [...later.notes, `${message} So it was not used. ${rosterAdvice(system)}`] };
  }
  const present = entrants.map((entrant): Member => {
    const row = matching.rows.get(entrant.id);
    if (!row) return { ...entrant, isOnRoster: false };
    const studentId = entrant.studentId ?? courseIdOf(row, system);
    return {
      ...entrant,
      name: row.name ?? entrant.name,
      email: entrant.email ?? row.keys.email,
      studentId,
      isOnRoster: true,
      attempts: entrant.attempts.map((attempt) =>
        row.isLate && entrant.box !== 'second' ? { ...attempt, flaggedLate: true } : attempt,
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
  return { members: [...present, ...absentees(matching, system, roster, entrants, notes)], roster: file, notes };
}

export function rosterAdvice(system: DownloadSystem): string {
  return {
    blackboard: 'Give the Grade Center download, or a CSV with a column of usernames.',
    canvas: "Give the gradebook that Canvas exports: a download has only Canvas's own ids.",
    moodle: "Give this assignment's grading worksheet: Moodle numbers students afresh for each assignment.",
    gradescope: 'Give a gradebook or a CSV with the student ids or the e-mail addresses that Gradescope has.',
    folder: "Give a gradebook or a CSV with the ids that the students' folders are named for.",
  }[system];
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
function courseIdOf({ keys }: Enrolled, system: DownloadSystem): string | undefined {
  const id = keys.username ?? keys.studentId ?? (system === 'canvas' || system === 'moodle' ? undefined : keys.id);
  return id?.includes('@') ? undefined : id;
}

/** Moodle numbers students afresh in each box, so only a name that the whole class has once can join the two. */
function renumbered(
  second: Entrant[],
  first: Entrant[],
  roster: Roster | undefined,
): { students: Entrant[]; notes: string[] } {
  const everybody = roster?.system === 'moodle' ? roster.students : [];
  const known = new Set([...first, ...everybody].map(({ id }) => id));
  const nameOf = ({ name }: { name?: string }): string => lettersOf(name ?? '');
  const [inClass, inBox] = [grouped(everybody, nameOf), grouped(second, nameOf)];
  const students = second.map((entrant) => {
    const [row, namesake] = inClass.get(nameOf(entrant)) ?? [];
    if (known.has(entrant.id) || !row || namesake || inBox.get(nameOf(entrant))?.length !== 1) return entrant;
    return {
      ...entrant,
      id: safeId(row.id),
      feedbackFolder: entrant.feedbackFolder?.replace(`_${entrant.id}_assign`, `_${row.id}_assign`),
    };
  });
  const apart = students.filter(({ id }) => !known.has(id)).map(({ id, name }) => `${id} (${name})`);
  const cause =
    everybody.length > 0
      ? 'the roster does not have their names exactly once'
      : "that needs the first box's worksheet as --roster";
  const note = `Moodle numbers students afresh in each box. These could not be joined to the first, since ${cause}: ${apart.join(', ')}.`;
  return { students, notes: apart.length > 0 ? [note] : [] };
}
