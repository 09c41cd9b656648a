import { listAssignments } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { folded } from '../lms/gradebooks/keys.ts';
import { marksFor } from '../marks/group-marks.ts';
import { loadMarks } from '../marks/load-marks.ts';
import { loadTermSettings, standingFile, type TermSettings, usableOn } from '../marks/term-settings.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Entry } from '../model/entry.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Arrival } from '../model/policy.ts';
import { chooseAttempt } from '../score/attempts.ts';
import { instantOf, latenessOf } from '../score/lateness.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { untimedAmong } from './arrivals.ts';
import { placesOf } from './report-places.ts';
import { finderAmong, keysOf, type Person, personIn } from './same-student.ts';

/** What the rest of the course means for one assignment. */
export interface Term {
  /** The marks, with the student's standing extension and the late days that earlier assignments left them. */
  marksOf(person: Person, marks: StudentMarks): StudentMarks;
  /** Sentences for staff, about settings that fit nobody in this class. */
  strays(people: Person[]): string[];
}

type Standing = TermSettings['standing'][number];

interface Earlier {
  assignment: Assignment;
  /** Whoever is not found in it handed in nothing. */
  isWhole: boolean;
  find(person: Person): (Person & { attempts: Arrival[]; marks: StudentMarks; isUntimed: boolean }) | undefined;
}

/** `out` is where this assignment's results lie, and `readClass` gives its students. */
export async function openTerm(
  course: string,
  assignment: Assignment,
  out: string | undefined,
  readClass: () => Promise<Person[]>,
): Promise<Term> {
  const settings = loadTermSettings(course);
  const earlier: Earlier[] = [];
  const people =
    assignment.policy.deadline && (settings.lateDays || settings.standing.length > 0) ? await readClass() : [];
  // A standing extension may be under the id that a student had in another assignment.
  if (people.some(({ hasRosterId }) => settings.lateDays || hasRosterId)) {
    for (const each of await inDeadlineOrder(course)) {
      if (each.name === assignment.name) break;
      const [place, rival] = placesOf(course, each.name, out ? { name: assignment.name, out } : undefined);
      earlier.push(await openEarlier(course, each, rival ? undefined : place, people));
    }
  }
  const keysThrough = (person: Person): string[] =>
    [person, ...(person.hasRosterId ? earlier.flatMap(({ find }) => find(person) ?? []) : [])].flatMap(keysOf);
  const spending = earlier.filter(
    ({ assignment: { name, policy } }) => !policy.deadline?.byLms && usableOn(name, 1, settings) > 0,
  );
  return {
    marksOf: (person, marks) =>
      assignment.policy.deadline
        ? withTerm(assignment.name, person, standingOf(keysThrough(person), settings), marks, spending, settings)
        : marks,
    strays(people) {
      const keys = new Set(people.flatMap(keysThrough));
      return settings.standing
        .filter(({ key }) => !keys.has(folded(key)))
        .map(
          ({ key }) =>
            `${standingFile} names ${key}, who is not in this class. Give their id or e-mail address; for Moodle and Brightspace, their address or full name.`,
        );
    },
  };
}

/** Those with one deadline go by name, and those with none come last. */
export async function inDeadlineOrder(course: string): Promise<Assignment[]> {
  const all = await Promise.all((await listAssignments(course)).map((name) => loadAssignment(course, name)));
  const due = ({ policy: { deadline, timeZone } }: Assignment): number =>
    deadline ? +instantOf(deadline.due, timeZone) : Number.MAX_SAFE_INTEGER;
  return all.sort((a, b) => due(a) - due(b));
}

export function standingOf(keys: string[], { standing }: TermSettings): Standing | undefined {
  const [own, other] = standing.filter(({ key }) => keys.includes(folded(key)));
  if (!own || !other) return own;
  throw new DiagnosticError({
    place: { file: standingFile },
    message: `${own.key} and ${other.key} are one student.`,
    fix: 'Keep one.',
  });
}

function withTerm(
  name: string,
  person: Person,
  own: Standing | undefined,
  marks: StudentMarks,
  earlier: Earlier[],
  settings: TermSettings,
): StudentMarks {
  if (!settings.lateDays) return own ? { ...marks, standingDays: own.days } : marks;
  const total = own?.lateDays ?? settings.lateDays.total;
  let before = 0;
  const unknown: string[] = [];
  const asOf = (assignment: string, given: StudentMarks): StudentMarks => ({
    ...given,
    standingDays: own?.days,
    lateDays: { total, before, usable: usableOn(assignment, total - before, settings), unknown },
  });
  for (const { assignment, isWhole, find } of earlier) {
    const found = find(person);
    if (!found && !isWhole) unknown.push(assignment.name);
    if (!found?.attempts.length) continue;
    const then = asOf(assignment.name, found.marks);
    const arrival = found.attempts[chooseAttempt(found.attempts, assignment.policy, then).index] as Arrival;
    const { kind, spent = 0 } = latenessOf(assignment.policy, arrival, then);
    if ((kind === 'flagged' || (kind === 'time-unknown' && found.isUntimed)) && !then.rules.deadline)
      unknown.push(assignment.name);
    before += spent;
  }
  return asOf(name, marks);
}

async function openEarlier(
  course: string,
  assignment: Assignment,
  place: string | undefined,
  present: Person[],
): Promise<Earlier> {
  const reports = place === undefined ? undefined : await ReportFolder.open(place, assignment.name);
  if (!reports?.record) return { assignment, isWhole: false, find: () => undefined };
  const { students, system, withoutResult } = reports.record;
  const marks = loadMarks(course, assignment).students;
  const entries = await entriesIn(reports);
  const untimed = untimedAmong(entries, system);
  const find = finderAmong(
    entries.map((entry) => ({
      ...personIn(system, entry),
      attempts: entry.attempts,
      marks: marksFor(entry, (id) => marks.get(id)),
      isUntimed: untimed.has(entry.id),
    })),
  );
  // A class that shares nobody with this one has other ids, or is of samples.
  return { assignment, isWhole: withoutResult === 0 && entries.length === students.length && present.some(find), find };
}

export async function entriesIn(reports: ReportFolder): Promise<Entry[]> {
  const entries = await Promise.all((reports.record?.students ?? []).map((id) => reports.readEntry(id)));
  return entries.filter((entry) => entry !== undefined);
}
