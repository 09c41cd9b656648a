import type { WantedFile } from '../model/assignment.ts';
import type { Submission } from '../model/submission.ts';
import { listFolder } from './folder.ts';
import { takeFiles } from './take-files.ts';

/** Reads one student's folder. */
export async function readSubmission(id: string, wanted: WantedFile[], path: string): Promise<Submission> {
  return takeFiles(id, wanted, await listFolder(path));
}
