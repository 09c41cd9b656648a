import type { CriterionResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { groupByCause } from '../causes.ts';
import { type Content, html, separated, withCode } from '../markup.ts';
import { ruleLabel } from '../rule-wording.ts';
import { headlineOf, prose } from '../wording.ts';
import { forStaff } from './causes.ts';
import type { Need } from './figures.ts';
import { anchorOf, staffLink } from './staff-links.ts';

/** Laying out thousands of rows would take seconds, so the rest wait for a search or a click. */
const rowsAtFirst = 100;
const mostNamed = 30;

/** What some students have in common. */
interface Filter {
  label: string;
  /** Names it in the address, where the label does not tell it from others. */
  key?: string;
  /** Where each one's own page shows it. */
  anchor?: string;
  /** The id of the criterion by whose points they are listed. */
  order?: string;
}

/** The table of students, and the ways in which the rest of the page points into it. */
export class StudentTable {
  readonly #rows: Map<VisibleResult, number>;

  constructor(results: VisibleResult[]) {
    this.#rows = new Map(results.map((result, row) => [result, row]));
  }

  /** The attributes of a button that narrows the table to these students. A hexadecimal digit holds four rows. */
  filter(students: VisibleResult[], { label, key = label, anchor, order }: Filter): Content {
    const digits = new Uint8Array(Math.ceil(this.#rows.size / 4));
    for (const student of students) {
      const row = this.#rows.get(student) ?? 0;
      digits[row >> 2] = (digits[row >> 2] ?? 0) | (1 << (row & 3));
    }
    const rows = Array.from(digits, (digit) => digit.toString(16)).join('');
    return html`type="button" data-rows="${rows}" data-label="${label}" data-key="${anchorOf('students', key)}"${anchor && html` data-anchor="${anchor}"`}${order && html` data-order="${draw(order)}"`}`;
  }

  /** How many they are, or another `figure` that comes from them, as a way to see who. */
  number(students: VisibleResult[], filter: Filter, figure = `${students.length}`): Content {
    if (students.length === 0) return html`<span class="soft">${figure}</span>`;
    return html`<button class="link" ${this.filter(students, filter)} aria-label="${filter.label}: ${figure}">${figure}</button>`;
  }

  /** Links to the reports of the first few, and a way to see them all. */
  names(students: VisibleResult[], filter: Filter): Content {
    const more = students.length - mostNamed;
    const links = students.slice(0, mostNamed).map(({ submission }) => staffLink(submission, filter.anchor));
    return html`${separated(links, ', ')}${more > 0 && ` and ${more} more`}.
${students.length > 1 && html`<button class="link screen-only" ${this.filter(students, filter)}>Show these ${students.length} in the table</button>`}`;
  }

  html(criteria: CriterionResult[], needs: Need[]): Content {
    const results = [...this.#rows.keys()];
    const flags = new Map(results.map((result): [VisibleResult, Need[]] => [result, []]));
    for (const need of needs) for (const student of need.students) flags.get(student)?.push(need);
    const hasNames = results.some(({ student }) => student?.name);
    const column = (title: Content, kind?: string): Content =>
      html`<th scope="col"${kind && html` class="${kind}"`}><button type="button">${title}</button></th>`;
    return html`<div class="finder screen-only">
<input type="search" id="search" placeholder="Search by name, id, status or problem" aria-label="Search students">
<button type="button" id="filter" hidden></button><span id="shown" class="soft" role="status"></span></div>
<p id="narrowed" class="print-only"></p>
<div class="scroll" tabindex="0" role="region" aria-label="Table of students"><table class="list" id="table" data-limit="${rowsAtFirst}"><thead><tr>
${column('Student')}${hasNames && column('Name')}${column('Status')}${column('Points', 'number')}${column('Problem', 'problem')}${column('Pending', 'number detail')}
${criteria.map(({ id, title, max }) => column(html`<span title="${draw(title)}" data-criterion="${draw(id)}">${draw(id)}</span> <small>of ${max}</small>`, 'number detail'))}</tr></thead><tbody>
${results.map((result, row) => rowHtml(result, row, hasNames, criteria, flags.get(result) ?? []))}</tbody></table></div>
<p class="screen-only"><button type="button" id="all" hidden></button></p>
<noscript><style>#table tr.later { display: table-row; } .finder { display: none; }</style></noscript>`;
  }
}

/** All of them, so that a search finds any. The first shows until then. */
function problemsHtml(result: VisibleResult): Content {
  if (result.status !== 'graded') return withCode(prose(result.reason ?? ''));
  const problems = [
    ...groupByCause(result).map((cause) => ({
      text: forStaff(headlineOf(cause)),
      anchor: anchorOf('case', cause.example.id),
    })),
    ...result.rules
      .filter(({ verdict }) => verdict === 'failed')
      .map((rule) => ({ text: `${ruleLabel(rule)}: ${prose(rule.title)}`, anchor: anchorOf('rule', rule.id) })),
  ];
  return problems.map(
    ({ text, anchor }, at) =>
      html`<div${at > 0 && html` hidden`}>${staffLink(result.submission, anchor, withCode(text))} </div>`,
  );
}

function rowHtml(
  result: VisibleResult,
  row: number,
  hasNames: boolean,
  columns: CriterionResult[],
  needs: Need[],
): Content {
  const { submission, student, status, score } = result;
  const badges = needs
    .filter(({ kind }) => kind !== 'pending' && kind !== status)
    .map(({ kind, title }) => html` <span class="badge warn" title="${title}">${kind.replace('-', ' ')}</span>`);
  const state =
    status === 'graded'
      ? badges.length === 0 && 'graded'
      : html`<span class="badge ${status !== 'missing' && 'bad'}">${status}</span>`;
  const cells = columns.map(({ id }) => {
    const { earned = null, max = 0, bonus } = result.criteria.find((each) => each.id === id) ?? {};
    return html`<td class="number detail${earned !== null && earned < max && !bonus && ' short'}">${earned ?? '–'}</td>`;
  });

  return html`<tr${row >= rowsAtFirst && html` class="later"`}${student?.email && html` data-email="${draw(student.email)}"`}><th scope="row">${staffLink(submission)}</th>${hasNames && html`<td class="name">${draw(student?.name ?? '')}</td>`}<td>${state}${badges}</td><td class="number total">${score.earned ?? '–'}</td><td class="problem">${problemsHtml(result)}</td><td class="number detail">${score.pending}</td>${cells}</tr>\n`;
}
