import type { GradeColumn } from '../gradebooks/columns.ts';
import type { GradebookFormat, Lms } from '../lms.ts';
import { hasHeadings } from '../tables/read-table.ts';
import { readBlackboard } from './download.ts';
import { parseBlackboardName } from './names.ts';

const gradebook: GradebookFormat = {
  recognises: (header) =>
    header.cells.some(({ text }) => /\]\s*\|\s*\d+$/.test(text)) || hasHeadings(header, 'username', 'lastaccess'),
  // Where headings are translated, the username is known by its place.
  keyColumns: ({ username = 2, studentId, email }) => ({ username, studentId, email }),
  gradeColumns: ({ table }) =>
    table.header.cells.flatMap(({ text: heading }, index): GradeColumn | [] => {
      const [, title = '', details = '', id] = /^(.*?)\s*(?:\[([^[\]]*)\])?\s*\|\s*(\d+)$/s.exec(heading) ?? [];
      const max = /\d([\d., ]*\d)?/.exec(details)?.[0];
      const shownAs = /\d (percentage|letter|text|complete\/incomplete)\]/i.exec(heading)?.[1];
      return id && !/: up to /i.test(details) ? { index, heading, title, id, max, shownAs } : [];
    }),
  // Comments belong to the column of grades before them.
  feedbackColumn({ header, headings }, grade) {
    const column = headings.findIndex((each, index) => index > grade.index && /^feedbackto(learner|user)$/.test(each));
    const isAnothers = header.cells.slice(grade.index + 1, column).some(({ text }) => text.includes('|'));
    return column < 0 || isAnothers ? undefined : column;
  },
};

export const blackboard: Lms = {
  id: 'blackboard',
  read: readBlackboard,
  // Every name begins with the assignment's title, which may begin with a dot.
  ownsName: (name) => !name.startsWith('._') && parseBlackboardName(name) !== undefined,
  ids: ['username', 'id', 'email'],
  advice: { roster: 'Give the Grade Center download, or a CSV with a column of usernames.' },
  gradebook,
};
