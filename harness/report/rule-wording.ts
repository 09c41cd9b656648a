import { describePlace } from '../model/diagnostic.ts';
import { grouped } from '../model/grouped.ts';
import type { Comment, RuleResult, VisibleResult } from '../model/result.ts';
import type { Finding } from '../model/rule.ts';
import { draw } from '../text/draw.ts';
import { count, list } from '../text/words.ts';
import { outcomeOf, prose } from './wording.ts';

// What every format says of rules and comments. All that is returned here is drawn.

const findingsListed = 5;

/** The rules that a student must read about: broken ones that cost something first. */
export function rulesToShow({ rules, criteria }: VisibleResult): RuleResult[] {
  const rank = (rule: RuleResult): number => (rule.verdict === 'unsure' ? 2 : Number(!isCharged(rule)));
  // A file that was not handed in fails each of its rules, and is one cause.
  const broken = rules.filter(
    ({ verdict, effect }) => verdict === 'failed' || verdict === 'unsure' || effect === 'repair',
  );
  const groups = grouped(broken, (rule) => {
    const isAbsence = rule.findings.length > 0 && rule.findings.every(({ missing }) => missing) && !rule.decision;
    const holders = criteria.filter((each) => each.rules.includes(rule.id)).map(({ id }) => id);
    return isAbsence ? JSON.stringify([rule.findings.map(({ sentence }) => sentence), holders]) : rule.id;
  });
  const shown = [...groups.values()].map((same) => {
    const [first] = same;
    const title = `${count(same.length, 'rule')} cannot be met without the file: ${list(same.map(({ id }) => id))}`;
    return same.length > 1 ? { ...first, title, hint: undefined } : first;
  });
  return shown.sort((a, b) => rank(a) - rank(b));
}

/** Whether breaking it costs anything without a person's say. */
export function isCharged({ verdict, effect }: RuleResult): boolean {
  return verdict === 'failed' && effect !== 'warning' && effect !== 'informs';
}

export function ruleLabel(rule: RuleResult): string {
  if (rule.effect === 'repair') return 'Repaired';
  if (rule.verdict === 'unsure') return 'Rule, for staff to decide';
  return isCharged(rule) ? 'Rule broken' : rule.effect === 'informs' ? 'For the marker' : 'Warning';
}

/** The findings to show, and the sentences that follow them. */
export function findingsToShow(
  { findings, more = 0, reason }: RuleResult,
  all: boolean,
): { shown: Finding[]; after: string[] } {
  const shown = all ? findings : findings.slice(0, findingsListed);
  const rest = findings.length - shown.length + more;
  return { shown, after: [...(rest > 0 ? [`And ${rest} more.`] : []), ...(reason ? [prose(reason)] : [])] };
}

/** The source that is shown under a finding. */
export function findingCode({ diff, sourceLine }: Finding): string[] {
  return (diff ?? (sourceLine ? [sourceLine] : [])).map((line) => draw(line, 400));
}

export function findingLine({ place, sentence }: Finding): string {
  return `${place ? `${draw(describePlace(place))}: ` : ''}${prose(sentence)}`;
}

export function ruleCost(rule: RuleResult, { criteria, adjustments }: VisibleResult): string {
  if (rule.verdict === 'unsure') return 'This could not be decided. It costs nothing unless staff confirm it.';
  if (rule.verdict === 'passed') return 'Staff waived its cost.';
  const confirmed = rule.decision
    ? `Staff confirmed it${rule.decision.why ? `: ${sentence(rule.decision.why)}` : '.'} `
    : '';
  if (rule.effect === 'refusal') return `${confirmed}This is why the submission is refused.`;
  const holders = criteria.filter(({ rules }) => rules.includes(rule.id));
  const titles = (manual: boolean): string =>
    list(holders.filter((each) => each.manual === manual).map(({ title }) => `"${draw(title)}"`));
  const lost = adjustments.find(({ id }) => id === (rule.id === 'deadline' ? 'late' : rule.id));
  const effects = [
    rule.effect === 'repair' && 'Your work does not build without this change, and was graded with it.',
    titles(false) && `This costs points in ${titles(false)}.`,
    lost && `This costs ${count(-lost.points, 'point')}.`,
    titles(true) && `Staff will see this when they mark ${titles(true)}.`,
  ];
  return confirmed + (effects.filter(Boolean).join(' ') || 'This costs no points.');
}

/** One sentence for each waived rule, and one for each reason why rules did not apply. */
export function ruleNotes({ rules }: VisibleResult): string[] {
  const idle = rules.filter(({ verdict }) => verdict === 'not-applicable');
  return [
    ...rules
      .filter(({ verdict, decision }) => verdict === 'passed' && decision)
      .map(
        ({ title, decision }) => `Staff waived "${prose(title)}"${decision?.why ? `: ${sentence(decision.why)}` : '.'}`,
      ),
    ...[...new Set(idle.map(({ reason }) => reason))].map((reason) => {
      const titles = idle.filter((each) => each.reason === reason).map(({ title }) => `"${prose(title)}"`);
      return `Not checked, at no cost: ${list(titles)}. ${prose(reason ?? '')}`.trim();
    }),
  ];
}

/** The last word of a report. That of a partial one counts its rules too. */
export function closingOf(result: VisibleResult): string {
  const judged = result.rules.filter(({ verdict }) => verdict !== 'not-applicable');
  if (result.status !== 'graded' || !result.partial || result.rules.length === 0) return outcomeOf(result);
  const kept = `${judged.filter(({ verdict }) => verdict === 'passed').length} of ${count(judged.length, 'rule')} passed.`;
  return `${kept} ${result.cases.length > 0 ? outcomeOf(result) : 'No case was run, so there is no score.'}`;
}

export const unplacedLead = 'About a part of an earlier upload that was not found in this one:';

export function commentLine({ file, line, unplaced, text }: Comment): string {
  if (unplaced) return `${unplacedLead} ${prose(text)}`;
  return `${file ? `${draw(describePlace({ file, line }))}: ` : ''}${prose(text)}`;
}

function sentence(text: string): string {
  return prose(text).replace(/(?<![.!?])$/, '.');
}
