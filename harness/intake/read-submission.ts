import { realpath, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { WantedFile } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Submission } from '../model/submission.ts';
import { fileEntry, listFolder } from './folder.ts';
import { readUpload } from './read-upload.ts';
import type { UploadEntry } from './upload.ts';

/** Reads one student's folder, archive or single source file. */
export async function readSubmission(id: string, wanted: WantedFile[], path: string): Promise<Submission> {
  const given = await fileOrFolder(path);
  return readUpload(id, wanted, given === 'folder' ? await listFolder(path) : [given], 'folder');
}

/** What a path on the command line is. Whoever typed it chose it, so a link there is followed. */
export async function fileOrFolder(path: string): Promise<UploadEntry | 'folder'> {
  const stats = await stat(path).catch((error) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
  });
  if (stats?.isDirectory()) return 'folder';
  if (stats?.isFile()) return fileEntry(await realpath(path, 'buffer'), basename(path));
  throw new DiagnosticError({ message: `There is no file or folder at ${path}.`, fix: 'Check how the path is spelt.' });
}
