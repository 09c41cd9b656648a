import type { RepairKind } from '../model/repair.ts';
import type { Finding } from '../model/rule.ts';
import type { Submission } from '../model/submission.ts';
import type { FileSet, Text } from '../model/text.ts';
import { draw } from '../text/draw.ts';
import type { BuildTree, TreeFile } from './build-tree.ts';

/** A build that failed. */
export interface Failure {
  log: Text;
  /** With the repairs so far. */
  tree: BuildTree;
  sources: string[];
  submission: Submission;
  /** Our own versions of the student's files: the solution's, or the starter's. */
  models: FileSet;
}

/** One step of a repair. Every line of the student's keeps its number. */
export interface Mend {
  kind: RepairKind;
  files: BuildTree;
  findings: Finding[];
  /** Names that it lets the student declare. */
  declares?: string[];
  /** Lines that it adds, by path, for rules to read. */
  adds?: FileSet;
}

/** Puts `text` in place of a part of a file. */
export interface Edit {
  start: number;
  end: number;
  text?: string;
}

const mostDiffLines = 12;

/** The line endings in each edited part stay. `edits` are in order. */
export function edited(kind: RepairKind, path: string, file: TreeFile, edits: Edit[], sentence: string): Mend {
  const content = edits.reduceRight(
    (all, { start, end, text = '' }) =>
      all.slice(0, start) + text + all.slice(start, end).replace(/[^\r\n]/g, '') + all.slice(end),
    file.content,
  );
  const [before, after] = [linesOf(file.content), linesOf(content)];
  const changed = [...before.keys()].filter((index) => before[index] !== after[index]);
  const diff = changed.flatMap((index) => [
    diffLine('-', index + 1, before[index]),
    ...(after[index]?.trim() ? [diffLine('+', index + 1, after[index])] : []),
  ]);
  return {
    kind,
    files: { [path]: { ...file, content } },
    findings: [change(file, (changed[0] ?? 0) + 1, sentence, diff)],
  };
}

export function change({ origin = '' }: TreeFile, line: number, sentence: string, diff: string[]): Finding {
  const rest = diff.length - mostDiffLines;
  return {
    place: { file: draw(origin), line },
    sentence: draw(sentence, 400),
    diff: rest > 1 ? [...diff.slice(0, mostDiffLines), `  and ${rest} more lines`] : diff,
  };
}

export function diffLine(sign: '-' | '+', line: number | undefined, text = ''): string {
  const shown = text
    .replace(/^\ufeff/, '')
    .replaceAll('\t', '    ')
    .trimEnd();
  return `${sign} ${String(line ?? '').padStart(4)} | ${draw(shown, 120)}`;
}

export function linesOf(content: Text): string[] {
  return content.split(/\r\n?|\n/);
}

/** Several mends of one kind, each in a file of its own, that are tried together. */
export function together(mends: Mend[]): Mend[] {
  const files = Object.assign({}, ...mends.map(({ files }) => files));
  return mends.slice(0, 1).map(({ kind }) => ({ kind, files, findings: mends.flatMap(({ findings }) => findings) }));
}
