import { posix } from 'node:path';
import { diffArrays } from 'diff';
import { digestOf } from '../model/digest.ts';
import type { Entry } from '../model/entry.ts';
import type { StaffComment, StudentMarks } from '../model/marks.ts';
import { isStale, replacedWork, type Work } from './replaced-work.ts';

// Beyond this the file was written afresh, and comparing would take long.
const maxEditLength = 2000;

/** The comments, each at the place that its line has in the present upload, or else `unplaced`. */
export function placedComments(entry: Entry | undefined, { comments, patch }: StudentMarks): StaffComment[] {
  if (!entry?.submission || comments.length === 0) return comments;
  const { submission, formerPaths = {} } = entry;
  const digest = digestOf(submission.files);
  // Markers comment on the corrected copy, where there is one.
  const asShown = ({ files, origins }: Work): Work => ({
    origins,
    files: patch && digestOf(files).startsWith(patch.digest ?? '') ? { ...files, ...patch.files } : files,
  });
  const now = asShown(submission);
  const pathIn = ({ files, origins }: Work, file: string): string | undefined => {
    const paths = Object.keys(files);
    return (
      paths.find((path) => origins[path] === file) ?? paths.find((path) => [file, formerPaths[file]].includes(path))
    );
  };
  return comments.map((comment) => {
    const { file, line } = comment;
    if (file === undefined || comment.unplaced) return comment;
    if (!isStale(comment, digest)) {
      // The same files may have come again, in another folder.
      const path = Object.hasOwn(formerPaths, file) ? pathIn(now, file) : undefined;
      return path === undefined || path === file ? comment : { ...comment, file: now.origins[path] ?? path };
    }
    const kept = replacedWork(entry, comment.digest ?? '');
    const then = kept && asShown(kept);
    const from = then && pathIn(then, file);
    const to = from === undefined ? pathIn(now, file) : successorOf(from, Object.keys(now.files));
    if (to === undefined) return { ...comment, unplaced: true };
    const moved = { ...comment, file: now.origins[to] ?? to };
    if (line === undefined) return moved;
    const found = from === undefined ? undefined : followLine(then?.files[from] ?? '', now.files[to] ?? '', line);
    return found === undefined ? { ...comment, unplaced: true } : { ...moved, line: found };
  });
}

/** The same path, or else the only file of that name. */
export function successorOf(path: string, paths: string[]): string | undefined {
  if (paths.includes(path)) return path;
  const namesakes = paths.filter((each) => posix.basename(each) === posix.basename(path));
  return namesakes.length === 1 ? namesakes[0] : undefined;
}

/** Where a line is now, counting from 1. One that changed in more than its spacing is gone: it may have been mended. */
export function followLine(before: string, after: string, line: number): number | undefined {
  const linesOf = (text: string): string[] => text.split('\n').map((each) => each.replace(/\s+/g, ''));
  const [old, now] = [linesOf(before), linesOf(after)];
  const text = old[line - 1];
  if (text === undefined) return undefined;
  // A diff takes a function that was moved for one that was removed.
  const isOnceIn = (lines: string[]): boolean => lines.filter((each) => each === text).length === 1;
  if (/[\p{L}\d]/u.test(text) && isOnceIn(old) && isOnceIn(now)) return now.indexOf(text) + 1;
  let [passed, reached] = [0, 0];
  for (const { added, removed, value } of diffArrays(old, now, { maxEditLength }) ?? []) {
    if (!added && line <= passed + value.length) return removed ? undefined : reached + line - passed;
    if (!added) passed += value.length;
    if (!removed) reached += value.length;
  }
  return undefined;
}
