import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { GradeColumn } from '../gradebooks/columns.ts';
import type { GradebookFormat, Lms } from '../lms.ts';
import { columnOf, hasHeadings } from '../tables/read-table.ts';
import { byName } from './by-name.ts';
import { readBrightspace } from './download.ts';
import { groupFolders } from './groups.ts';

/** It takes no comments. */
const gradebook: GradebookFormat = {
  recognises: (header) => hasHeadings(header, 'endoflineindicator') || hasHeadings(header, 'orgdefinedid'),
  keyColumns: ({ username, email }, table) => ({ username, studentId: columnOf(table, ['orgdefinedid']), email }),
  idPrefix: '#',
  gradeColumns: ({ table }) =>
    table.header.cells.flatMap(({ text: heading }, index): GradeColumn | [] => {
      const [, title, details = ''] = /^(.*?)\s+Points Grade\s*(?:<(.*)>)?$/is.exec(heading) ?? [];
      const max = /\bMaxPoints:\s*(\d+(?:[.,]\d+)*)/i.exec(details)?.[1];
      const shownAs = /^(pass\W?fail|select\s?box|formula|calculated)/i.exec(details)?.[1];
      return title ? { index, heading, title, max, shownAs } : [];
    }),
};

export const brightspace: Lms = {
  id: 'brightspace',
  read: readBrightspace,
  // For those who handed in nothing. The others have a number that only the download knows.
  ids: ['username', 'studentId', 'id'],
  byName,
  groupFolders,
  advice: {
    roster:
      "Export Brightspace's grades with Last Name and First Name: its download shares nothing else with them. For groups' work, export their group membership too, and give that file to grade as --roster.",
    groups:
      'Export the grades with their group membership, or add a column called "group", and give that file to grade as --roster.',
  },
  gradebook,
  zipFeedback(reports, assignment) {
    // A group has one folder, and a member's report may hold what is for them alone.
    if (reports.some(({ entry }) => entry.group)) return undefined;
    const zip = new ZipFile();
    for (const { entry, page } of reports) {
      // Brightspace finds the student by the two numbers that begin the folder's name.
      const folder = (entry.feedbackFolder ?? entry.id).replace(/[/\\:]/g, '');
      zip.addBuffer(page, `${folder}/${assignment}-report.html`);
    }
    zip.end();
    return buffer(zip.outputStream);
  },
};
