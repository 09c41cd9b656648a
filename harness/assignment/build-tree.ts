import type { WantedFile } from '../model/assignment.ts';
import type { FileSet } from '../model/text.ts';
import { reportDuplicates } from '../yaml/duplicates.ts';
import type { Folder } from '../yaml/folder.ts';
import type { Report } from '../yaml/mistakes.ts';
import { quote } from '../yaml/suggest.ts';
import type { WrittenAssignment } from './assignment-schema.ts';

/** The files that every program is built among. */
export interface BuildTree {
  files: WantedFile[];
  provided: FileSet;
  /** No mistake hides any of them. */
  complete: boolean;
}

export function readBuildTree(written: WrittenAssignment, folder: Folder, report: Report): BuildTree {
  const wanted = written.files ?? [];
  if (wanted.length === 0 && !written.origin.doubts('files')) {
    report(written.origin.place('files'), 'Nothing would be taken from a student.', 'List their files here.');
  }
  const paths = wanted.map(({ value, place }) => ({ value: value.path, place }));
  reportDuplicates('student file', paths, report);

  const provided = new Map<string, string>();
  let complete = !written.origin.doubts('files', 'provided');
  for (const entry of written.provided ?? []) {
    for (const [source, content] of folder.readMatching(entry)) {
      complete &&= folder.files.includes(source);
      const path = source.replace(/^starter\//, '');
      if (paths.some(({ value }) => value.toLowerCase() === path.toLowerCase())) {
        const message = `${quote(path)} is both taken from the student and provided, so their work would be ignored.`;
        report(entry.place, message, 'Remove it from "provided" or from "files".');
      } else if (provided.has(path) && provided.get(path) !== content) {
        report(entry.place, `Two different files are provided as ${quote(path)}.`, 'Remove one of them.');
      }
      provided.set(path, content);
    }
  }
  return {
    files: wanted.map(({ value }) => ({ ...value, optional: value.optional ?? false })),
    provided: Object.fromEntries(provided),
    complete,
  };
}
