import type { Place } from '../model/diagnostic.ts';
import type { Entry } from '../model/entry.ts';
import type { StudentMarks } from '../model/marks.ts';
import type { Text } from '../model/text.ts';
import { highlight } from '../report/highlight.ts';
import { patched } from '../score/result.ts';
import { boundary, draw } from '../text/draw.ts';
import { isBinary } from '../text/file-text.ts';
import type { FileView, Spot } from './protocol.ts';

export interface StudentFile {
  /** As the assignment names it. */
  path: string;
  /** Where it lay in the upload. Findings and comments name this. */
  ownPath: string;
  text: Text;
  corrected: boolean;
}

// A browser would labour over more than this, and nobody would read it.
const [mostLines, mostCharacters] = [5000, 500_000];

/** The files as they were graded, so that findings fall on the right lines. */
export function filesOf({ submission }: Entry, marks: StudentMarks): StudentFile[] {
  if (!submission) return [];
  const { files, origins } = patched(submission, marks);
  return Object.entries(files).map(([path, text]) => ({
    ...{ path, text, ownPath: origins[path] ?? path },
    corrected: text !== submission.files[path],
  }));
}

/** Findings' paths are drawn, and staff may write either path of a file. */
export function spotOf(files: StudentFile[], { file: name, line }: Partial<Place> = {}): Spot {
  if (name === undefined) return {};
  const own = files.findIndex(({ ownPath }) => name === ownPath || name === draw(ownPath));
  const file = own >= 0 ? own : files.findIndex(({ path }) => name === path);
  return file < 0 ? {} : { file, line };
}

export function fileViewOf({ path, ownPath, text, corrected }: StudentFile): FileView {
  const name = draw(ownPath);
  if (isBinary(text)) return { name, lines: [], note: 'This file is not plain text, so it is not shown.' };
  const lines = highlight(path, text.slice(0, boundary(text, mostCharacters)));
  const notes = [
    corrected && 'This is the copy that staff corrected, which is what was graded.',
    (lines.length > mostLines || text.length > mostCharacters) &&
      'This file is very long, and only its start is shown.',
  ];
  return { name, lines: lines.slice(0, mostLines), note: notes.filter(Boolean).join(' ') || undefined };
}
