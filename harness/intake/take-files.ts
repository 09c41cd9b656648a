import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { WantedFile } from '../model/assignment.ts';
import { mebibyte } from '../model/limits.ts';
import type { Submission } from '../model/submission.ts';
import { decodeText } from '../model/text.ts';
import type { UploadEntry } from './upload.ts';

const largestFile = 4 * mebibyte;

/** Takes the wanted files from anywhere in an upload, and nothing else. */
export async function takeFiles(id: string, wanted: WantedFile[], entries: UploadEntry[]): Promise<Submission> {
  const submission: Submission = { id, files: {}, origins: {}, notes: [] };
  for (const file of wanted) {
    for (const [path, found] of candidatesFor(file, entries)) {
      const links = found.filter(({ isLink }) => isLink);
      submission.notes.push(...links.map((link) => `${link.path} is a link, not a file, so it was not taken.`));
      const [first, ...others] = found.filter(({ isLink }) => !isLink);
      if (!first) continue;
      if (others[0]) {
        const refusal = `There is more than one ${posix.basename(path)}: ${first.path} and ${others[0].path}. Hand in only the one that should be graded.`;
        return { ...submission, refusal };
      }
      if (first.size > largestFile) {
        return {
          ...submission,
          refusal: `${first.path} is larger than ${largestFile / mebibyte} MB, the most for one file.`,
        };
      }
      submission.files[path] = decodeText(await first.read());
      submission.origins[path] = first.path;
    }
  }
  return submission;
}

/** The entries that could fill each path in the build tree. */
function candidatesFor({ path, match }: WantedFile, entries: UploadEntry[]): Map<string, UploadEntry[]> {
  const isWanted = picomatch(match ?? posix.basename(path));
  const keepsName = picomatch.scan(path).isGlob;
  const candidates = new Map<string, UploadEntry[]>();
  for (const entry of entries) {
    const name = posix.basename(entry.path);
    if (!isWanted(name)) continue;
    const target = keepsName ? posix.join(picomatch.scan(path).base, name) : path;
    candidates.set(target, [...(candidates.get(target) ?? []), entry]);
  }
  return candidates;
}
