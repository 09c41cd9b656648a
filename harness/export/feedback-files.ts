import { copyFile, mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import writeFileAtomic from 'write-file-atomic';
import { ZipFile } from 'yazl';
import type { Rescored, SavedClass } from '../grading/class/saved-class.ts';
import { safeId } from '../lms/downloads/entrants.ts';

/** Gathers these students' reports, which are filtered already, and gives the path of the folder or Moodle's zip. */
export async function writeFeedback(
  { reports, record, assignment }: SavedClass,
  students: Rescored[],
  folder: string,
): Promise<string> {
  const reportOf = (id: string): string => join(reports.path, 'students', id, 'report.html');
  if (record.system === 'moodle') {
    const zip = new ZipFile();
    for (const { entry } of students) {
      // Moodle finds the student by the number after the first underscore, and takes the name before it on trust.
      const name = safeId(entry.student?.name ?? 'Participant').replace(/[_:]/g, ' ');
      const own =
        entry.feedbackFolder?.match(/^[^_/\\:]*_\d+_[^/\\]*$/)?.[0] ?? `${name}_${entry.id}_assignsubmission_file_`;
      zip.addBuffer(await readFile(reportOf(entry.id)), `${own}/${assignment.name}-report.html`);
    }
    zip.end();
    await writeFileAtomic(join(folder, 'feedback.zip'), await buffer(zip.outputStream));
    return join(folder, 'feedback.zip');
  }
  const pages = join(folder, 'feedback');
  await mkdir(pages, { recursive: true });
  // A page from an earlier export would disagree with this gradebook.
  for (const id of record.students) await rm(join(pages, `${id}.html`), { force: true });
  for (const { entry } of students) await copyFile(reportOf(entry.id), join(pages, `${entry.id}.html`));
  return pages;
}
