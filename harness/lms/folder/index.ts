import { keyKinds } from '../gradebooks/keys.ts';
import type { GradebookFormat, Lms } from '../lms.ts';
import { columnOf, textAt } from '../tables/read-table.ts';
import { readFolders } from './download.ts';
import { groupFolders } from './groups.ts';

/** Any CSV with a column of ids. */
export const plainGradebook: GradebookFormat = {
  recognises: () => true,
  keyColumns: (usual) => usual,
  gradeColumns: ({ table, students }) =>
    table.header.cells.flatMap(({ text: heading }, index) => {
      const holdsIds = students.every(({ row, keys }) => Object.values(keys).includes(textAt(row, index)));
      return !heading || holdsIds ? [] : { index, heading, title: heading };
    }),
  usualTitles: ['grade', 'score', 'points', 'mark'],
  feedbackColumn: (table) => columnOf(table, ['feedbackcomments', 'feedback']),
  isPlain: true,
};

export const folder: Lms = {
  id: 'folder',
  description: 'A folder of submissions',
  read: readFolders,
  ids: keyKinds,
  hasFreeIds: true,
  isUnpacked: true,
  groupFolders,
  advice: {
    roster:
      "Give a gradebook or a CSV with the ids that the students' folders are named for. If they are named for groups, or with a prefix, give it to grade as --roster.",
  },
};
