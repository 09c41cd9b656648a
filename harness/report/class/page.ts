import { readFileSync } from 'node:fs';
import type { VisibleResult } from '../../model/result.ts';
import { builtFile } from '../../store/package-files.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { type Content, html, withCode } from '../markup.ts';
import { page } from '../page.ts';
import { excerptStyle } from '../student/html-excerpt.ts';
import { causesSection } from './cause-rows.ts';
import { type CauseExamples, classCauses } from './causes.ts';
import { classNeeds, type Need, overview } from './figures.ts';
import { caseRates, criterionRates, histogram, ruleRates } from './rates.ts';
import { StudentTable } from './students.ts';
import { classStyle } from './style.ts';

const mostListed = 20;

/** A class, for staff. `examples` has the excerpts that abridged results lack. */
export function renderClassPage(results: VisibleResult[], examples?: CauseExamples): string {
  const title = draw(results[0]?.title ?? 'Class');
  const graded = results.filter(({ status }) => status === 'graded');
  const criteria = [...new Map(results.flatMap(({ criteria }) => criteria.map((each) => [each.id, each]))).values()];
  const [causes, needs] = [classCauses(results, examples), classNeeds(results)];
  const suspects = new Set(causes.flatMap((cause) => cause.suspects.map(({ id }) => id)));
  const table = new StudentTable(results);
  const [cases, rules] = [caseRates(graded, suspects, table), ruleRates(results, table)];
  const failures = causesSection(causes, results, table);
  const figures = overview(results).map((part) =>
    typeof part === 'string' ? part : table.number(part.students, { label: part.title }, part.text),
  );
  const links = [
    graded.length > 0 && html`<a href="#scores">Scores</a>`,
    html`<a href="#needs">Needs a person</a>`,
    failures && html`<a href="#causes">Failures</a>`,
    cases && html`<a href="#cases">Cases</a>`,
    rules && html`<a href="#rules">Rules</a>`,
    html`<a href="#students">Students</a>`,
  ];
  const body = html`<header><h1>${title} <small>the class, for staff only</small></h1><p>${figures}</p></header>
<nav class="screen-only" aria-label="Sections">${links}</nav>
${suspects.size > 0 && html`<p class="notice warn"><b>${count(suspects.size, 'suspect case')}.</b> Nearly all fail ${suspects.size > 1 ? 'them' : 'it'} in one way, so the fault may lie in the case or the handout. <a href="#causes">See how they fail</a></p>`}
${
  graded.length > 0 &&
  html`<div class="columns"><section id="scores"><h2>Scores</h2>${histogram(graded, table)}</section>
<section><h2>Criteria</h2>${criterionRates(graded, criteria, table)}</section></div>`
}
<section id="needs"><h2>Needs a person</h2>
${needs.length > 0 ? needs.map((need) => needRow(need, table)) : html`<p class="soft">Nothing does.</p>`}</section>
${failures}
<div class="columns">${cases}${rules}</div>
<section id="students"><h2>Students</h2>${table.html(criteria, needs)}</section>`;
  const script = readFileSync(builtFile('class-page.js'), 'utf8');
  return page(`${title}: the class`, body, { style: excerptStyle + classStyle, script });
}

function needRow({ kind, title, students, reasons }: Need, table: StudentTable): Content {
  const common = reasons.toSorted((x, y) => y.students.length - x.students.length);
  const items = common
    .slice(0, mostListed)
    .map(
      (reason) =>
        html`<li>${withCode(reason.title)}<br>${table.names(reason.students, { label: title, key: `${kind} ${reason.title}` })}</li>`,
    );
  const tone = kind === 'ungraded' || kind === 'refused' ? 'bad' : kind === 'pending' ? '' : 'warn';
  return html`<details class="row"><summary><b class="number">${students.length}</b><span><span class="badge ${tone}">${title}</span></span>
<span>${withCode(common[0]?.title ?? '')} ${common.length > 1 && html`<span class="soft">And ${count(common.length - 1, 'other reason')}.</span>`}</span></summary>
<div><ul class="reasons">${items}</ul>${common.length > 1 && html`<p><button class="link screen-only" ${table.filter(students, { label: title })}>Show all ${students.length} in the table</button></p>`}</div></details>\n`;
}
