import { isUndecided } from '../../model/evidence.ts';
import type { CriterionResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { bar, type Content, html, withCode } from '../markup.ts';
import { prose } from '../wording.ts';
import { scoreBands } from './figures.ts';
import { anchorOf } from './staff-links.ts';
import type { StudentTable } from './students.ts';

/** How a class did in one criterion, case or rule. Students for whom it is undecided are in neither count. */
interface Rate {
  id: string;
  title: Content;
  passed: VisibleResult[];
  failed: VisibleResult[];
  /** Where a student's page shows the failure. */
  anchor?: string;
}

const ratesShown = 8;

export function histogram(graded: VisibleResult[], table: StudentTable): Content {
  const bands = scoreBands(graded);
  const tallest = Math.max(1, ...bands.map(({ students }) => students.length));
  const columns = bands.map(({ title, students }, band) => {
    const picture = html`<b>${students.length || ''}</b><i style="height:${((85 * students.length) / tallest).toFixed(1)}%"></i>`;
    return html`<li>${students.length > 0 ? html`<button ${table.filter(students, { label: `Score ${title}` })} aria-label="${title}: ${count(students.length, 'student')}">${picture}</button>` : html`<div></div>`}<span>${band * 10}${band < 10 && html`<small>–${band * 10 + 9}</small>`}</span></li>`;
  });
  return html`<ol class="histogram">${columns}</ol>
<p class="caption">Graded students, by percentage of the points decided so far.</p>`;
}

export function criterionRates(graded: VisibleResult[], criteria: CriterionResult[], table: StudentTable): Content {
  const rows = criteria.map(({ id, title, max }) => {
    const decided = graded.flatMap((result) => {
      const { earned = null, pending } = result.criteria.find((each) => each.id === id) ?? {};
      return earned === null || pending ? [] : [{ result, earned }];
    });
    const failed = decided.filter(({ earned }) => earned < max).map(({ result }) => result);
    const passed = decided.filter(({ earned }) => earned >= max).map(({ result }) => result);
    const mean = decided.reduce((sum, { earned }) => sum + earned, 0) / decided.length;
    return html`<tr><th scope="row">${draw(title)}</th>${rateCells({ id, title, passed, failed }, table, ['Full marks in', 'Lost points in'], graded.length)}
<td class="number">${table.number([...passed, ...failed], { label: `Points in ${draw(id)}`, order: id }, decided.length > 0 ? mean.toFixed(1) : '–')} <span class="soft">/ ${max}</span></td></tr>\n`;
  });
  return html`<table class="list rates"><thead><tr><th>Criterion</th><th colspan="2">Full marks</th><th class="number">Less</th><th class="number">Mean</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}

export function caseRates(graded: VisibleResult[], suspects: Set<string>, table: StudentTable): Content {
  const rates = new Map<string, Rate>();
  for (const result of graded) {
    for (const each of result.cases) {
      const { id, name, hidden } = each;
      if (!rates.has(id)) {
        const title = html`<span title="${draw(name)}">${draw(id)}</span>${hidden && html` <span class="badge">hidden</span>`}${suspects.has(id) && html` <span class="badge warn">suspect</span>`}`;
        rates.set(id, { id, title, passed: [], failed: [], anchor: anchorOf('case', id) });
      }
      if (!isUndecided(each.verdict)) tally(rates.get(id) as Rate, each.verdict === 'passed', result);
    }
  }
  return rateTables('Case', [...rates.values()], table, graded.length);
}

/** A rule can refuse a submission, so the refused count too. */
export function ruleRates(results: VisibleResult[], table: StudentTable): Content {
  const rates = new Map<string, Rate>();
  for (const result of results) {
    for (const { id, title, verdict } of result.rules) {
      if (!rates.has(id))
        rates.set(id, { id, title: withCode(prose(title)), passed: [], failed: [], anchor: anchorOf('rule', id) });
      if (verdict === 'passed' || verdict === 'failed') tally(rates.get(id) as Rate, verdict === 'passed', result);
    }
  }
  return rateTables('Rule', [...rates.values()], table, results.length);
}

function tally(rate: Rate, passed: boolean, result: VisibleResult): void {
  rate[passed ? 'passed' : 'failed'].push(result);
}

/** The hardest few, and the rest folded. */
function rateTables(noun: string, rates: Rate[], table: StudentTable, classSize: number): Content {
  if (rates.length === 0) return false;
  const sorted = rates.toSorted((x, y) => (shareOf(x) ?? 2) - (shareOf(y) ?? 2));
  const part = (some: Rate[]): Content =>
    html`<table class="list rates"><thead><tr><th>${noun}</th><th colspan="2">Passed</th><th class="number">Failed</th></tr></thead><tbody>
${some.map((rate) => html`<tr><th scope="row">${rate.title}</th>${rateCells(rate, table, ['Passed', 'Failed'], classSize)}</tr>\n`)}</tbody></table>`;
  const rest = sorted.slice(ratesShown);
  return html`<section id="${noun.toLowerCase()}s"><h2>${noun}s <small>hardest first</small></h2>${part(sorted.slice(0, ratesShown))}
${rest.length > 0 && html`<details><summary>${count(rest.length, `more ${noun.toLowerCase()}`)}</summary>${part(rest)}</details>`}</section>`;
}

function rateCells(rate: Rate, table: StudentTable, [passing, failing]: string[], classSize: number): Content {
  const share = shareOf(rate);
  if (share === undefined) return html`<td colspan="3" class="soft">not decided</td>`;
  const decided = [...rate.passed, ...rate.failed];
  const base =
    decided.length < classSize &&
    html` <span class="soft">of&nbsp;${table.number(decided, { label: `Decided in ${draw(rate.id)}`, key: `decided ${rate.anchor ?? rate.id}` })}</span>`;
  // Rounded down, so that 100% means everybody.
  const percent = `${Math.floor(share * 100 + 1e-9)}%`;
  const passed = table.number(
    rate.passed,
    { label: `${passing} ${draw(rate.id)}`, key: `passed ${rate.anchor ?? rate.id}` },
    percent,
  );
  return html`<td class="picture">${bar(share)}</td><td class="number">${passed}</td><td class="number">${table.number(rate.failed, { label: `${failing} ${draw(rate.id)}`, key: rate.anchor, anchor: rate.anchor })}${base}</td>`;
}

function shareOf({ passed, failed }: Rate): number | undefined {
  return passed.length + failed.length > 0 ? passed.length / (passed.length + failed.length) : undefined;
}
