import { grouped } from '../../model/grouped.ts';
import type { CaseResult, VisibleResult } from '../../model/result.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { type Content, html, withCode } from '../markup.ts';
import { page } from '../page.ts';
import { evidence, type HtmlOptions, reportHtml, reportStyle, ruleCard } from '../student/html.ts';
import { Sources } from '../student/html-source.ts';
import { caseTitle, prose, verdictName } from '../wording.ts';
import { keyedFailures } from './causes.ts';
import { anchorOf, pathPart } from './staff-links.ts';

/** One student for staff: the report with nothing hidden, then every failure, where the class page's links land. */
export function renderStaffPage(result: VisibleResult, options: HtmlOptions): string {
  const sources = new Sources(result.provenance?.patchedDigest ? undefined : options.submission);
  const failed = result.cases.filter(({ verdict }) => verdict !== 'passed');
  // A build that fails does so in every case, in the same words.
  const alike = [...grouped(failed, ({ verdict, explanation }) => JSON.stringify([verdict, explanation])).values()];
  const causes = new Map([...new Map(keyedFailures(result).reverse())].map(([key, { id }]) => [id, key]));
  const rules = result.rules.filter(({ verdict }) => verdict === 'failed');
  const body = html`<p class="notice bad"><b>For staff only:</b> this page shows hidden cases.
<a href="../students/${pathPart(result.submission)}/report.html">The student's own report</a> · <a href="../index.html">The class</a></p>
${reportHtml(result, options)}
${
  failed.length + rules.length > 0 &&
  html`<section><h2>Every failure</h2>${alike.map((cases) => failureCard(cases, causes, sources))}
${rules.map((rule) => ruleCard(rule, anchorOf('rule', rule.id), sources, result))}</section>`
}`;
  return page(`${draw(result.title)}: ${draw(result.submission)}, for staff`, body, { style: reportStyle });
}

function failureCard(cases: CaseResult[], causes: Map<string, string>, sources: Sources): Content {
  const [first, ...others] = cases as [CaseResult, ...CaseResult[]];
  const anchors = cases.flatMap(({ id }) => {
    const cause = causes.get(id);
    return [anchorOf('case', id), ...(cause === undefined ? [] : [anchorOf('cause', cause)])];
  });
  const title = (each: CaseResult): Content => [
    caseTitle(each),
    each.hidden && html` <span class="badge">hidden</span>`,
  ];
  return html`<article class="card">${anchors.map((anchor) => html`<div id="${anchor}"></div>`)}
<p class="eyebrow"><b>${title(first)}</b> <span class="badge bad">${verdictName(first.verdict)}</span></p>
${first.explanation && [html`<h3>${withCode(prose(first.explanation.summary))}</h3>`, evidence(first.explanation, sources, 'Actual')]}
${others.length > 0 && html`<details><summary>Exactly the same in ${count(others.length, 'other case')}</summary><ul>${others.map((each) => html`<li>${title(each)}</li>`)}</ul></details>`}</article>\n`;
}
