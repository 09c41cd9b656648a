import type { CriterionResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { type Content, html, separated } from '../markup.ts';
import { prose } from '../wording.ts';
import { firstProblem, type Need } from './figures.ts';

/** Laying out thousands of rows would take seconds, so the rest wait for a search or a click. */
const rowsAtFirst = 100;
const mostNamed = 30;

/** The table of students, and the ways in which the rest of the page points into it. */
export class StudentTable {
  readonly #rows: Map<VisibleResult, number>;

  constructor(results: VisibleResult[]) {
    this.#rows = new Map(results.map((result, row) => [result, row]));
  }

  /** The attributes of a button that narrows the table to these students. A hexadecimal digit holds four rows. */
  filter(students: VisibleResult[], label: string): Content {
    const digits = new Uint8Array(Math.ceil(this.#rows.size / 4));
    for (const student of students) {
      const row = this.#rows.get(student) ?? 0;
      digits[row >> 2] = (digits[row >> 2] ?? 0) | (1 << (row & 3));
    }
    const rows = Array.from(digits, (digit) => digit.toString(16)).join('');
    return html`type="button" data-rows="${rows}" data-label="${label}"`;
  }

  /** How many they are, as a way to see who. */
  number(students: VisibleResult[], label: string): Content {
    if (students.length === 0) return html`<span class="soft">0</span>`;
    return html`<button class="link" ${this.filter(students, label)} aria-label="${label}: ${students.length}">${students.length}</button>`;
  }

  /** Links to the reports of the first few, and a way to see them all. */
  names(students: VisibleResult[], label: string): Content {
    const more = students.length - mostNamed;
    const links = students.slice(0, mostNamed).map(({ submission }) => reportLink(submission));
    return html`${separated(links, ', ')}${more > 0 && ` and ${more} more`}.
${students.length > 1 && html`<button class="link screen-only" ${this.filter(students, label)}>Show these ${students.length} in the table</button>`}`;
  }

  html(criteria: CriterionResult[], needs: Need[]): Content {
    const results = [...this.#rows.keys()];
    const flags = new Map(results.map((result): [VisibleResult, Need[]] => [result, []]));
    for (const need of needs) for (const student of need.students) flags.get(student)?.push(need);
    const hasNames = results.some(({ student }) => student?.name);
    const column = (title: Content, isNumber = false): Content =>
      html`<th scope="col"${isNumber && html` class="number"`}><button type="button">${title}</button></th>`;
    return html`<div class="finder screen-only">
<input type="search" id="search" placeholder="Search by name, id, status or problem" aria-label="Search students">
<button type="button" id="filter" hidden></button><span id="shown" class="soft" role="status"></span></div>
<div class="scroll" tabindex="0" role="region" aria-label="Table of students"><table class="list" id="table" data-limit="${rowsAtFirst}"><thead><tr>
${column('Student')}${hasNames && column('Name')}${column('Status')}${column('Points', true)}${column('Pending', true)}
${criteria.map(({ id, title, max }) => column(html`<span title="${draw(title)}">${draw(id)}</span> <small>of ${max}</small>`, true))}
${column('First problem')}</tr></thead><tbody>
${results.map((result, row) => rowHtml(result, row, hasNames, criteria, flags.get(result) ?? []))}</tbody></table></div>
<p class="screen-only"><button type="button" id="all" hidden></button></p>
<noscript><style>#table tr.later { display: table-row; } .finder { display: none; }</style></noscript>`;
  }
}

export function reportLink(id: string): Content {
  return html`<a href="students/${encodeURIComponent(id.replace(/\p{Cs}/gu, '\ufffd'))}/report.html">${draw(id)}</a>`;
}

function rowHtml(
  result: VisibleResult,
  row: number,
  hasNames: boolean,
  columns: CriterionResult[],
  needs: Need[],
): Content {
  const { submission, student, status, score, reason } = result;
  const badges = needs
    .filter(({ kind }) => kind !== 'pending' && kind !== status)
    .map(({ kind, title }) => html` <span class="badge warn" title="${title}">${kind.replace('-', ' ')}</span>`);
  const state =
    status === 'graded'
      ? badges.length === 0 && 'graded'
      : html`<span class="badge ${status !== 'missing' && 'bad'}">${status}</span>`;
  const cells = columns.map(({ id }) => {
    const { earned = null, max = 0, bonus } = result.criteria.find((each) => each.id === id) ?? {};
    return html`<td class="number${earned !== null && earned < max && !bonus && ' short'}">${earned ?? '–'}</td>`;
  });
  const problem = status === 'graded' ? firstProblem(result) : prose(reason ?? '');
  return html`<tr${row >= rowsAtFirst && html` class="later"`}${student?.email && html` data-email="${draw(student.email)}"`}><th scope="row">${reportLink(submission)}</th>${hasNames && html`<td class="name">${draw(student?.name ?? '')}</td>`}<td>${state}${badges}</td><td class="number total">${score.earned ?? '–'}</td><td class="number">${score.pending}</td>${cells}<td class="problem"${problem && html` title="${problem}"`}>${problem.replaceAll('`', '')}</td></tr>\n`;
}
