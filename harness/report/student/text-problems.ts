import { describePlace } from '../../model/diagnostic.ts';
import type { Quote } from '../../model/explanation.ts';
import type { RuleResult, VisibleResult } from '../../model/result.ts';
import type { Finding } from '../../model/rule.ts';
import { draw } from '../../text/draw.ts';
import { caseLists, type Rerun, unbuiltOf, warningsTitle } from '../cause-wording.ts';
import type { Cause } from '../causes.ts';
import { paintFor, type Screen, widest, wrap } from '../layout.ts';
import { findingLine, findingsToShow, ruleCost } from '../rule-wording.ts';
import { caseTitle, costOf, headlineOf, isConcealed, prose, verdictName } from '../wording.ts';
import { excerptLines } from './text-excerpt.ts';

export interface TextOptions extends Screen {
  /** Show every cause in full, and every case in a list. */
  all: boolean;
  rerun: Rerun;
}

/** One cause as paragraphs, each a list of lines. */
export function causeBlocks(cause: Cause, options: TextOptions): string[][] {
  const { width } = options;
  const paint = paintFor(options.colour);
  const { example, cases, hint, warnings } = cause;
  const { given = [], excerpt, quoted, place, notes = [] } = example.explanation ?? {};
  const cost = wrap(costOf(cause) ?? '', width).filter(Boolean);
  const lists = caseLists(cause, options.all).flatMap(({ title, ids }) => [
    ...wrap(title, width),
    ...wrap(paint.dim(ids), width, '  '),
  ]);
  const headline = wrap(paint.bold(headlineOf(cause)), width);
  if (isConcealed(cause)) {
    return [
      headline,
      cases.flatMap((each) => wrap(`${caseTitle(each)}: ${verdictName(each.verdict)}`, width, '  - ')),
      [...cost, ...lists],
    ];
  }
  const unbuilt = unbuiltOf(cause);
  return [
    headline,
    [
      ...(unbuilt ? [] : wrap(caseTitle(example), width, 'Case: ')),
      ...(place ? wrap(draw(describePlace(place)), width, 'In: ') : []),
    ],
    given.flatMap((each) => quoteLines(each, width)),
    excerpt ? excerptLines(excerpt, options) : [],
    quoted ? quoteLines(quoted, width) : [],
    warnings.length > 0
      ? [...wrap(warningsTitle, width), ...warnings.flatMap((each) => findingLines(each, width))]
      : [],
    [
      ...notes.flatMap((note) => wrap(prose(note), width)),
      ...(hint ? wrap(prose(hint), width, paint.yellow('Hint: ')) : []),
    ],
    [...(unbuilt ? wrap(unbuilt, width) : []), ...lists, ...cost],
    // A wrapped command could not be pasted.
    [...wrap('Run this case again:', width), `  ${paint.cyan(draw(options.rerun(example.id), 4000))}`],
  ];
}

export function ruleBlocks(rule: RuleResult, result: VisibleResult, options: TextOptions): string[][] {
  const { width } = options;
  const paint = paintFor(options.colour);
  const { shown, after } = findingsToShow(rule, options.all);
  return [
    wrap(paint.bold(prose(rule.title)), width),
    [
      ...shown.flatMap((finding) => findingLines(finding, width)),
      ...after.flatMap((sentence) => wrap(sentence, width)),
    ],
    [
      ...(rule.hint ? wrap(prose(rule.hint), width, paint.yellow('Hint: ')) : []),
      ...wrap(ruleCost(rule, result), width),
    ],
  ];
}

function findingLines(finding: Finding, width: number): string[] {
  return [
    ...wrap(findingLine(finding), width),
    ...(finding.sourceLine ? verbatim(draw(finding.sourceLine, 400), width) : []),
  ];
}

function quoteLines({ title, lines }: Quote, width: number): string[] {
  return [
    ...wrap(`${draw(title).replace(/:$/, '')}:`, width),
    ...lines.flatMap((line) => verbatim(draw(line, 400), width)),
  ];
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
