import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { GradeColumn } from '../gradebooks/columns.ts';
import type { GradebookFormat, Lms } from '../lms.ts';
import { columnOf, hasHeadings } from '../tables/read-table.ts';
import { byName } from './by-name.ts';
import { readBrightspace } from './download.ts';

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
  advice: {
    roster: "Export Brightspace's grades with Last Name and First Name: its download shares nothing else with them.",
  },
  gradebook,
  zipFeedback(reports, assignment) {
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
