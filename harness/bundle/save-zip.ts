import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import writeAtomically from 'write-file-atomic';
import { ZipFile } from 'yazl';
import { DiagnosticError } from '../model/diagnostic.ts';
import { statOf } from '../yaml/folder.ts';
import type { PackedFiles } from './packed-files.ts';

/** A zip ends with its comment, by which we know our own. */
const comment = 'An autograder for Gradescope, written by gradecase.';

export async function saveZip(out: string, files: PackedFiles): Promise<void> {
  const isOurs = () => statOf(out)?.isFile() && readFileSync(out, 'latin1').endsWith(comment);
  if (!/\.zip$/i.test(out) || (existsSync(out) && !isOurs())) {
    throw new DiagnosticError({
      message: existsSync(out) ? `${out} is there already, and is not an earlier autograder.` : `${out} is not a .zip.`,
      fix: 'Give --out a new name, such as autograder.zip.',
    });
  }
  const zip = new ZipFile();
  for (const [path, { content, executable }] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), path, { mode: executable ? 0o100755 : 0o100644 });
  }
  zip.end({ comment, forceZip64Format: false });
  await mkdir(dirname(out), { recursive: true });
  // It holds the hidden cases.
  await writeAtomically(out, await buffer(zip.outputStream), { mode: 0o600 });
}
