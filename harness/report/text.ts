import { draw } from '../compare/draw.ts';
import { count, list } from '../compare/words.ts';
import { describePlace } from '../model/diagnostic.ts';
import type { CaseResult, RuleResult, VisibleResult } from '../model/result.ts';
import { type Cause, groupByCause } from './causes.ts';
import { clip, pad, paintFor, type Screen, widest, wrap } from './layout.ts';
import { commentLine, isCharged, ruleCost, ruleLabel, ruleNotes, rulesToShow } from './rule-wording.ts';
import { excerptLines } from './text-excerpt.ts';
import {
  caseTitle,
  costOf,
  detailOf,
  headlineOf,
  isConcealed,
  labelOf,
  outcomeOf,
  pointsOf,
  prose,
  signed,
  verdictName,
} from './wording.ts';

export interface TextOptions extends Screen {
  /** Show every cause in full, and every case in a list. */
  all: boolean;
  rerun: (caseId: string) => string;
}

const causesInFull = 5;
const casesListed = 30;
const findingsListed = 5;

/** One submission's report for a terminal or a log. It ends with a newline. */
export function renderText(result: VisibleResult, given: TextOptions): string {
  const options = { ...given, width: Math.min(160, Math.max(20, given.width || 80)) };
  const { width } = options;
  const paint = paintFor(options.colour);
  const causes = groupByCause(result);
  const explained = causes.filter((cause) => !isConcealed(cause));
  const brief = options.all ? [] : explained.slice(causesInFull);
  const isClean =
    result.status === 'graded' && result.cases.length > 0 && causes.length === 0 && !result.rules.some(isCharged);
  const isFull = isClean && result.criteria.every(({ passed, total }) => result.partial || passed === total);
  const outcome = result.status !== 'graded' ? paint.red.bold : isFull ? paint.green.bold : paint.bold;
  const inFull = (cause: Cause) =>
    causeBlocks(cause, `Problem ${causes.indexOf(cause) + 1} of ${causes.length}`, options);
  const blocks = [
    wrap(paint.bold(`${draw(result.title)}: ${draw(result.submission)}`), width),
    ...explained.filter((cause) => !brief.includes(cause)).flatMap(inFull),
    ...(brief.length > 0 ? briefBlocks(brief, options) : []),
    ...causes.filter(isConcealed).flatMap(inFull),
    ...rulesToShow(result).flatMap((rule) => ruleBlocks(rule, result, options)),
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
    wrap(outcome(outcomeOf(result)), width),
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`;
}

function causeBlocks(cause: Cause, number: string, options: TextOptions): string[][] {
  const { width } = options;
  const paint = paintFor(options.colour);
  const { example, cases, skipped, hint } = cause;
  const { excerpt, quoted, place, notes = [] } = example.explanation ?? {};
  const cost = wrap(costOf(cause) ?? '', width).filter(Boolean);
  const ids = (some: CaseResult[]) => {
    const listed = options.all ? some : some.slice(0, casesListed);
    return [
      ...listed.map(({ id }) => draw(id)),
      ...(some.length > listed.length ? [`and ${some.length - listed.length} more`] : []),
    ].join(', ');
  };
  const listOf = (title: string, some: CaseResult[]) =>
    some.length > 0 ? [...wrap(title, width), ...wrap(paint.dim(ids(some)), width, '  ')] : [];
  const skips = listOf(`Skipped until this is fixed (${count(skipped.length, 'case')}):`, skipped);
  const opening = [[heading(`${number}: ${labelOf(cause)}`, options)], wrap(paint.bold(headlineOf(cause)), width)];
  if (isConcealed(cause)) {
    return [
      ...opening,
      cases.flatMap((each) => wrap(`${caseTitle(each)}: ${verdictName(each.verdict)}`, width, '  - ')),
      [...cost, ...skips],
    ];
  }
  const isBuild = example.verdict === 'build-failed' && cases.length > 1;
  return [
    ...opening,
    [
      ...(isBuild ? [] : wrap(caseTitle(example), width, 'Case: ')),
      ...(place ? wrap(draw(describePlace(place)), width, 'In: ') : []),
    ],
    excerpt ? excerptLines(excerpt, options) : [],
    quoted
      ? [
          ...wrap(`${draw(quoted.title).replace(/:$/, '')}:`, width),
          ...quoted.lines.flatMap((line) => verbatim(draw(line, 400), width)),
        ]
      : [],
    [
      ...notes.flatMap((note) => wrap(prose(note), width)),
      ...(hint ? wrap(prose(hint), width, paint.yellow('Hint: ')) : []),
    ],
    [
      ...(isBuild
        ? wrap(`${cases.length} cases could not be run, in ${groupsOf(cases)}.`, width)
        : listOf(`The same happens in ${count(cases.length - 1, 'other case')}:`, cases.slice(1))),
      ...skips,
      ...cost,
    ],
    // A wrapped command could not be pasted.
    [...wrap('Run this case again:', width), `  ${paint.cyan(draw(options.rerun(example.id), 4000))}`],
  ];
}

function ruleBlocks(rule: RuleResult, result: VisibleResult, options: TextOptions): string[][] {
  const { width } = options;
  const paint = paintFor(options.colour);
  const shown = options.all ? rule.findings : rule.findings.slice(0, findingsListed);
  const more = rule.findings.length - shown.length + (rule.more ?? 0);
  return [
    [heading(`${ruleLabel(rule)}: ${draw(rule.id)}`, options)],
    wrap(paint.bold(prose(rule.title)), width),
    [
      ...shown.flatMap(({ place, sentence, sourceLine }) => [
        ...wrap(`${place ? `${draw(describePlace(place))}: ` : ''}${prose(sentence)}`, width),
        ...(sourceLine ? verbatim(draw(sourceLine, 400), width) : []),
      ]),
      ...(more > 0 ? [`And ${more} more.`] : []),
      ...(rule.reason ? wrap(prose(rule.reason), width) : []),
    ],
    [
      ...(rule.hint ? wrap(prose(rule.hint), width, paint.yellow('Hint: ')) : []),
      ...wrap(ruleCost(rule, result), width),
    ],
  ];
}

function groupsOf(cases: CaseResult[]): string {
  return list([...new Set(cases.map(({ id }) => draw(id.split('/')[0] ?? id)))]);
}

function briefBlocks(causes: Cause[], options: TextOptions): string[][] {
  const lines = causes.flatMap((cause) => {
    const others = cause.cases.length + cause.skipped.length - 1;
    return wrap(
      `${draw(cause.example.id)}${others > 0 ? ` and ${others} more` : ''}: ${headlineOf(cause)}`,
      options.width,
      '- ',
    );
  });
  return [
    [heading(count(causes.length, 'more problem'), options)],
    lines,
    wrap('Add --all to see these in full.', options.width),
  ];
}

function scoreTable({ criteria, adjustments }: VisibleResult, { colour, width }: Screen): string[] {
  const paint = paintFor(colour);
  const rows = [
    ...criteria.map((each) => {
      const style = each.earned === null ? paint.dim : each.earned < each.max && !each.bonus ? paint.red : paint.green;
      return { title: draw(each.title), points: pointsOf(each), detail: detailOf(each), style };
    }),
    ...adjustments.map((each) => ({
      title: draw(each.title ?? each.id),
      points: signed(each.points),
      detail: prose(each.reason),
      style: paint.yellow,
    })),
  ];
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

function heading(title: string, { colour, width }: Screen): string {
  const start = clip(`── ${title} `, width);
  return paintFor(colour).bold(start) + '─'.repeat(Math.max(0, Math.min(width, 80) - start.length));
}

/** Keeps the spacing, on which a compiler's carets depend. */
function verbatim(line: string, width: number): string[] {
  const lines = [''];
  let used = 0;
  for (const character of line) {
    const cells = widest([character]);
    if (used + cells > width - 4) [lines[lines.length], used] = ['', 0];
    lines[lines.length - 1] += character;
    used += cells;
  }
  return lines.map((part) => `  │ ${part}`.trimEnd());
}
