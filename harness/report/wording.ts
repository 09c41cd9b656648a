import type { Verdict } from '../model/evidence.ts';
import { isUndecided } from '../model/evidence.ts';
import type { Excerpt, Line } from '../model/explanation.ts';
import { Fraction } from '../model/fraction.ts';
import type { CaseResult, CriterionResult, VisibleResult } from '../model/result.ts';
import { draw } from '../text/draw.ts';
import { count, list } from '../text/words.ts';
import type { Cause } from './causes.ts';

// The sentences that the terminal and the page share, so that they agree. All that is returned here is drawn.

const verdictNames: Record<Verdict, string> = {
  passed: 'passed',
  'wrong-format': 'wrong format',
  'wrong-output': 'wrong output',
  'wrong-exit': 'wrong ending',
  crashed: 'crashed',
  'time-limit': 'out of time',
  'memory-limit': 'out of memory',
  'output-limit': 'too much output',
  'process-limit': 'too many processes',
  'build-failed': 'did not build',
  skipped: 'skipped',
  unsure: 'staff will decide',
  ungraded: 'not graded',
};

export function verdictName(verdict: Verdict): string {
  return verdictNames[verdict] ?? draw(verdict);
}

/** Prose that may have been written over several lines. */
export function prose(text: string): string {
  return draw(text.trim().replace(/\s*\n\s*/g, ' '), 2000);
}

export function isConcealed({ example }: Cause): boolean {
  return example.hidden && !example.explanation;
}

export function causeLabel(cause: Cause): string {
  return isConcealed(cause) ? 'hidden cases' : verdictName(cause.example.verdict);
}

export function headlineOf(cause: Cause): string {
  const { example, cases } = cause;
  if (example.explanation) return prose(example.explanation.summary);
  if (!example.hidden) return `${count(cases.length, 'case')}: ${verdictName(example.verdict)}.`;
  const outcome = cases.some(({ verdict }) => isUndecided(verdict)) ? 'did not pass' : 'failed';
  return `${count(cases.length, 'hidden case')} ${outcome}. The input and output of a hidden case are not shown.`;
}

export function caseTitle({ id, name }: CaseResult): string {
  return id === name || id.endsWith(`/${name}`) ? draw(id) : `${draw(name)} (${draw(id)})`;
}

export function costOf({ example, costs, excusedIn }: Cause): string | undefined {
  const titles = (criteria: CriterionResult[]) => list(criteria.map(({ title }) => `"${draw(title)}"`));
  const lost = costs.length > 0 ? `This costs points in ${titles(costs)}.` : '';
  if (excusedIn.length === 0) return lost || undefined;
  return `${lost} ${lost ? 'It' : 'This'} costs nothing in ${titles(excusedIn)}, where ${example.slip ? 'a slip in wording' : 'spacing'} does not count.`.trim();
}

export function captionOf({ subject, line, column, rows }: Excerpt): string {
  if (subject === 'the value') return 'The first difference is marked:';
  if (rows.length === 0 || line === undefined) return 'What happened:';
  const where = subject === 'output' ? 'your output' : subject;
  return `The difference is at line ${line}${column ? `, column ${column}` : ''} of ${where}:`;
}

export function inputLabelOf({ wholeInput }: Excerpt): string {
  return wholeInput ? 'Input' : 'Earlier input';
}

/** Explains the signs that this excerpt uses. */
export function legendOf({ lead, rows, foldedInput }: Excerpt): string[] {
  const spans = [...lead, ...rows.flatMap((row): Line[] => [row.expected ?? [], row.actual ?? []])].flat();
  const printed = spans.filter(({ kind }) => kind !== 'typed' && kind !== 'note');
  const has = (sign: string) => printed.some(({ text }) => text.includes(sign));
  return [
    ...(foldedInput.length > 0 || spans.some(({ kind }) => kind === 'typed') ? ['«» is typed input'] : []),
    ...(has('·') ? ['· is a space'] : []),
    ...(has('↵') ? ['↵ is a newline'] : []),
    ...(has('‹') ? ['‹› names a character'] : []),
  ];
}

export function pointsOf({ earned, max, bonus }: CriterionResult): string {
  // As "0 / 5", a bonus would look like points lost.
  if (bonus && earned === 0) return `up to +${max}`;
  return `${earned ?? '-'} / ${max}`;
}

export function detailOf(criterion: CriterionResult): string {
  const { manual, bonus, earned, passed, total, reason, scoring, rules, mark, gate, withheld } = criterion;
  const noun = rules.length === 0 ? 'case' : rules.length === total ? 'rule' : 'check';
  const byStaff = mark || !bonus ? 'marked by staff' : 'given by staff';
  const seen = total === 0 ? 'no public cases' : `${passed} of ${count(total, noun)}`;
  const parts = [...(bonus ? ['bonus'] : []), manual ? byStaff : seen, ...(withheld ? [hanging(withheld)] : [])];
  if (reason) return `${parts.join('; ')}. ${prose(reason)}`;
  if (!manual && mark) parts.push('staff set the points');
  else if (!manual && earned === null && !withheld) parts.push('not decided yet');
  else if (!manual && criterion.pending) parts.push(`${criterion.pending} more await staff`);
  else if (!manual && scoring === 'all-or-nothing' && passed < total) parts.push('all must pass');
  const opened = gate?.decision ? `. Staff let it count: ${prose(gate.decision.why ?? '')}` : '';
  return `${parts.join('; ')}${mark?.why ? `: ${prose(mark.why)}` : ''}${opened}`;
}

/** The last word of a report. */
export function outcomeOf({ status, reason, score, partial, cases, criteria, adjustments }: VisibleResult): string {
  if (status !== 'graded') {
    const label = { ungraded: 'NOT GRADED', missing: 'NOTHING HANDED IN', refused: 'REFUSED' }[status];
    const comfort = status === 'ungraded' && !reason?.includes('zero') ? ' This is not a score of zero.' : '';
    return `${label}${reason ? `: ${prose(reason).replace(/\.$/, '')}` : ''}.${comfort}`;
  }
  if (partial) {
    const passed = cases.filter(({ verdict }) => verdict === 'passed').length;
    return `${passed} of ${count(cases.length, 'case')} passed. Only some cases were run, so there is no score.`;
  }
  const are = score.pending === 1 ? 'is' : 'are';
  const bonus = Fraction.sum(criteria.map((each) => (each.bonus ? (each.earned ?? 0) : 0))).rounded();
  // A deduction or a forfeit may have taken the bonus too.
  const hasBonus = bonus > 0 && bonus <= (score.earned ?? 0) && !adjustments.some(({ title }) => !title);
  const outOf = (most: number, points: string): string =>
    hasBonus
      ? `${score.earned} points: ${Fraction.sum([score.earned ?? 0, -bonus]).rounded()} of ${most} ${points}, and a bonus of ${bonus}`
      : `${score.earned} of ${most} ${points}`;
  if (score.withheld) {
    const staff = score.pending > 0 ? `, and ${score.pending} ${are} for staff to decide` : '';
    return `${outOf(score.max, 'points so far')}; another ${hanging(score.withheld)}, which are not in this folder${staff}.`;
  }
  if (score.pending === 0) return `${score.earned} of ${score.max} points.`;
  const automatic = automaticPoints(criteria);
  const isOnlyManual = criteria.every(({ manual, pending, mark }) => (manual ? !mark : !pending));
  if (isOnlyManual && Math.abs(automatic + score.pending - score.max) < 1e-6) {
    return `${outOf(automatic, 'automatic points')}; ${score.pending} ${are} marked by staff.`;
  }
  return `${outOf(score.max, 'points so far')}; ${score.pending} ${are} still to be decided by staff.`;
}

/** The machine's share of the maximum, which leaves bonuses out. */
export function automaticPoints(criteria: CriterionResult[]): number {
  return Fraction.sum(criteria.map(({ manual, bonus, max }) => (manual || bonus ? 0 : max))).rounded();
}

function hanging(points: number): string {
  return `${count(points, 'point')} ${points === 1 ? 'hangs' : 'hang'} on hidden cases`;
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}

export function scoreRows({ criteria, adjustments }: VisibleResult): Record<'title' | 'points' | 'detail', string>[] {
  return [
    ...criteria.map((each) => ({ title: draw(each.title), points: pointsOf(each), detail: detailOf(each) })),
    ...adjustments.map(({ id, title = id, points, reason }) => ({
      title: draw(title),
      points: signed(points),
      detail: prose(reason),
    })),
  ];
}
