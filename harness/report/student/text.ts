import type { VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { problemTitle } from '../cause-wording.ts';
import { type Cause, groupByCause } from '../causes.ts';
import { heading, joinBlocks, pad, paintFor, type Screen, widest, wrap } from '../layout.ts';
import { closingOf, commentLine, isCharged, ruleLabel, ruleNotes, rulesToShow } from '../rule-wording.ts';
import { headlineOf, isConcealed, prose, scoreRows } from '../wording.ts';
import { causeBlocks, ruleBlocks, type TextOptions } from './text-problems.ts';

const causesInFull = 5;

/** One submission's report for a terminal or a log. It ends with a newline. */
export function renderText(result: VisibleResult, given: TextOptions): string {
  const options = { ...given, width: Math.min(160, Math.max(20, given.width || 80)) };
  const { width } = options;
  const paint = paintFor(options.colour);
  const causes = groupByCause(result);
  const explained = causes.filter((cause) => !isConcealed(cause));
  const brief = options.all ? [] : explained.slice(causesInFull);
  const isClean =
    result.status === 'graded' &&
    result.cases.length + result.rules.length > 0 &&
    causes.length === 0 &&
    !result.rules.some(isCharged);
  const isFull = isClean && result.criteria.every(({ passed, total }) => result.partial || passed === total);
  const outcome = result.status !== 'graded' ? paint.red.bold : isFull ? paint.green.bold : paint.bold;
  const inFull = (cause: Cause) => [[heading(problemTitle(cause, causes), options)], ...causeBlocks(cause, options)];
  const blocks = [
    wrap(paint.bold(`${draw(result.title)}: ${draw(result.submission)}`), width),
    ...explained.filter((cause) => !brief.includes(cause)).flatMap(inFull),
    ...(brief.length > 0 ? briefBlocks(brief, options) : []),
    ...causes.filter(isConcealed).flatMap(inFull),
    ...rulesToShow(result).flatMap((rule) => [
      [heading(`${ruleLabel(rule)}: ${draw(rule.id)}`, options)],
      ...ruleBlocks(rule, result, options),
    ]),
    ...(result.comments.length > 0
      ? [
          [heading('Comments from staff', options)],
          result.comments.flatMap((each) => wrap(commentLine(each), width, '- ')),
        ]
      : []),
    ...(result.status === 'graded' && !result.partial
      ? [[heading('Score', options)], scoreTable(result, options)]
      : []),
    [...result.notes, ...ruleNotes(result)].flatMap((note) => wrap(prose(note), width, 'Note: ')),
    result.attention.flatMap(({ message }) => wrap(prose(message), width, paint.yellow('For staff: '))),
    wrap(outcome(closingOf(result)), width),
  ];
  return `${joinBlocks(blocks)}\n`;
}

function briefBlocks(causes: Cause[], options: TextOptions): string[][] {
  const lines = causes.flatMap((cause) => {
    const others = cause.cases.length + cause.skipped.length - 1;
    const cases = `${draw(cause.example.id)}${others > 0 ? ` and ${others} more` : ''}`;
    return wrap(`${cases}: ${headlineOf(cause)}`, options.width, '- ');
  });
  return [
    [heading(count(causes.length, 'more problem'), options)],
    lines,
    wrap('Add --all to see these in full.', options.width),
  ];
}

export function scoreTable(result: VisibleResult, { colour, width }: Screen): string[] {
  const paint = paintFor(colour);
  const styles = result.criteria.map(({ earned, max, bonus }) =>
    earned === null ? paint.dim : earned < max && !bonus ? paint.red : paint.green,
  );
  const rows = scoreRows(result).map((row, index) => ({ ...row, style: styles[index] ?? paint.yellow }));
  const pointsWidth = widest(rows.map(({ points }) => points));
  const titleWidth = Math.min(widest(rows.map(({ title }) => title)), Math.floor((width - pointsWidth) / 2));
  const detailWidth = width - titleWidth - pointsWidth - 4;
  return rows.flatMap(({ title, points, detail, style }) => {
    if (detailWidth < 12) return wrap(`${title}: ${style(points)} (${detail})`, width);
    const [titles, details] = [wrap(title, titleWidth), wrap(detail, detailWidth)];
    return Array.from({ length: Math.max(titles.length, details.length) }, (_, at) =>
      `${pad(titles[at] ?? '', titleWidth)}  ${at === 0 ? style(points.padStart(pointsWidth)) : pad('', pointsWidth)}  ${details[at] ?? ''}`.trimEnd(),
    );
  });
}
