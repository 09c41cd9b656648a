import { draw } from '../compare/draw.ts';
import { capitalise, count } from '../compare/words.ts';
import { describePlace } from '../model/diagnostic.ts';
import type { Excerpt, Line } from '../model/explanation.ts';
import type { CaseResult, VisibleResult } from '../model/result.ts';
import { type Cause, groupByCause } from './causes.ts';
import { type Content, html } from './markup.ts';
import { page } from './page.ts';
import {
  captionOf,
  caseTitle,
  costOf,
  detailOf,
  headlineOf,
  inputLabelOf,
  isConcealed,
  labelOf,
  legendOf,
  outcomeOf,
  pointsOf,
  prose,
  signed,
  verdictName,
} from './wording.ts';

export interface HtmlOptions {
  rerun: (caseId: string) => string;
}

/** One submission's report, as a self-contained page. */
export function renderHtml(result: VisibleResult, { rerun }: HtmlOptions): string {
  const causes = groupByCause(result);
  const passed = result.cases.filter(({ verdict }) => verdict === 'passed');
  const isGraded = result.status === 'graded';
  return page(`${draw(result.title)}: ${draw(result.submission)}`, [
    html`<h1>${draw(result.title)}</h1>
<p class="soft">${draw(result.submission)}</p>
<p class="${isGraded ? 'outcome' : 'outcome loud'}">${outcomeOf(result)}</p>`,
    result.notes.map((note) => html`<p>${prose(note)}</p>`),
    isGraded && !result.partial && scoreTable(result),
    causes.length > 0 && html`<h2>What went wrong</h2>`,
    causes.map((cause, index) => causeSection(cause, `Problem ${index + 1} of ${causes.length}`, rerun)),
    caseList(`${count(passed.length, 'case')} passed`, passed),
  ]);
}

function scoreTable({ criteria, adjustments }: VisibleResult): Content {
  const row = (title: string, points: string, detail: string) =>
    html`<tr><th scope="row">${draw(title)}</th><td class="number">${points}</td><td>${detail}</td></tr>\n`;
  return html`<h2>Score</h2>
<table class="list"><thead><tr><th>Criterion</th><th class="number">Points</th><th>Why</th></tr></thead><tbody>
${criteria.map((each) => row(each.title, pointsOf(each), detailOf(each)))}
${adjustments.map((each) => row(each.id, signed(each.points), prose(each.reason)))}</tbody></table>`;
}

function causeSection(cause: Cause, number: string, rerun: HtmlOptions['rerun']): Content {
  const { example, cases, skipped, hint } = cause;
  const { excerpt, quoted, place, notes = [] } = example.explanation ?? {};
  const cost = costOf(cause);
  const details = isConcealed(cause)
    ? html`<ul>${cases.map((each) => html`<li>${caseTitle(each)}: ${verdictName(each.verdict)}</li>`)}</ul>`
    : [
        html`<p>Case: ${caseTitle(example)}</p>`,
        place && html`<p>In <code>${draw(describePlace(place))}</code></p>`,
        excerpt && excerptBlock(excerpt),
        quoted &&
          html`<p>${draw(quoted.title).replace(/:$/, '')}:</p><pre>${quoted.lines.map((line) => `${draw(line, 400)}\n`)}</pre>`,
        notes.map((note) => html`<p>${withCode(prose(note))}</p>`),
        hint && html`<p><strong>Hint:</strong> ${withCode(prose(hint))}</p>`,
        html`<p>Run this case again:</p><pre>${draw(rerun(example.id), 4000)}</pre>`,
        caseList(`The same happens in ${count(cases.length - 1, 'other case')}`, cases.slice(1)),
      ];
  return html`<section>
<p class="soft">${number}: ${labelOf(cause)}</p>
<h3>${withCode(headlineOf(cause))}</h3>
${details}
${caseList(`Skipped until this is fixed: ${count(skipped.length, 'case')}`, skipped)}
${cost && html`<p>${cost}</p>`}
</section>\n`;
}

function excerptBlock(excerpt: Excerpt): Content {
  const { folded, foldedInput, lead, rows } = excerpt;
  const legend = legendOf(excerpt).join(', ');
  return [
    html`<p>${captionOf(excerpt)}</p>`,
    foldedInput.length > 0 &&
      html`<p class="soft">${inputLabelOf(excerpt)}: ${foldedInput.map((text) => html`<kbd>«${text}»</kbd> `)}</p>`,
    folded > 0 && html`<p class="soft">(${count(folded, 'earlier line')} not shown)</p>`,
    // A parser drops the newline that comes straight after <pre>, which would otherwise be a blank first line's.
    lead.length > 0 && html`<pre>\n${lead.map((line) => [spans(line), '\n'])}</pre>`,
    rows.length > 0 &&
      html`<div class="scroll" tabindex="0"><table class="sides"><thead><tr><th>Expected</th><th>Yours</th></tr></thead><tbody>
${rows.map((row) => html`<tr><td class="expected">${spans(row.expected)}</td><td>${spans(row.actual)}</td></tr>\n`)}</tbody></table></div>`,
    legend && html`<p class="soft">${capitalise(legend)}.</p>`,
  ];
}

function spans(line: Line | null): Content {
  return line?.map(({ text, kind }) => {
    if (kind === 'marked') return html`<mark>${text}</mark>`;
    if (kind === 'typed') return html`<kbd>«${text}»</kbd>`;
    return kind === 'note' ? html`<i class="soft">${text}</i>` : text;
  });
}

function caseList(title: string, cases: CaseResult[]): Content {
  return (
    cases.length > 0 &&
    html`<details><summary>${title}</summary><ul>${cases.map((each) => html`<li>${caseTitle(each)}</li>`)}</ul></details>`
  );
}

/** Sets `quoted` text as code. The backticks stay, as they show where it starts and ends. */
function withCode(sentence: string): Content {
  return sentence.split(/(`[^`]*`)/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}
