import type { GradeColumn } from '../gradebooks/columns.ts';
import type { GradebookFormat, Lms } from '../lms.ts';
import { hasHeadings, textAt } from '../tables/read-table.ts';
import { readCanvas } from './download.ts';
import { isGroupName } from './groups.ts';

/** It takes no comments. */
const gradebook: GradebookFormat = {
  recognises(header) {
    const has = (...names: string[]): boolean => names.some((name) => hasHeadings(header, name));
    const hasOwnColumns = has('sisuserid', 'sisloginid') || header.cells.some(({ text }) => /\(\d+\)$/.test(text));
    return has('id') && has('section') && has('student', 'lastname') && hasOwnColumns;
  },
  keyColumns: ({ id, ...others }) => ({ ...others, lms: id }),
  // For the points, and for the posting policy.
  hasOwnRows: true,
  ownLatePolicy:
    'If the course has a late policy in Canvas, Canvas will charge them AGAIN: turn that off, or write "late: lms" under "deadline" and grade again.',
  statusesIn:
    () =>
    ({ name = '' }) => ({ isPreview: /^student, test$/i.test(name) }),
  gradeColumns({ table }) {
    const possible = table.rows.find((row) => hasHeadings(row, 'pointspossible'));
    return table.header.cells.flatMap(({ text: heading }, index): GradeColumn | [] => {
      const [, title = '', id] = /^(.*?)\s*\((\d+)\)$/s.exec(heading) ?? [];
      const max = textAt(possible, index) || undefined;
      return id && !/read only/i.test(max ?? '') ? { index, heading, title, id, max } : [];
    });
  },
};

export const canvas: Lms = {
  id: 'canvas',
  read: readCanvas,
  isGroupName,
  ids: 'internal',
  advice: { roster: "Give the gradebook that Canvas exports: a download has only Canvas's own ids." },
  warningFor: (students) =>
    students.some(({ student, attempts }) => attempts.length > 0 && student?.name)
      ? undefined
      : "This download is anonymous, and Canvas's gradebook has none of its ids, so these grades cannot be exported to it. To fill the gradebook, turn off anonymous grading in Canvas and download again before you mark: `gradecase review` can hide names. Otherwise, export without a gradebook, and type each grade into SpeedGrader, whose address shows the anonymous id.",
  gradebook,
};
