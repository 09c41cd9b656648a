import { readFileSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Rescored, SavedClass } from '../class/saved-class.ts';
import { lmsCalled } from '../lms/systems.ts';

/** Gathers these students' reports, which are filtered already, and gives the path of the folder or the LMS's zip. */
export async function writeFeedback(
  { reports, record, assignment }: SavedClass,
  students: Rescored[],
  folder: string,
): Promise<string> {
  const reportOf = (id: string): string => join(reports.path, 'students', id, 'report.html');
  const { zipFeedback } = lmsCalled(record.system);
  const zipPath = join(folder, 'feedback.zip');
  const zip = await zipFeedback?.(
    students.map(({ entry }) => ({ entry, page: readFileSync(reportOf(entry.id)) })),
    assignment.name,
  );
  if (zip) {
    await writeFileAtomic(zipPath, zip);
    return zipPath;
  }
  if (zipFeedback) await rm(zipPath, { force: true });
  const pages = join(folder, 'feedback');
  await mkdir(pages, { recursive: true });
  // A page from an earlier export would disagree with this gradebook.
  for (const id of record.students) await rm(join(pages, `${id}.html`), { force: true });
  for (const { entry } of students) await copyFile(reportOf(entry.id), join(pages, `${entry.id}.html`));
  return pages;
}
