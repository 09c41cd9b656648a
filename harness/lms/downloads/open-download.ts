import { join, resolve } from 'node:path';
import { listSubfolders } from '../../intake/folder.ts';
import { readSubmission } from '../../intake/read-submission.ts';
import type { WantedFile } from '../../model/assignment.ts';
import type { Download } from '../../model/download.ts';

export interface DownloadOptions {
  wanted: WantedFile[];
  /** Absolute paths to leave out, such as the reports folder. */
  skip?: string[];
}

/** Opens a folder that has a folder for each student. */
export async function openDownload(path: string, { wanted, skip = [] }: DownloadOptions): Promise<Download> {
  const ids = (await listSubfolders(path)).filter((id) => !skip.includes(resolve(path, id)));
  const students = ids.map((id) => ({
    id,
    studentId: id,
    attempts: [{ read: async () => ({ ...(await readSubmission(id, wanted, join(path, id))), studentId: id }) }],
  }));
  return { system: 'folder', students, notes: [], close: async () => {} };
}
