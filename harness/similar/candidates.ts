import { realpath } from 'node:fs/promises';
import { type ClassOptions, openClassList } from '../class/class-list.ts';
import { existingPath } from '../grading/open-course.ts';
import { openDownload } from '../lms/downloads/open-download.ts';

import type { Assignment } from '../model/assignment.ts';
import { DiagnosticError } from '../model/diagnostic.ts';
import type { Attempt, Download } from '../model/download.ts';
import type { Author } from '../model/similarity.ts';
import type { Submission } from '../model/submission.ts';

export interface Candidate {
  author: Author;
  /** Where work may be a group's: its members all have the same one, and the same files. */
  groupKey?: string;
  read(): Promise<Submission>;
}

export interface Candidates {
  /** This year's come first. */
  candidates: Candidate[];
  notes: string[];
  close(): Promise<void>;
}

/** This year's attempts that count, and the last attempts of earlier years, to which this year's marks do not apply. */
export async function openCandidates(
  course: string,
  assignment: Assignment,
  path: string,
  out: string,
  options: ClassOptions & { earlier?: string[] },
): Promise<Candidates> {
  const years = await earlierYears(options.earlier ?? [], path);
  const skip = [out, ...years.map(({ found }) => found)];
  const list = await openClassList(course, assignment, path, skip, options);
  const downloads: Download[] = [];
  const close = async (): Promise<void> => void (await Promise.all([list, ...downloads].map((each) => each.close())));
  const notes = [...list.notes];
  const candidates = list.students.flatMap(({ entry: { id, student, group }, read }): Candidate[] => {
    const groupKey = group?.name;
    return read ? [{ author: { id, name: student?.name }, groupKey, read }] : [];
  });
  try {
    for (const { given: earlier, found } of years) {
      const download = await openDownload(found, { wanted: assignment.files, skip: [...skip, ...list.paths] });
      downloads.push(download);
      if (download.students.length === 0) {
        throw new DiagnosticError({ message: `${earlier} holds no submissions.`, fix: `Give --earlier ${aYear}.` });
      }
      notes.push(...download.notes.map((note) => `${earlier}: ${note}`));
      for (const { id, name, group, attempts } of download.students) {
        const { read } = attempts.at(-1) as Attempt;
        const groupKey = group && `${group.name} in ${earlier}`;
        candidates.push({ author: { id, name, earlier }, groupKey, read });
      }
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { candidates, notes, close };
}

const aYear = "an earlier year's download, or a folder with a folder or a zip for each student";

async function earlierYears(folders: string[], path: string): Promise<{ given: string; found: string }[]> {
  const current = await realpath(path).catch(() => undefined);
  const years = new Map<string, { given: string; found: string }>();
  for (const given of folders) {
    const found = await existingPath(given, `--earlier ${aYear}`);
    const real = await realpath(found);
    if (real === current) {
      throw new DiagnosticError({
        message: `${given} is this year's class, so everybody would match themselves.`,
        fix: `Give --earlier ${aYear}.`,
      });
    }
    if (!years.has(real)) years.set(real, { given, found });
  }
  return [...years.values()];
}
