import { plainGradebook } from '../folder/index.ts';
import type { GradebookFormat } from '../lms.ts';
import { columnOf, headingsIn, textAt } from '../tables/read-table.ts';
import { arrivalsIn } from './arrivals.ts';
import { translatedGradeColumn } from './columns.ts';
import { statusesIn } from './status.ts';

/** A participant is `Participant 123`, or `Teilnehmer/in123`. Translated columns are known by their places. */
export const worksheet: GradebookFormat = {
  recognises: (header, rows) =>
    rows.some((row) => /^participant/i.test(textAt(row, headingsIn(header).indexOf('identifier')))),
  recognisesTranslated: ({ cells }, rows) =>
    cells.length > 4 && rows.filter((row) => /^\p{L}\D*\d+$/u.test(textAt(row, 0))).length * 2 > rows.length,
  keyColumns: ({ id: _, ...others }, table) => ({ ...others, lms: columnOf(table, ['identifier']) ?? 0 }),
  nameColumn: ({ headings }) => (headings.includes('identifier') ? undefined : 1),
  numberIn: (cell) => /^\D*?(\d+)$/.exec(cell)?.[1] ?? cell,
  statusesIn,
  arrivalsIn,
  gradeColumns(roster) {
    const grade = translatedGradeColumn(roster.table);
    return plainGradebook.gradeColumns(roster).map((column) => {
      // In every language, the maximum follows the grade.
      const max = textAt(roster.students[0]?.row, columnOf(roster.table, ['maximumgrade']) ?? column.index + 1);
      const shownAs = roster.table.headings.includes('scale') ? 'a scale' : undefined;
      const title = column.index === grade ? 'Grade' : column.title;
      return { ...column, title, max: /^\d[\d., ]*$/.test(max) ? max : undefined, shownAs };
    });
  },
  usualTitles: ['grade'],
  feedbackColumn: plainGradebook.feedbackColumn,
  aboveMaximum: (most) =>
    `Moodle will SKIP these grades, which are above its maximum of ${most}. Add --cap, or raise the maximum in Moodle and add --no-scale`,
};
