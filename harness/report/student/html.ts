import { isUndecided } from '../../model/evidence.ts';
import type { Explanation } from '../../model/explanation.ts';
import type { CaseResult, Comment, RuleResult, VisibleResult } from '../../model/result.ts';
import type { Finding } from '../../model/rule.ts';
import type { Submission } from '../../model/submission.ts';
import { draw } from '../../text/draw.ts';
import { count } from '../../text/words.ts';
import { warningsTitle } from '../cause-wording.ts';
import { type Cause, groupByCause } from '../causes.ts';
import { type Content, html, separated, withCode } from '../markup.ts';
import { page } from '../page.ts';
import { isCharged, ruleCost, ruleLabel, ruleNotes, rulesToShow, unplacedLead } from '../rule-wording.ts';
import {
  captionOf,
  caseTitle,
  causeLabel,
  costOf,
  headlineOf,
  isConcealed,
  outcomeOf,
  prose,
  verdictName,
} from '../wording.ts';
import { excerptHtml, excerptStyle, excerptSwitches, givenHtml } from './html-excerpt.ts';
import { scoreHtml, scoreStyle } from './html-score.ts';
import { Sources, sourceStyle } from './html-source.ts';

export interface HtmlOptions {
  rerun: (caseId: string) => string;
  /** As the student handed it in, without any patch of staff's. With it, what is said of a line stands under that line. */
  submission?: Pick<Submission, 'files' | 'origins'>;
}

/** One submission's report, as a self-contained page with no script. */
export function renderHtml(result: VisibleResult, options: HtmlOptions): string {
  return page(`${draw(result.title)}: ${draw(result.submission)}`, reportHtml(result, options), { style: reportStyle });
}

export function reportHtml(result: VisibleResult, { rerun, submission }: HtmlOptions): Content {
  const [causes, rules, notes] = [groupByCause(result), rulesToShow(result), ruleNotes(result)];
  const passed = result.cases.filter(({ verdict }) => verdict === 'passed');
  const keptRules = result.rules.filter(({ verdict, decision }) => verdict === 'passed' && !decision);
  const keptTitles = keptRules.map(({ title }) => withCode(prose(title)));
  const own = new Sources(submission);
  // What the machine found in a corrected copy has that copy's line numbers.
  const graded = result.provenance?.patchedDigest ? new Sources() : own;
  return [
    heading(result),
    result.status === 'graded' && !result.partial && scoreHtml(result, { causes, rules }),
    result.comments.length > 0 &&
      html`<section id="comments"><h2>Comments from staff</h2>${commentsHtml(result.comments, own)}</section>`,
    causes.length > 0 &&
      html`<section><div class="toolbar"><h2>What went wrong</h2>
${causes.some(({ example }) => example.explanation?.excerpt) && excerptSwitches}</div>
${causes.map((cause, index) => causeCard(cause, index + 1, graded, rerun))}</section>`,
    rules.length + notes.length > 0 &&
      html`<section><h2>Rules</h2>${rules.map((rule, index) => ruleCard(rule, `rule-${index + 1}`, graded, result))}
${notes.map((note) => html`<p class="soft">${withCode(prose(note))}</p>`)}</section>`,
    passed.length + keptRules.length > 0 &&
      html`<section class="screen-only"><h2>What went right</h2>
${folded(`${count(passed.length, 'case')} passed`, passed.map(caseTitle))}
${folded(`${count(keptRules.length, 'rule')} kept`, keptTitles)}</section>`,
  ];
}

function heading(result: VisibleResult): Content {
  const { title, submission, student, handedIn, status, notes } = result;
  const facts = [
    student?.name && draw(student.name),
    draw(submission),
    handedIn && handedIn.attempts > 1 && `attempt ${handedIn.attempt} of ${handedIn.attempts}`,
  ];
  const isolated = facts.filter(Boolean).map((fact) => html`<bdi>${fact}</bdi>`);
  return html`<header><h1>${draw(title)}</h1>
<p class="soft">${separated(isolated, ' · ')}</p>
<p class="outcome${status !== 'graded' && ' notice bad'}">${withCode(outcomeOf(result))}</p>
${notes.map((note) => html`<p class="soft">${withCode(prose(note))}</p>`)}</header>`;
}

function commentsHtml(comments: Comment[], sources: Sources): Content {
  const lines = (text: string): Content[] =>
    text
      .trim()
      .split(/\r?\n/)
      .map((line) => withCode(draw(line.replaceAll('\t', '    '), 10_000)));
  return sources.show(
    comments.map(({ text, file, line, unplaced }) => ({
      place: file === undefined ? undefined : { file, line },
      content: html`${unplaced && html`<span class="soft">${unplacedLead}</span> `}<span class="written">${separated(lines(text), '\n')}</span>`,
    })),
  );
}

function causeCard(cause: Cause, number: number, sources: Sources, rerun: HtmlOptions['rerun']): Content {
  const { example, cases, skipped, hint, warnings } = cause;
  const isWholeBuild = example.verdict === 'build-failed' && cases.length > 1;
  const others = isWholeBuild
    ? folded(`${cases.length} cases could not be run`, cases.map(caseTitle))
    : folded(`The same happens in ${count(cases.length - 1, 'other case')}`, cases.slice(1).map(caseTitle));
  const withVerdict = (each: CaseResult): Content => html`<li>${caseTitle(each)}: ${verdictName(each.verdict)}</li>`;
  const details = isConcealed(cause)
    ? html`<ul>${cases.map(withVerdict)}</ul>`
    : [
        !isWholeBuild && html`<p class="soft">Case: ${caseTitle(example)}</p>`,
        example.explanation && evidence(example.explanation, sources),
        warnings.length > 0 && [html`<p>${warningsTitle}</p>`, findingsHtml(warnings, sources)],
        hintHtml(hint),
        others,
      ];
  const cost = costOf(cause);
  return html`<article class="card" id="problem-${number}">
<p class="eyebrow"><b>Problem ${number}</b> <span class="badge ${isUndecided(example.verdict) || !cause.costs.length ? 'warn' : 'bad'}">${causeLabel(cause)}</span></p>
<h3>${withCode(headlineOf(cause))}</h3>
${details}${folded(`Skipped until this is fixed: ${count(skipped.length, 'case')}`, skipped.map(caseTitle))}
<footer>${cost && html`<p>${cost}</p>`}
${!isConcealed(cause) && html`<p>Run this case again: <code class="quote command">${draw(rerun(example.id), 4000)}</code></p>`}</footer>
</article>\n`;
}

export function evidence(
  { given, excerpt, due, quoted, place, notes = [] }: Explanation,
  sources: Sources,
  actualTitle = 'Yours',
): Content {
  const isListed = sources.has(place);
  // The listing takes the place of the source lines that a compiler's or a sanitizer's words come with.
  const isSource = (line: string): boolean =>
    /^[> ] +\d+ \| /.test(line) || !!quoted?.title.startsWith(`${place?.file}, `);
  const lines = (quoted?.lines ?? []).filter((line) => !(isListed && isSource(line))).map((line) => draw(line, 400));
  const said =
    quoted && lines.length > 0 && html`${draw(quoted.title).replace(/:$/, '')}:<pre>\n${lines.join('\n')}</pre>`;
  return [
    givenHtml(given),
    excerpt && [html`<p>${captionOf(excerpt)}</p>`, excerptHtml(excerpt, actualTitle)],
    due && givenHtml([due]),
    place ? sources.show([{ place, content: said || 'It went wrong here.' }]) : said && html`<div>${said}</div>`,
    notes.map((note) => html`<p>${withCode(prose(note))}</p>`),
  ];
}

export function ruleCard(rule: RuleResult, anchor: string, sources: Sources, result: VisibleResult): Content {
  return html`<article class="card" id="${anchor}">
<p class="eyebrow"><b>${draw(rule.id)}</b> <span class="badge ${isCharged(rule) ? 'bad' : 'warn'}">${ruleLabel(rule).toLowerCase()}</span></p>
<h3>${withCode(prose(rule.title))}</h3>
${findingsHtml(rule.findings, sources)}${!!rule.more && html`<p>And ${rule.more} more.</p>`}
${rule.reason && html`<p>${withCode(prose(rule.reason))}</p>`}${hintHtml(rule.hint)}
<footer><p>${ruleCost(rule, result)}</p></footer></article>\n`;
}

function findingsHtml(findings: Finding[], sources: Sources): Content {
  return sources.show(
    findings.map((each) => ({
      ...each,
      content: [withCode(prose(each.sentence)), each.diff && html`<pre>${each.diff.join('\n')}</pre>`],
    })),
  );
}

function hintHtml(hint: string | undefined): Content {
  return hint && html`<p class="notice"><b>Hint:</b> ${withCode(prose(hint))}</p>`;
}

function folded(title: string, items: Content[]): Content {
  return (
    items.length > 0 &&
    html`<details><summary>${title}</summary><ul>${items.map((item) => html`<li>${item}</li>`)}</ul></details>`
  );
}

export const reportStyle = `${excerptStyle}${sourceStyle}${scoreStyle}
header .soft { margin-top: .15rem; } .outcome { margin-top: 1rem; font-size: 1.25rem; font-weight: 600; }
.toolbar { display: flex; flex-wrap: wrap; gap: .1rem 1.5rem; justify-content: space-between; align-items: center;
  padding: .4rem 0; background: var(--paper); } .toolbar h2 { margin: 0; }
@media screen and (min-width: 48rem) { .toolbar { position: sticky; top: 0; z-index: 1; } }
.card footer { margin-top: .75rem; border-top: 1px solid var(--rule); color: var(--soft); font-size: .875rem; }
.card footer p { margin: .4rem 0 .2rem; } .command { color: var(--ink); user-select: all; }
.written { white-space: pre-wrap; } details ul { font-size: .875rem; }
`;
