import { isUndecided, pays } from '../../model/evidence.ts';
import type { Adjustment, CriterionResult, RuleResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { capitalise, count } from '../../text/words.ts';
import type { Cause } from '../causes.ts';
import { bar, type Content, html, withCode } from '../markup.ts';
import { causeLabel, detailOf, isConcealed, pointsOf, prose, signed } from '../wording.ts';

/** What the page explains, in its order. The first of each has the id `problem-1` and `rule-1`. */
export interface Failures {
  causes: Cause[];
  rules: RuleResult[];
}

/** A row for each criterion and adjustment, with links to what cost the points. */
export function scoreHtml(result: VisibleResult, failures: Failures): Content {
  const { criteria, adjustments, score } = result;
  const pending = score.pending > 0 && `${count(score.pending, 'point')} still to be decided`;
  return html`<section><h2>Score</h2>
<table class="list score"><thead><tr><th>Criterion</th><td></td><th class="number">Points</th><th>Why</th></tr></thead><tbody>
${criteria.map((each) => criterionRow(each, failures))}${adjustments.map((each) => adjustmentRow(each, result, failures))}
</tbody><tfoot>${row('Total', '', `${score.earned} / ${score.max}`, html`<span class="soft">${pending}</span>`)}</tfoot></table></section>`;
}

function row(title: string, picture: Content, points: string, why: Content): Content {
  return html`<tr><th scope="row">${title}</th><td>${picture}</td><td class="number">${points}</td><td>${why}</td></tr>\n`;
}

function criterionRow(criterion: CriterionResult, failures: Failures): Content {
  const { title, earned, max, bonus, manual, pending = earned === null ? max : 0 } = criterion;
  const lost = bonus ? 0 : Number((max - pending - (earned ?? 0)).toFixed(2));
  // Earned and pending points are rounded apart, so they can miss the maximum by a hundredth.
  const isLost = lost > (pending > 0 ? 0.01 : 0);
  const isAwaited = manual && earned === null && !criterion.reason;
  const detail = detailOf(criterion).replace(/^(bonus; )?\d+ of \d+ \w+/, '$& passed');
  const links = reasonsFor(criterion, failures);
  return row(draw(title), earned !== null && max > 0 && bar(earned / max), pointsOf(criterion), [
    isLost && html`<strong>${count(lost, 'point')} lost.</strong> `,
    html`<span class="${isLost ? '' : 'soft'}">${isAwaited ? 'Staff have yet to mark this' : withCode(capitalise(detail))}</span>`,
    links.length > 0 && html`<ul>${links.map((link) => html`<li>${link}</li>`)}</ul>`,
  ]);
}

function reasonsFor(criterion: CriterionResult, { causes, rules }: Failures): Content[] {
  if (criterion.mark && !criterion.manual) return [];
  const ids = new Set(criterion.cases);
  const links: Content[] = [];
  let explained = 0;
  for (const [index, cause] of causes.entries()) {
    const cases = [...cause.cases, ...cause.skipped].filter((each) => ids.has(each.id) && !pays(criterion, each));
    if (cases.length === 0) continue;
    explained += cases.length;
    const amount = count(cases.length, isConcealed(cause) ? 'hidden case' : 'case');
    const label = cases.every(({ verdict }) => isUndecided(verdict))
      ? 'staff will decide'
      : !isConcealed(cause) && causeLabel(cause);
    links.push(
      html`<a href="#problem-${index + 1}">Problem ${index + 1}</a>: ${label ? `${label} (${amount})` : amount}`,
    );
  }
  for (const [index, { id, verdict, title }] of rules.entries()) {
    if (verdict !== 'failed' || !criterion.rules.includes(id)) continue;
    explained++;
    links.push(html`<a href="#rule-${index + 1}">Rule</a>: ${withCode(prose(title))}`);
  }
  // Where the assignment shows nothing of hidden cases, they are still counted in the total.
  const unlisted = criterion.total - criterion.cases.length - criterion.rules.length;
  const unexplained = Math.min(unlisted, criterion.total - criterion.passed - explained);
  return unexplained > 0 ? [...links, `${count(unexplained, 'hidden case')} did not pass`] : links;
}

function adjustmentRow({ id, title, points, reason }: Adjustment, result: VisibleResult, { rules }: Failures): Content {
  const rule = rules.findIndex((each) => each.id === (id === 'late' ? 'deadline' : id));
  const isComment = result.comments.some(({ text }) => text === reason);
  const link =
    rule >= 0 ? html`<a href="#rule-${rule + 1}">See why</a>` : isComment && html`<a href="#comments">See where</a>`;
  return row(draw(title ?? capitalise(id)), '', signed(points), [
    withCode(isComment ? prose(reason) : capitalise(prose(reason)).replace(/(?<![.!?])$/, '.')),
    ' ',
    link,
  ]);
}

export const scoreStyle = `
.score tbody th { width: 28%; } .score td:nth-child(2) { width: 6rem; } .score .number { width: 1%; padding-right: 1.25rem; }
.score ul { margin: 0; padding: 0; list-style: none; font-size: .875rem; } .score li { min-height: 1.5rem; }
.score tfoot tr { border: 0; } .score tfoot :is(th, .number) { font-weight: 700; }
@media screen and (max-width: 40rem) {
  .score thead, .score td:nth-child(2) { display: none; }
  .score tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 .75rem; padding: .45rem 0; }
  .score tr > :nth-child(n) { width: auto; padding: 0; } .score tbody :is(th, .number) { font-weight: 600; }
  .score td:last-child { grid-column: 1 / -1; font-size: .875rem; }
}
`;
