import { Buffer } from 'node:buffer';
import { describePlace } from '../../model/diagnostic.ts';
import type { Quote } from '../../model/explanation.ts';
import type { RuleResult, VisibleResult } from '../../model/result.ts';
import type { Finding } from '../../model/rule.ts';
import { draw } from '../../text/draw.ts';
import { caseLists, problemTitle, type Rerun, unbuiltOf, warningsTitle } from '../cause-wording.ts';
import { type Cause, groupByCause } from '../causes.ts';
import {
  closingOf,
  commentLine,
  findingLine,
  findingsToShow,
  ruleCost,
  ruleLabel,
  ruleNotes,
  rulesToShow,
} from '../rule-wording.ts';
import { captionOf, caseTitle, costOf, headlineOf, isConcealed, prose, scoreRows, verdictName } from '../wording.ts';
import { fenced, plain, withCodeSpans } from './markdown-text.ts';
import { excerptBody } from './text-excerpt.ts';

interface MarkdownOptions {
  rerun: Rerun;
  /** List every case and every finding. */
  all?: boolean;
  /** Whole sections are left out, from the end, to stay within this. */
  maxBytes?: number;
}

type Block = string | false | undefined;

const diffWidth = 100;
const cutShort = 'The rest of this report is left out, as it is too long to show here.\n';

/** One submission's report as GitHub's Markdown, with the score first. It holds no HTML. */
export function renderMarkdown(result: VisibleResult, options: MarkdownOptions): string {
  const causes = groupByCause(result);
  const sections: Block[][] = [
    [`## ${plain(`${draw(result.title)}: ${draw(result.submission)}`)}`, withCodeSpans(closingOf(result))],
    [result.status === 'graded' && !result.partial && scoreTable(result)],
    [...result.notes, ...ruleNotes(result)].map((note) => `Note: ${withCodeSpans(prose(note))}`),
    result.attention.map(({ message }) => `For staff: ${withCodeSpans(prose(message))}`),
    ...causes.map((cause) => [`### ${plain(problemTitle(cause, causes))}`, ...causeSection(cause, options)]),
    ...rulesToShow(result).map((rule) => ruleSection(rule, result, options)),
    result.comments.length > 0 ? ['### Comments from staff', bullets(result.comments.map(commentLine))] : [],
  ];
  const texts = sections.map((blocks) => blocks.filter(Boolean).join('\n\n')).filter(Boolean);
  return within(texts, options.maxBytes ?? Number.POSITIVE_INFINITY);
}

function scoreTable(result: VisibleResult): string {
  const lines = scoreRows(result).map(
    ({ title, points, detail }) => `| ${[title, points, detail].map(plain).join(' | ')} |`,
  );
  return ['| Criterion | Points | Why |', '| --- | ---: | --- |', ...lines].join('\n');
}

function causeSection(cause: Cause, { rerun, all = false }: MarkdownOptions): Block[] {
  const { example, cases, hint, warnings } = cause;
  const { given = [], excerpt, quoted, place, notes = [] } = example.explanation ?? {};
  const headline = withCodeSpans(headlineOf(cause));
  const reach = [
    ...caseLists(cause, all).map(({ title, ids }) => plain(`${title} ${ids}`)),
    plain(costOf(cause) ?? ''),
  ];
  if (isConcealed(cause)) {
    return [headline, bullets(cases.map((each) => `${caseTitle(each)}: ${verdictName(each.verdict)}`)), ...reach];
  }
  const unbuilt = unbuiltOf(cause);
  return [
    headline,
    !unbuilt && `Case: ${plain(caseTitle(example))}`,
    place && `In: ${plain(draw(describePlace(place)))}`,
    ...given.flatMap(quoteBlocks),
    excerpt && plain(captionOf(excerpt)),
    excerpt && fenced(excerptBody(excerpt, { colour: false, width: diffWidth })),
    ...(quoted ? quoteBlocks(quoted) : []),
    warnings.length > 0 && warningsTitle,
    ...warnings.flatMap(findingBlocks),
    ...notes.map((note) => withCodeSpans(prose(note))),
    hint && `**Hint:** ${withCodeSpans(prose(hint))}`,
    unbuilt && plain(unbuilt),
    ...reach,
    'Run this case again:',
    fenced([draw(rerun(example.id), 4000)]),
  ];
}

function ruleSection(rule: RuleResult, result: VisibleResult, { all = false }: MarkdownOptions): Block[] {
  const { shown, after } = findingsToShow(rule, all);
  return [
    `### ${plain(`${ruleLabel(rule)}: ${draw(rule.id)}`)}`,
    withCodeSpans(prose(rule.title)),
    ...shown.flatMap(findingBlocks),
    ...after.map(withCodeSpans),
    rule.hint && `**Hint:** ${withCodeSpans(prose(rule.hint))}`,
    plain(ruleCost(rule, result)),
  ];
}

function findingBlocks(finding: Finding): Block[] {
  return [withCodeSpans(findingLine(finding)), finding.sourceLine && fenced([draw(finding.sourceLine, 400)])];
}

function quoteBlocks({ title, lines }: Quote): Block[] {
  return [`${plain(draw(title).replace(/:$/, ''))}:`, fenced(lines.map((line) => draw(line, 400)))];
}

function bullets(items: string[]): string {
  return items.map((item) => `- ${withCodeSpans(item)}`).join('\n');
}

function within(sections: string[], maxBytes: number): string {
  const whole = `${sections.join('\n\n')}\n`;
  if (Buffer.byteLength(whole) <= maxBytes) return whole;
  let room = maxBytes - cutShort.length;
  if (room < 0) return '';
  let kept = '';
  for (const section of sections) {
    room -= Buffer.byteLength(section) + 2;
    if (room >= 0) kept += `${section}\n\n`;
  }
  return kept + cutShort;
}
