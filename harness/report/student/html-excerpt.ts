import type { Excerpt, Line, Quote, Row } from '../../model/explanation.ts';
import { longestInput } from '../../text/conversation.ts';
import { draw } from '../../text/draw.ts';
import { capitalise, count, isDrawing } from '../../text/words.ts';
import { type Content, html } from '../markup.ts';
import { inputLabelOf, legendOf } from '../wording.ts';

/** Two lines longer than these do not fit side by side on a phone, and on anything. */
const [longOnPhone, longAnywhere] = [16, 54];

/** The conversation up to the difference, then the two sides. `actualTitle` heads the student's. */
export function excerptHtml(excerpt: Excerpt, actualTitle: string): Content {
  const { foldedInput, lead, rows } = excerpt;
  const earlier = foldedInput.map((text) => [/^… \d+ more lines? …$/.test(text) ? text : typed(text), ' ']);
  const legend = [...(rows.some(differs) ? ['differences are underlined'] : []), ...legendOf(excerpt)].join(', ');
  const longest = Math.max(0, ...rows.flatMap((row) => [lengthOf(row.expected), lengthOf(row.actual)]));
  const size = longest > longAnywhere ? ' longest' : longest > longOnPhone ? ' long' : '';
  // A board shrinks to fit a phone before it wraps. Scrolling would leave the difference out of view.
  const isWideBoard = [...lead, ...rows.map((row) => row.expected ?? [])].some(
    (line) =>
      lengthOf(line) > longOnPhone && isDrawing(line.map(({ kind, text }) => (kind === 'typed' ? '' : text)).join('')),
  );
  const columns = Math.max(longest, ...lead.map((line) => lengthOf(line.filter(({ kind }) => kind !== 'typed'))));
  return html`<div class="excerpt${size}${isWideBoard && ' board'}"${isWideBoard && html` tabindex="0" style="--columns:${columns}"`}>
${earlier.length > 0 && html`<div class="folded">${inputLabelOf(excerpt)}: ${earlier}</div>`}${foldedHtml(excerpt)}
${lead.length > 0 && html`<div class="lead">${lead.map((line) => html`<div>${spans(line)}</div>`)}</div>`}
${rows.length > 0 && html`<table><thead><tr><th>Expected</th><th>${actualTitle}</th></tr></thead>${runsOf(rows).map((run) => runHtml(run, actualTitle))}</table>`}
</div>${legend && html`<p class="legend">${capitalise(legend)}.</p>`}`;
}

function foldedHtml({ folded, foldedLines = [] }: Excerpt): Content {
  if (folded === 0) return false;
  const title = count(folded, 'earlier line');
  if (foldedLines.length === 0) return html`<div class="folded">${title} not shown.</div>`;
  const part = foldedLines.length < folded && `: the last ${foldedLines.length}`;
  return html`<details class="folded"><summary>${title}${part}</summary><pre>\n${foldedLines.join('\n')}</pre></details>`;
}

export function givenHtml(given: Quote[] = []): Content {
  return given.map(
    ({ title, lines }) =>
      html`<div>${draw(title)}:<pre>\n${lines.map((line) => draw(line, longestInput)).join('\n')}</pre></div>`,
  );
}

/** They work every excerpt of the page by CSS alone, since an LMS may strip scripts. */
export const excerptSwitches = html`<div class="switches screen-only">
<span role="radiogroup" aria-label="Layout of differences">
<label><input type="radio" name="layout" id="best-fit" checked> Best fit</label>
<label><input type="radio" name="layout" id="side-by-side"> Side by side</label>
<label><input type="radio" name="layout" id="inline"> Inline</label></span>
<label><input type="checkbox" id="white-space"> Show white space</label></div>`;

/** Rows that differ are kept together, so that inline they become one block of each side, and a board stays whole. */
function runsOf(rows: Row[]): Row[][] {
  const runs: Row[][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && differs(run[0] as Row) === differs(row)) run.push(row);
    else runs.push([row]);
  }
  return runs;
}

function runHtml(run: Row[], actualTitle: string): Content {
  const isDifferent = differs(run[0] as Row);
  const cell = (line: Line | null, side: keyof Row, title: string): Content =>
    line
      ? html`<td class="${side}${line === run.find((row) => row[side])?.[side] && ' first'}"${isDifferent && html` data-side="${title}"`}>${spans(line)}</td>`
      : html`<td class="absent"></td>`;
  const rows = run.map(
    (row) => html`<tr>${cell(row.expected, 'expected', 'Expected')}${cell(row.actual, 'actual', actualTitle)}</tr>\n`,
  );
  return html`<tbody class="${isDifferent ? 'differs' : 'same'}">${rows}</tbody>`;
}

/** Lines that differ within a tolerance have no marks, and count as the same. */
function differs({ expected, actual }: Row): boolean {
  if (!expected || !actual) return true;
  const remarks = (line: Line): string => line.map(({ kind, text }) => (kind ? text : '')).join('');
  return [...expected, ...actual].some(({ kind }) => kind === 'marked') || remarks(expected) !== remarks(actual);
}

function lengthOf(line: Line | null): number {
  return line?.reduce((sum, { text, kind }) => sum + (kind === 'note' ? 0 : text.length), 0) ?? 0;
}

function spans(line: Line): Content {
  return line.map(({ text, kind }) => {
    if (kind === 'typed') return typed(text);
    if (kind === 'note') return html`<i>${text}</i>`;
    const parts = text.split(/( +)/).map((part, index) => (index % 2 ? html`<span>${part}</span>` : part));
    return kind === 'marked' ? html`<mark>${parts}</mark>` : parts;
  });
}

function typed(text: string): Content {
  return html`<kbd>«${text}»</kbd>`;
}

const inline = (excerpt: string): string => `
${excerpt} :is(thead, .absent, .same .expected) { display: none; }
${excerpt} table { display: block; } ${excerpt} tbody { display: flex; flex-direction: column; } ${excerpt} tr { display: contents; }
${excerpt} td { position: relative; width: auto; height: auto; border-left: 0; } ${excerpt} .actual { order: 1; }
${excerpt}:has(table) :is(td, .lead div) { padding-left: 4.75rem; }
${excerpt} .differs td::before { content: attr(data-side); left: .6rem; font: 600 .6875rem/1.2rem var(--sans); }`;

export const excerptStyle = `
.switches { display: flex; flex-wrap: wrap; gap: .25rem 1.5rem; font-size: .8125rem; }
.switches span { display: flex; gap: .75rem; } .switches label { display: flex; gap: .3rem; align-items: center; min-height: 1.6rem; }
.switches input { margin: 0; }
.excerpt { width: fit-content; min-width: min(100%, 34rem); max-width: 100%; margin: .5rem 0; border: 1px solid var(--rule);
  border-radius: .375rem; overflow: hidden; background: var(--well); }
.folded { padding: .3rem .75rem; border-bottom: 1px dashed var(--rule); color: var(--soft); font-size: .8125rem; contain: inline-size; }
details.folded { margin: 0; } .folded summary { min-height: 1.5rem; color: var(--accent); }
.folded pre { margin: 0; padding: 0; color: var(--ink); font-size: .75rem; }
.folded kbd { overflow-wrap: anywhere; font-size: .75rem; white-space: pre-wrap; }
.lead { padding: .35rem 0; }
.lead div, .excerpt td { min-height: 1.2rem; padding: 0 .75rem 0 1.25rem; font: .8125rem/1.2rem var(--mono);
  font-variant-ligatures: none; white-space: break-spaces; overflow-wrap: anywhere; }
.excerpt table { width: 100%; } .lead + table { border-top: 1px solid var(--rule); }
.excerpt th { padding: .2rem 1.25rem; } .excerpt tr > * + * { border-left: 1px solid var(--rule); }
.excerpt td { position: relative; width: 50%; height: 1.2rem; vertical-align: top; }
.excerpt kbd { color: var(--accent); } td kbd, .lead kbd { font: inherit; } .excerpt i { color: var(--soft); }
.differs .expected { --side: var(--good); background: var(--good-ground); } .differs .actual { --side: var(--bad); background: var(--bad-ground); }
.differs [data-side]::before { content: "›"; position: absolute; left: .35rem; color: var(--side); font-weight: 700; }
.excerpt mark { color: var(--side); background: var(--paper); font-weight: 700; box-shadow: 0 -2px inset; }
@media (forced-colors: active) { .excerpt mark { text-decoration: underline 2px; } }
@media screen and (min-width: 60rem) { .board:not(.longest) { overflow-x: auto; } .board:not(.longest) :is(td, .lead div) { white-space: pre; } }
.legend { margin-top: -.2rem; color: var(--soft); font-size: .8125rem; }
body:has(#white-space:checked) .excerpt span { background: radial-gradient(circle, var(--soft) 1.2px, transparent 1.7px) 0 50% / 1ch 1em repeat-x; }
${inline('body:has(#inline:checked) .excerpt')}
${inline('body:has(#best-fit:checked) .longest')}
@media screen and (max-width: 60rem) { ${inline('body:has(#best-fit:checked) .long.board')} }
@media screen and (max-width: 40rem) { ${inline('body:has(#best-fit:checked) .long')}
  body:has(#side-by-side:not(:checked)) .excerpt:is(.long, .longest) :is(td, .lead div) { padding-inline: .5rem; }
  body:has(#side-by-side:not(:checked)) .excerpt:is(.long, .longest) td::before { display: none; position: static; }
  body:has(#side-by-side:not(:checked)) .excerpt:is(.long, .longest) .first::before { display: block; }
  .board :is(td, .lead div) { font-size: clamp(.625rem, (100vw - 4.25rem) / var(--columns) / .61, .8125rem); } }
`;
