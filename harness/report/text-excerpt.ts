import type { ChalkInstance } from 'chalk';
import stringWidth from 'string-width';
import { count } from '../compare/words.ts';
import type { Excerpt, Line, Row, Span } from '../model/explanation.ts';
import { pad, paintFor, type Screen, widest, wrap } from './layout.ts';
import { captionOf, inputLabelOf, legendOf } from './wording.ts';

type SideName = keyof Row;

const titles: Record<SideName, string> = { expected: 'Expected', actual: 'Yours' };
const indent = '  ';
const gutter = '  │ ';
const graphemes = new Intl.Segmenter();

/** The conversation, then the two sides: next to each other where they fit, otherwise one above the other. */
export function excerptLines(excerpt: Excerpt, { colour, width }: Screen): string[] {
  const paint = paintFor(colour);
  const { folded, foldedInput, lead, rows } = excerpt;
  const inner = width - indent.length;
  const earlier = foldedInput.map((text) =>
    (/^… \d+ more lines? …$/.test(text) ? text : `«${text}»`).replaceAll(' ', '\xa0'),
  );
  const body = [
    ...(earlier.length > 0
      ? wrap(`${inputLabelOf(excerpt)}: ${earlier.join(' ')}`, inner).map((line) =>
          paint.dim(line.replaceAll('\xa0', ' ')),
        )
      : []),
    ...(folded > 0 ? wrap(paint.dim(`(${count(folded, 'earlier line')} not shown)`), inner) : []),
    ...lead.flatMap((line) => lineOf(line, 'actual', inner, paint)),
  ];
  if (rows.length > 0)
    body.push(...(body.length > 0 ? [''] : []), ...(sideBySide(rows, inner, paint) ?? stacked(rows, inner, paint)));
  const hasMarks = rows.some((row) =>
    [...(row.expected ?? []), ...(row.actual ?? [])].some(({ kind }) => kind === 'marked'),
  );
  const legend = [...(hasMarks && !colour ? ['^ marks a difference'] : []), ...legendOf(excerpt)];
  if (legend.length > 0) body.push('', ...wrap(paint.dim(`Key: ${legend.join(', ')}`), inner));
  return [...wrap(captionOf(excerpt), width), '', ...body.map((line) => (indent + line).trimEnd())];
}

function sideBySide(rows: Row[], width: number, paint: ChalkInstance): string[] | undefined {
  const cellsOf = (side: SideName) => [
    [paint.bold(titles[side])],
    ...rows.map((row) => lineOf(row[side] ?? [], side, Infinity, paint)),
  ];
  const [left, right] = [cellsOf('expected'), cellsOf('actual')];
  const leftWidth = widest(left.flat());
  if (leftWidth + gutter.length + widest(right.flat()) > width) return undefined;
  return left.flatMap((cell, index) => {
    const other = right[index] ?? [];
    const height = Math.max(cell.length, other.length);
    return Array.from(
      { length: height },
      (_, at) => pad(cell[at] ?? '', leftWidth) + paint.dim(gutter) + (other[at] ?? ''),
    );
  });
}

function stacked(rows: Row[], width: number, paint: ChalkInstance): string[] {
  const block = (side: SideName) => {
    const lines = rows.flatMap((row) => (row[side] ? lineOf(row[side], side, width - 2, paint) : []));
    return [
      paint.bold(titles[side]),
      ...(lines.length > 0 ? lines : [paint.dim('(nothing)')]).map((line) => paint.dim('│ ') + line),
    ];
  };
  return [...block('expected'), '', ...block('actual')];
}

/** One line, broken at the width. Without colour, each part that has marks is followed by a line of carets. */
function lineOf(line: Line, side: SideName, width: number, paint: ChalkInstance): string[] {
  const styles: Record<NonNullable<Span['kind']>, (text: string) => string> = {
    marked: (side === 'expected' ? paint.green : paint.red).inverse,
    typed: paint.cyan,
    note: paint.dim,
  };
  const lines: string[] = [];
  let [text, carets] = ['', ''];
  const endLine = () => {
    lines.push(text, ...(paint.level === 0 && carets.includes('^') ? [carets.trimEnd()] : []));
    [text, carets] = ['', ''];
  };
  for (const span of line) {
    const style = span.kind ? styles[span.kind] : String;
    let run = '';
    for (const { segment } of graphemes.segment(span.kind === 'typed' ? `«${span.text}»` : span.text)) {
      const cells = stringWidth(segment);
      if (carets.length + cells > width) {
        text += style(run);
        run = '';
        endLine();
      }
      run += segment;
      carets += (span.kind === 'marked' ? '^' : ' ').repeat(cells);
    }
    text += style(run);
  }
  endLine();
  return lines;
}
