import type { ChalkInstance } from 'chalk';
import stringWidth from 'string-width';
import type { Excerpt, Line, Row, Span } from '../../model/explanation.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { pad, paintFor, type Screen, widest, wrap } from '../layout.ts';
import { captionOf, inputLabelOf, legendOf } from '../wording.ts';

type SideName = keyof Row;

const titles: Record<SideName, string> = { expected: 'Expected', actual: 'Yours' };
const indent = '  ';
const gutter = '  │ ';
const graphemes = new Intl.Segmenter();

/** The excerpt, indented under its caption. */
export function excerptLines(excerpt: Excerpt, { colour, width }: Screen): string[] {
  const body = excerptBody(excerpt, { colour, width: width - indent.length });
  return [...wrap(captionOf(excerpt), width), '', ...body.map((line) => (indent + line).trimEnd())];
}

/** The conversation, then the two sides: next to each other where they fit, otherwise one above the other. */
export function excerptBody(excerpt: Excerpt, { colour, width: inner }: Screen): string[] {
  const paint = paintFor(colour);
  const { folded, foldedInput, lead, rows } = excerpt;
  const earlier = foldedInput.map((text) => (/^… \d+ more lines? …$/.test(text) ? text : `«${draw(text, 100)}»`));
  const body = [
    ...(earlier.length > 0
      ? wrap(`${inputLabelOf(excerpt)}: ${earlier.join(' ')}`, inner).map((line) => paint.dim(line))
      : []),
    ...(folded > 0 ? wrap(paint.dim(`(${count(folded, 'earlier line')} not shown)`), inner) : []),
    ...lead.flatMap((line) => lineOf(line, 'actual', inner, paint)),
  ];
  if (rows.length > 0)
    body.push(...(body.length > 0 ? [''] : []), ...(sideBySide(rows, inner, paint) ?? stacked(rows, inner, paint)));
  const sides = rows.flatMap((row) => [row.expected ?? [], row.actual ?? []]);
  const signs = [
    ...(sides.some((line) => !isAllMarked(line) && line.some(({ kind }) => kind === 'marked'))
      ? ['^ marks a difference']
      : []),
    ...(sides.some(isAllMarked) ? ['> marks a whole line'] : []),
  ];
  const legend = [...(colour ? [] : signs), ...legendOf(excerpt)];
  if (legend.length > 0) body.push('', ...wrap(paint.dim(`Key: ${legend.join(', ')}`), inner));
  return body.map((line) => line.trimEnd());
}

function sideBySide(rows: Row[], width: number, paint: ChalkInstance): string[] | undefined {
  const column = (side: SideName) => [
    [`  ${paint.bold(titles[side])}`],
    ...rows.map((row) => cellOf(row[side] ?? [], side, Infinity, paint)),
  ];
  const [left, right] = [column('expected'), column('actual')];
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
    const lines = rows.flatMap((row) => (row[side] ? cellOf(row[side], side, width - 1, paint) : []));
    return [
      paint.bold(titles[side]),
      ...(lines.length > 0 ? lines : [paint.dim('  (nothing)')]).map((line) => paint.dim('│') + line),
    ];
  };
  return [...block('expected'), '', ...block('actual')];
}

/** A line behind a margin, in which `>` stands for carets under the whole of it: those would pull a board apart. */
function cellOf(line: Line, side: SideName, width: number, paint: ChalkInstance): string[] {
  if (paint.level > 0 || !isAllMarked(line)) return lineOf(line, side, width - 2, paint).map((part) => `  ${part}`);
  const unmarked = line.map((span) => (span.kind === 'marked' ? { text: span.text } : span));
  return lineOf(unmarked, side, width - 2, paint).map((part) => `> ${part}`);
}

function isAllMarked([first, ...rest]: Line): boolean {
  return (
    first?.kind === 'marked' &&
    rest.every(({ kind, text }) => kind === 'typed' || kind === 'note' || text.trim() === '')
  );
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
      const cells = segment.length === 1 && segment < '\x7f' ? 1 : stringWidth(segment);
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
