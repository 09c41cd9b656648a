import { draftDoubt } from '../class/accidents.ts';
import { isUnchecked, type Reported, untimedAmong } from '../class/arrivals.ts';
import type { Rescored, SavedClass } from '../class/saved-class.ts';
import type { Matching } from '../lms/gradebooks/match.ts';
import type { Roster } from '../lms/gradebooks/roster.ts';
import { lmsCalled } from '../lms/systems.ts';
import { noMarks } from '../model/marks.ts';
import { inParallel } from '../sandbox/in-parallel.ts';
import { latenessOf } from '../score/lateness.ts';

/** Scores again, with the times and the drafts that the gradebook shows. */
export function withGradebookTimes(saved: SavedClass, students: Rescored[], { rows }: Matching): Promise<Rescored[]> {
  const marks = saved.readMarks();
  return inParallel(students, 8, async (student) => {
    const arrival = arrivalIn(saved, rows, student);
    return arrival ? saved.student(student.entry.id, marks, arrival) : student;
  });
}

/** Another system's download has times of its own, and the gradebook's are of something else. */
function arrivalIn({ record }: SavedClass, rows: Matching['rows'], { entry }: Rescored): Reported | undefined {
  const applies = lmsCalled(record.system).gradebook?.arrivalsIn && entry.attempts[entry.counted]?.box !== 'second';
  const row = applies ? rows.get(entry.id) : undefined;
  return row && { ...row.arrival, ...(row.isDraft && { doubt: draftDoubt }) };
}

/** Those whose lateness the files cannot tell: who, what is wrong, and the fix. */
export function unsettledLateness(
  saved: SavedClass,
  students: Rescored[],
  { rows }: Matching,
): [Rescored[], string, string][] {
  const { name, policy } = saved.assignment;
  const marks = saved.readMarks();
  const unsure = students.filter(({ result }) =>
    result.rules.some(({ id, verdict }) => id === 'deadline' && verdict === 'unsure'),
  );
  const unreadTime = ({ entry }: Rescored): string | undefined => entry.attempts[entry.counted]?.unreadTime;
  const unread = unsure.filter(unreadTime);
  const changed = students.filter((student) => {
    const own = marks.students.get(student.entry.id) ?? noMarks;
    const [graded, now] = [student.entry.attempts[student.entry.counted], arrivalIn(saved, rows, student)];
    if (!graded?.at || !now?.at || now.at <= graded.at || own.rules.deadline) return false;
    const [before, after] = [graded.at, now.at].map((at) => latenessOf(policy, { ...graded, at }, own));
    return before?.kind === 'known' && after?.kind === 'known' && before.days !== after.days;
  });
  const { system } = saved.record;
  const untimed = untimedAmong(
    students.map(({ entry }) => entry),
    system,
  );
  const giveTime = `Write the time, as in "handedIn: 2027-03-15 09:30", in marks/${name}/students/<id>.yaml.`;
  const unchecked = students.filter((student) => untimed.has(student.entry.id) && isUnchecked(student.result));
  const giveWorksheet =
    lmsCalled(system).gradebook?.arrivalsIn && unchecked.some(({ entry }) => entry.attempts[0]?.box !== 'second')
      ? `Give the grading worksheet, with its "Last modified (submission)", to export or as grade's --roster. Or settle each student. `
      : '';
  const waive = `To charge one student nothing, waive the rule "deadline" in "gradecase review ${name}".`;
  return [
    [
      unchecked,
      'There is a deadline, and no time of handing in',
      `${giveWorksheet}${giveTime} ${waive}\nTo charge nobody, write "late: lms" under "deadline" in the assignment and grade again.`,
    ],
    [
      unsure.filter((student) => !unreadTime(student)),
      'The LMS calls the work late, and gives no time,',
      `${giveTime} ${waive}\nIf the LMS applies its own late policy, write "late: lms" under "deadline" in the assignment and grade again, so that nobody is charged twice.`,
    ],
    [
      unread,
      `The time of handing in, such as "${unread[0] && unreadTime(unread[0])}", is not plainly one date and time`,
      `Use the LMS's file as it was downloaded, or download it in English. Or settle each student. ${giveTime}`,
    ],
    [
      changed,
      'The gradebook shows work handed in later than that which was graded',
      `Download the work again, and grade it with this gradebook as --roster. Or keep the graded work. ${giveTime}`,
    ],
  ];
}

export function latenessNotes({ record }: SavedClass, students: Rescored[], { format }: Roster): string[] {
  const idsOf = (some: Rescored[]): string => some.map(({ entry }) => entry.id).join(', ');
  const charged = students.filter(({ result }) =>
    result.adjustments.some(({ id, points }) => id === 'late' && points < 0),
  );
  const untimed = students.filter((student) => isUnchecked(student.result) && !student.entry.submission?.commit);
  return [
    ...(format.ownLatePolicy && charged.length > 0
      ? [`Charged for lateness: ${idsOf(charged)}. ${format.ownLatePolicy}`]
      : []),
    ...(lmsCalled(record.system).hasFreeIds && untimed.length > 0
      ? ['A plain folder has no times, so work without a "handedIn" in its marks was NOT checked for lateness.']
      : []),
  ];
}
