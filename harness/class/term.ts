import { join } from 'node:path';
import { listAssignments } from '../assignment/course.ts';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { folded } from '../lms/gradebooks/keys.ts';
import { lmsCalled } from '../lms/systems.ts';
import { loadMarks } from '../marks/load-marks.ts';
import { loadTermSettings, standingFile, type TermSettings, usableOn } from '../marks/term-settings.ts';
import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import { noMarks, type StudentMarks } from '../model/marks.ts';
import type { Arrival } from '../model/policy.ts';
import { chooseAttempt } from '../score/attempts.ts';
import { instantOf, latenessOf } from '../score/lateness.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { finderAmong, keysOf, type Person } from './same-student.ts';

/** What the rest of the course means for one assignment. */
export interface Term {
  /** The marks, with the student's standing extension and the late days that earlier assignments left them. */
  marksOf(person: Person, marks: StudentMarks): StudentMarks;
  /** Sentences for staff, about settings that fit nobody in this class. */
  strays(people: Person[]): string[];
}

interface Earlier {
  assignment: Assignment;
  /** Everybody in it has a result. */
  isWhole: boolean;
  /** Its times come with the gradebook, perhaps only at export. */
  awaitsTimes: boolean;
  find(person: Person): { attempts: Arrival[]; marks: StudentMarks } | undefined;
}

export async function openTerm(course: string, assignment: Assignment): Promise<Term> {
  const settings = loadTermSettings(course);
  const earlier: Earlier[] = [];
  if (settings.lateDays && assignment.policy.deadline) {
    for (const each of await inDeadlineOrder(course)) {
      if (each.name === assignment.name) break;
      if (!each.policy.deadline?.byLms && usableOn(each.name, 1, settings) > 0)
        earlier.push(await openEarlier(course, each));
    }
  }
  return {
    marksOf: (person, marks) =>
      assignment.policy.deadline ? withTerm(assignment.name, person, marks, earlier, settings) : marks,
    strays(people) {
      const keys = new Set(people.flatMap(keysOf));
      return settings.standing
        .filter(({ key }) => !keys.has(folded(key)))
        .map(
          ({ key }) =>
            `${standingFile} names ${key}, who is not in this class. Give their id or e-mail address; for Moodle, their address or full name.`,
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

export function standingOf(person: Person, { standing }: TermSettings): TermSettings['standing'][number] | undefined {
  const keys = keysOf(person);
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
  marks: StudentMarks,
  earlier: Earlier[],
  settings: TermSettings,
): StudentMarks {
  const own = standingOf(person, settings);
  if (!settings.lateDays) return own ? { ...marks, standingDays: own.days } : marks;
  const total = own?.lateDays ?? settings.lateDays.total;
  let before = 0;
  const unknown: string[] = [];
  const asOf = (assignment: string, given: StudentMarks): StudentMarks => ({
    ...given,
    standingDays: own?.days,
    lateDays: { total, before, usable: usableOn(assignment, total - before, settings), unknown },
  });
  for (const { assignment, isWhole, awaitsTimes, find } of earlier) {
    const found = find(person);
    if (!found && !isWhole) unknown.push(assignment.name);
    if (!found?.attempts.length) continue;
    const then = asOf(assignment.name, found.marks);
    const arrival = found.attempts[chooseAttempt(found.attempts, assignment.policy, then).index] as Arrival;
    const { kind, spent = 0 } = latenessOf(assignment.policy, arrival, then);
    if ((kind === 'flagged' || (kind === 'time-unknown' && awaitsTimes)) && !then.rules.deadline)
      unknown.push(assignment.name);
    before += spent;
  }
  return asOf(name, marks);
}

async function openEarlier(course: string, assignment: Assignment): Promise<Earlier> {
  const reports = await ReportFolder.open(join(course, 'reports', assignment.name), assignment.name);
  const { students = [], system = '', withoutResult } = reports.record ?? {};
  const marks = loadMarks(course, assignment);
  const people = [];
  for (const id of students) {
    const entry = await reports.readEntry(id);
    if (entry)
      people.push({
        id,
        system,
        student: entry.student,
        attempts: entry.attempts,
        marks: marks.students.get(id) ?? noMarks,
      });
  }
  return {
    assignment,
    isWhole: withoutResult === 0 && people.length === students.length,
    awaitsTimes: lmsCalled(system).gradebook?.arrivalsIn !== undefined,
    find: finderAmong(people),
  };
}
