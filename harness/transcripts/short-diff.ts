import { drawText } from '../store/transcripts/escapes.ts';

const shown = { lines: 12, width: 160, beforeDifference: 40 };

/** The start of a unified diff of two transcripts' lines. */
export async function shortDiff(before: string[], after: string[]): Promise<string[]> {
  const { structuredPatch } = await import('diff');
  const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('');
  const patch = structuredPatch('', '', textOf(before), textOf(after), '', '', { context: 2, maxEditLength: 500 });
  const first = firstDifference(before, after);
  const lines = patch?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldLines && oldStart},${oldLines} +${newLines && newStart},${newLines} @@`,
    ...lines,
  ]) ?? [
    `@@ from line ${first + 1}, too much differs to show @@`,
    ...before.slice(first, first + 5).map((line) => `-${line}`),
    ...after.slice(first, first + 5).map((line) => `+${line}`),
  ];
  const column = firstDifference(before[first] ?? '', after[first] ?? '');
  const rest = lines.length - shown.lines;
  const kept = lines.slice(0, shown.lines).map((line) => safe(clipped(line, column)));
  return rest > 0 ? [...kept, `… and ${rest} more ${rest === 1 ? 'line' : 'lines'}`] : kept;
}

function firstDifference(a: ArrayLike<string>, b: ArrayLike<string>): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at;
}

/** A long line is shown around the first difference. */
function clipped(line: string, column: number): string {
  if (line.length <= shown.width) return line;
  const start = column < line.length ? Math.max(1, column - shown.beforeDifference) : 1;
  const end = start + shown.width;
  return `${line[0]}${start > 1 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}

/** A file that was edited by hand may hold anything. */
function safe(line: string): string {
  return line.replace(/[^«»‹›]+/g, drawText);
}
