import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Entrant } from '../../model/download.ts';
import { grouped } from '../../model/grouped.ts';
import { safeId } from '../downloads/entrants.ts';
import { lettersOf } from '../gradebooks/keys.ts';
import type { Roster } from '../gradebooks/roster.ts';
import type { Lms } from '../lms.ts';
import { readMoodle } from './download.ts';
import { groupFolders } from './groups.ts';
import { worksheet } from './worksheet.ts';

export const moodle: Lms = {
  id: 'moodle',
  read: readMoodle,
  ids: 'internal',
  hasPassingIds: true,
  advice: {
    roster: "Give this assignment's grading worksheet: Moodle numbers students afresh for each assignment.",
    groups: 'Download the worksheet again, with all participants, and give it to grade as --roster.',
  },
  gradebook: worksheet,
  joinBoxes: renumbered,
  groupFolders,
  zipFeedback(reports, assignment) {
    const zip = new ZipFile();
    for (const { entry, page } of reports) {
      // Moodle finds the student by the number after the first underscore, and takes the name before it on trust.
      const name = safeId(entry.student?.name ?? 'Participant').replace(/[_:]/g, ' ');
      const own = entry.feedbackFolder?.match(/^[^_/\\:]*_\d+_[^/\\]*$/)?.[0];
      zip.addBuffer(page, `${own ?? `${name}_${entry.id}_assignsubmission_file_`}/${assignment}-report.html`);
    }
    zip.end();
    return buffer(zip.outputStream);
  },
};

/** Moodle numbers students afresh in each box, so only a name that the whole class has once can join the two. */
function renumbered(second: Entrant[], first: Entrant[], roster?: Roster): { students: Entrant[]; notes: string[] } {
  const everybody = roster?.format === worksheet ? roster.students : [];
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
