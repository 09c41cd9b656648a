import { readFileSync } from 'node:fs';
import type { VisibleResult } from '../../model/result.ts';
import { builtFile } from '../../store/package-files.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { bar, type Content, html, separated, withCode } from '../markup.ts';
import { page } from '../page.ts';
import { excerptHtml, excerptStyle, excerptSwitches, givenHtml } from '../student/html-excerpt.ts';
import { caseTitle, verdictName } from '../wording.ts';
import { type CauseExamples, type ClassCause, classCauses, forStaff, suspicion } from './causes.ts';
import { classNeeds, type Need, overview } from './figures.ts';
import { caseRates, criterionRates, histogram, ruleRates } from './rates.ts';
import { reportLink, StudentTable } from './students.ts';
import { classStyle } from './style.ts';

const [causesShown, mostCauses] = [8, 200];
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
  const links = [
    graded.length > 0 && html`<a href="#scores">Scores</a>`,
    html`<a href="#needs">Needs a person</a>`,
    causes.length > 0 && html`<a href="#causes">Failures</a>`,
    cases && html`<a href="#cases">Cases</a>`,
    rules && html`<a href="#rules">Rules</a>`,
    html`<a href="#students">Students</a>`,
  ];
  const body = html`<header><h1>${title} <small>the class, for staff only</small></h1><p>${overview(results)}</p></header>
<nav class="screen-only" aria-label="Sections">${links}</nav>
${suspects.size > 0 && html`<p class="notice warn"><b>${count(suspects.size, 'suspect case')}.</b> Nearly all fail ${suspects.size > 1 ? 'them' : 'it'} in one way, so the fault may lie in the case or the handout. <a href="#causes">See how they fail</a></p>`}
${
  graded.length > 0 &&
  html`<div class="columns"><section id="scores"><h2>Scores</h2>${histogram(graded, table)}</section>
<section><h2>Criteria</h2>${criterionRates(graded, criteria, table)}</section></div>`
}
<section id="needs"><h2>Needs a person</h2>
${needs.length > 0 ? needs.map((need) => needRow(need, table)) : html`<p class="soft">Nothing does.</p>`}</section>
${causes.length > 0 && causesSection(causes, results.length, table)}
<div class="columns">${cases}${rules}</div>
<section id="students"><h2>Students</h2>${table.html(criteria, needs)}</section>`;
  const script = readFileSync(builtFile('class-page.js'), 'utf8');
  return page(`${title}: the class`, body, { style: excerptStyle + classStyle, script });
}

function needRow({ kind, title, students, reasons }: Need, table: StudentTable): Content {
  const common = reasons.toSorted((x, y) => y.students.length - x.students.length);
  const items = common
    .slice(0, mostListed)
    .map((reason) => html`<li>${withCode(reason.title)}<br>${table.names(reason.students, title)}</li>`);
  const tone = kind === 'ungraded' || kind === 'refused' ? 'bad' : kind === 'pending' ? '' : 'warn';
  return html`<details class="row"><summary><b class="number">${students.length}</b><span><span class="badge ${tone}">${title}</span></span>
<span>${withCode(common[0]?.title ?? '')} ${common.length > 1 && html`<span class="soft">And ${count(common.length - 1, 'other reason')}.</span>`}</span></summary>
<div><ul class="reasons">${items}</ul>${common.length > 1 && html`<p><button class="link screen-only" ${table.filter(students, title)}>Show all ${students.length} in the table</button></p>`}</div></details>\n`;
}

function causesSection(causes: ClassCause[], classSize: number, table: StudentTable): Content {
  const rows = causes.slice(0, mostCauses).map((cause, index) => causeRow(cause, index === 0, classSize, table));
  const unlisted = causes.length - rows.length;
  return html`<section id="causes"><div class="toolbar"><h2>Failures by cause <small>with the number of students</small></h2>${excerptSwitches}</div>
${rows.slice(0, causesShown)}
${
  rows.length > causesShown &&
  html`<details><summary>${count(causes.length - causesShown, 'rarer cause')}</summary>${rows.slice(causesShown)}
${unlisted > 0 && html`<p class="soft">The ${unlisted} rarest are only in the students' own results.</p>`}</details>`
}</section>`;
}

function causeRow(cause: ClassCause, isFirst: boolean, classSize: number, table: StudentTable): Content {
  const { example, students, cases, suspects } = cause;
  const { explanation, verdict } = example.failure;
  const { given, excerpt, quoted } = explanation;
  const sentence = forStaff(explanation.summary);
  const caseList = <Case extends { id: string }>(some: Case[], figure: (each: Case) => string): Content => [
    separated(
      some.slice(0, mostListed).map((each) => html`${draw(each.id)} <span class="soft">(${figure(each)})</span>`),
      ', ',
    ),
    some.length > mostListed && ` and ${some.length - mostListed} more`,
  ];
  return html`<details class="row"${isFirst && students.length > 1 && html` open`}><summary><b class="number">${students.length}</b>
<span>${suspects.length > 0 ? html`<span class="badge warn">suspect</span>` : html`<span class="soft">${verdictName(verdict)}</span>`}</span>
<span>${withCode(sentence)}</span><span class="soft number">${count(cases.length, 'case')}</span>${bar(students.length / classSize)}</summary>
<div class="columns"><div><p class="caption">Example from ${reportLink(example.student)}. Case: ${caseTitle(example.failure)}</p>
${givenHtml(given)}${excerpt ? excerptHtml(excerpt, 'Printed') : !quoted && html`<p>${withCode(sentence)}</p>`}
${quoted && html`<p class="caption">${forStaff(quoted.title).replace(/:$/, '')}:</p><pre>\n${quoted.lines.map((line) => draw(line, 400)).join('\n')}</pre>`}</div>
<dl>${
    suspects.length > 0 &&
    html`<dt>Suspect: at least ${suspicion.percent}% of the programs that ran it fail in this way</dt><dd>${caseList(suspects, (each) => `${each.students} of ${each.ran}`)}</dd>`
  }
${suspects.length < cases.length && html`<dt>Cases</dt><dd>${caseList(cases, (each) => `${each.students}`)}</dd>`}
<dt>Students</dt><dd>${table.names(students, draw(sentence, 60))}</dd></dl></div></details>\n`;
}
