import { describePlace } from '../../model/diagnostic.ts';
import { grouped } from '../../model/grouped.ts';
import type { VisibleResult } from '../../model/result.ts';
import { draw, splitAtQuotations } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { bar, type Content, html, separated, withCode } from '../markup.ts';
import { ruleLabel } from '../rule-wording.ts';
import { excerptHtml, excerptSwitches, givenHtml } from '../student/html-excerpt.ts';
import { caseTitle, prose, verdictName } from '../wording.ts';
import { type CauseExample, type ClassCause, didRun, forStaff, suspicion } from './causes.ts';
import { anchorOf, staffLink } from './staff-links.ts';
import type { StudentTable } from './students.ts';

const [causesShown, mostCauses] = [8, 200];
const mostListed = 20;

interface CauseRow {
  isSuspect?: boolean;
  students: VisibleResult[];
  kind: string;
  sentence: string;
  extent: string;
  details(): Content;
}

/** Failed cases and broken rules in one list: suspect causes first, then the commonest. */
export function causesSection(causes: ClassCause[], results: VisibleResult[], table: StudentTable): Content {
  const all = [...causes.map((cause) => caseRow(cause, results, table)), ...ruleRows(results, table)].sort(
    (x, y) => Number(!!y.isSuspect) - Number(!!x.isSuspect) || y.students.length - x.students.length,
  );
  if (all.length === 0) return false;
  const rows = all.slice(0, mostCauses).map(
    ({ isSuspect, students, kind, sentence, extent, details }, index) =>
      html`<details class="row"${index === 0 && students.length > 1 && html` open`}><summary><b class="number">${students.length}</b>
<span>${isSuspect ? html`<span class="badge warn">suspect</span>` : html`<span class="soft">${kind}</span>`}</span>
<span>${withCode(sentence)}</span><span class="soft number">${extent}</span>${bar(students.length / results.length)}</summary>
<div class="columns">${details()}</div></details>\n`,
  );
  const unlisted = all.length - rows.length;
  return html`<section id="causes"><div class="toolbar"><h2>Failures by cause <small>with the number of students</small></h2>${excerptSwitches}</div>
${rows.slice(0, causesShown)}
${
  rows.length > causesShown &&
  html`<details><summary>${count(all.length - causesShown, 'rarer cause')}</summary>${rows.slice(causesShown)}
${unlisted > 0 && html`<p class="soft">Search the table of students for the ${unlisted} rarest.</p>`}</details>`
}</section>`;
}

function caseRow(
  { key, example, students, cases, suspects, suspectFailures }: ClassCause,
  results: VisibleResult[],
  table: StudentTable,
): CauseRow {
  const sentence = forStaff(example.failure.explanation.summary);
  const failing = (id: string, some: VisibleResult[], scope: string): Content =>
    table.number(some, {
      label: `Failed ${draw(id)} in one way`,
      key: `${scope} ${id} ${key}`,
      anchor: anchorOf('case', id),
    });
  const running = (id: string): Content =>
    table.number(
      results.filter(({ cases }) => cases.some((each) => each.id === id && didRun(each))),
      { label: `Ran ${draw(id)}`, key: `ran ${id}`, anchor: anchorOf('case', id) },
    );
  const listed = <Item>(items: Item[], show: (item: Item, at: number) => Content): Content => [
    separated(items.slice(0, mostListed).map(show), ', '),
    items.length > mostListed && ` and ${items.length - mostListed} more`,
  ];
  const details = (): Content => html`<div>${exampleHtml(example)}
${suspectFailures.slice(1, mostListed).map((each) => html`<details><summary>Suspect too: ${caseTitle(each.example.failure)}</summary>${exampleHtml(each.example)}</details>`)}</div>
<dl>${
    suspects.length > 0 &&
    html`<dt>Suspect: at least ${suspicion.percent}% of the programs that ran it fail in this way</dt><dd>${listed(suspects, ({ id }, at) => html`${draw(id)} (${failing(id, suspectFailures[at]?.students ?? [], 'suspect')} of ${running(id)})`)}</dd>`
  }
${suspects.length < cases.length && html`<dt>Cases</dt><dd>${listed(cases, (each) => html`${draw(each.id)} (${failing(each.id, each.students, 'case')})`)}</dd>`}
<dt>Students</dt><dd>${table.names(students, { label: splitAtQuotations(sentence).join(''), key, anchor: anchorOf('cause', key) })}</dd></dl>`;
  const [kind, extent] = [verdictName(example.failure.verdict), count(cases.length, 'case')];
  return { isSuspect: suspects.length > 0, students, kind, sentence, extent, details };
}

function exampleHtml({ student, failure }: CauseExample): Content {
  const { summary, given, excerpt, due, quoted, place, notes = [] } = failure.explanation;
  return html`<p class="caption">Example from ${staffLink(student, anchorOf('case', failure.id))}. Case: ${caseTitle(failure)}${failure.hidden && html` <span class="badge">hidden</span>`}</p>
${givenHtml(given)}${excerpt ? excerptHtml(excerpt, 'Actual') : !quoted && html`<p>${withCode(forStaff(summary))}</p>`}${due && givenHtml([due])}
${quoted && html`<p class="caption">${withCode(forStaff(quoted.title).replace(/:$/, ''))}:</p><pre>\n${quoted.lines.map((line) => draw(line, 400)).join('\n')}</pre>`}
${place && html`<p class="caption">At <code>${draw(describePlace(place))}</code></p>`}${notes.map((note) => html`<p class="caption">${withCode(forStaff(note))}</p>`)}`;
}

function ruleRows(results: VisibleResult[], table: StudentTable): CauseRow[] {
  const broken = results.flatMap((result) =>
    result.rules.filter(({ verdict }) => verdict === 'failed').map((rule) => ({ rule, result })),
  );
  return [...grouped(broken, ({ rule }) => rule.id)].map(([id, own]): CauseRow => {
    const [{ rule, result }] = own;
    const [students, anchor] = [own.map((each) => each.result), anchorOf('rule', id)];
    const findings = rule.findings
      .slice(0, 3)
      .map(
        ({ place, sentence, sourceLine }) =>
          html`<p>${place && html`<code>${draw(describePlace(place))}</code>: `}${withCode(forStaff(sentence))}</p>${sourceLine && html`<pre>${draw(sourceLine, 400)}</pre>`}`,
      );
    const details = (): Content =>
      html`<div><p class="caption">Example from ${staffLink(result.submission, anchor)}. Rule: ${draw(id)}</p>${findings}</div>
<dl><dt>Students</dt><dd>${table.names(students, { label: `Failed ${draw(id)}`, key: anchor, anchor })}</dd></dl>`;
    return { students, kind: ruleLabel(rule).toLowerCase(), sentence: prose(rule.title), extent: '', details };
  });
}
