import type { LineRange, MarkedLine, PairSide, Passage, PassageRows, SimilarPair } from '../model/similarity.ts';
import type { Text } from '../model/text.ts';
import { highlight, type Token } from '../report/highlight.ts';
import { type Content, html } from '../report/markup.ts';
import { draw } from '../text/draw.ts';
import { counted } from './wording.ts';

/** A pair, with what it takes to show its code. */
export interface ShownPair {
  pair: SimilarPair;
  /** One for each of the pair's passages. */
  layouts: { paths: [string, string]; rows(): PassageRows }[];
  sourceOf(side: PairSide, path: string): Text;
}

export const matchSigns = { whole: '=', part: '≈', none: '≠' };
const longestLine = 240;

/** The passages side by side, in about `room` characters of markup. */
export function passagesHtml({ pair, layouts, sourceOf }: ShownPair, room: number): Content {
  const highlighted = [new Map<string, Token[][]>(), new Map<string, Token[][]>()] as const;
  const linesOf = (side: PairSide, path: string): Token[][] => {
    const lines = highlighted[side].get(path) ?? highlight(path, sourceOf(side, path));
    highlighted[side].set(path, lines);
    return lines;
  };
  const tables: Content[] = [];
  let left = room;
  for (const [at, { paths, rows }] of layouts.entries()) {
    if (left <= 0) break;
    const passage = pair.passages[at] as Passage;
    const all = withSurroundings(rows(), passage);
    const shown: Content[] = [];
    for (const row of all) {
      if (left <= 0) break;
      const markup = html`<tr>${([0, 1] as const).map((side) => cells(row[side], linesOf(side, paths[side])))}`;
      left -= String(markup).length;
      shown.push(markup);
    }
    tables.push(table(passage, shown, all.length - shown.length));
  }
  const unshown = layouts.length - tables.length;
  return [
    tables,
    unshown > 0 &&
      html`<p class="soft">Left out to keep this page small: ${counted(unshown, 'passage')}. <code>--format json</code> gives the files and lines.</p>`,
  ];
}

/** The comment above a function is often the most telling line of all. */
function withSurroundings(rows: PassageRows, { places: [first, second] }: Passage): PassageRows {
  const above = (step: number): PassageRows[number] => [
    { line: first.firstLine - step },
    { line: second.firstLine - step },
  ];
  return [above(2), above(1), ...rows, [{ line: first.lastLine + 1 }, { line: second.lastLine + 1 }]];
}

function table({ places, tokens, foundIn }: Passage, rows: Content[], unshown: number): Content {
  const rarity =
    foundIn === 2
      ? html`<span class="badge warn">only these two</span>`
      : html`<span class="badge">in about ${foundIn.toLocaleString('en-GB')} submissions</span>`;
  return html`<table class="passage"><caption>${rarity} ${counted(tokens, 'token')}</caption>
<colgroup><col class="gutter"><col><col class="gutter"><col></colgroup>
<thead><tr>${places.map(placeHtml)}</thead><tbody>${rows}
${unshown > 0 && html`<tr><td colspan="4" class="rest">and ${counted(unshown, 'more line')}`}</table>`;
}

function placeHtml({ file, firstLine, lastLine }: LineRange): Content {
  const lines = firstLine === lastLine ? `line ${firstLine}` : `lines ${firstLine}–${lastLine}`;
  return html`<th colspan="2" scope="colgroup">${draw(file)} <span>${lines}</span>`;
}

function cells(marked: MarkedLine | undefined, lines: Token[][]): Content {
  if (!marked || !lines[marked.line - 1]) return html`<td><td>`;
  const { line, match } = marked;
  const parts: Content[] = [];
  let room = longestLine;
  for (const { text, kind } of lines[line - 1] ?? []) {
    const shown = text.length > room ? draw(text, room) : text;
    parts.push(kind ? html`<span class="tok-${kind}">${shown}</span>` : shown);
    room -= text.length;
    if (room < 0) break;
  }
  return match
    ? html`<td>${line} <b>${matchSigns[match]}</b><td class="${match}">${parts}`
    : html`<td>${line}  <td>${parts}`;
}
