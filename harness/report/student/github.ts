import { describePlace, type Place } from '../../model/diagnostic.ts';
import { isUndecided } from '../../model/evidence.ts';
import type { RuleResult, VisibleResult } from '../../model/result.ts';
import { boundary, draw } from '../../text/draw.ts';
import { problemTitle } from '../cause-wording.ts';
import { type Cause, groupByCause } from '../causes.ts';
import { joinBlocks } from '../layout.ts';
import { closingOf, isCharged, ruleCost, ruleLabel, rulesToShow } from '../rule-wording.ts';
import { prose } from '../wording.ts';
import { renderText } from './text.ts';
import { causeBlocks, type TextOptions } from './text-problems.ts';

export interface GithubOptions extends Pick<TextOptions, 'rerun' | 'all'> {
  /** Random, so that no student's text can hold it. */
  token: string;
  /** The path in the repository of each file that a report may name. */
  paths: Map<string, string>;
}

interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  place?: Place;
}

/** GitHub's limits. */
const perLevel = 10;
const longestMessage = 4096;
export const largestSummary = 1024 * 1024;

/** For a step's log: the text report, during which the runner obeys no command, and then the annotations. */
export function renderGithub(result: VisibleResult, { token, paths, ...rest }: GithubOptions): string {
  const options = { ...rest, colour: false, width: 100 };
  const causes = groupByCause(result);
  const byRule = rulesToShow(result).map((rule) => ruleAnnotations(rule, result));
  // Where there are too many, one rule's further findings give way to other problems.
  const problems = [
    ...causes.map((cause) => causeAnnotation(cause, causes, options)),
    ...byRule.flatMap((annotations) => annotations.slice(0, 1)),
  ];
  const outcome: Annotation = {
    level: result.status === 'graded' ? 'notice' : 'error',
    title: draw(result.title),
    message: closingOf(result),
  };
  const all = [
    outcome,
    ...problems.filter(({ place }) => place),
    ...problems.filter(({ place }) => !place),
    ...byRule.flatMap((annotations) => annotations.slice(1)),
  ];
  const commands = ['error', 'warning', 'notice']
    .flatMap((level) => all.filter((each) => each.level === level).slice(0, perLevel))
    .map((annotation) => `${commandFor(annotation, paths)}\n`);
  return `::stop-commands::${token}\n${renderText(result, options)}::${token}::\n${commands.join('')}`;
}

function causeAnnotation(cause: Cause, causes: Cause[], options: TextOptions): Annotation {
  const isFree = isUndecided(cause.example.verdict) || (cause.costs.length === 0 && cause.excusedIn.length > 0);
  return {
    level: isFree ? 'warning' : 'error',
    title: problemTitle(cause, causes),
    message: joinBlocks(causeBlocks(cause, options)),
    place: cause.example.explanation?.place ?? cause.warnings[0]?.place,
  };
}

function ruleAnnotations(rule: RuleResult, result: VisibleResult): Annotation[] {
  const findings = rule.findings.length > 0 ? rule.findings : [{ sentence: rule.reason ?? rule.title }];
  return findings.map(({ place, sentence, unsure }) => ({
    level: isCharged(rule) && !unsure ? 'error' : 'warning',
    title: `${ruleLabel(rule)}: ${prose(rule.title)}`,
    message: [
      prose(sentence),
      ...(place ? [`In: ${draw(describePlace(place))}`] : []),
      ...(rule.hint ? [`Hint: ${prose(rule.hint)}`] : []),
      ruleCost(unsure ? { ...rule, verdict: 'unsure' } : rule, result),
    ].join('\n'),
    place,
  }));
}

function commandFor({ level, title, message, place }: Annotation, paths: Map<string, string>): string {
  const file = place && paths.get(place.file);
  const at = file ? { file, line: place.line, col: place.line && place.column } : {};
  const properties = Object.entries({ ...at, title: draw(title) })
    .filter(([, value]) => value)
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  const clipped =
    message.length > longestMessage ? `${message.slice(0, boundary(message, longestMessage - 1))}…` : message;
  return `::${level} ${properties.join(',')}::${clipped.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
