import type { Author, Cluster, Party, Similarity } from '../model/similarity.ts';
import { withHighlighting } from '../report/highlight.ts';
import { bar, type Content, html } from '../report/markup.ts';
import { page } from '../report/page.ts';
import { draw } from '../text/draw.ts';
import { linking } from './clusters.ts';
import { matchSigns, passagesHtml, type ShownPair } from './page-passages.ts';
import { similarScript, similarStyle } from './page-style.ts';
import { authorLabel, caution, clusterTitle, counted, matchedShareOf, overviewOf } from './wording.ts';

/** Characters of markup for the code of all pairs. Each takes a share of what is left, so the first get most. */
const roomForCode = 5_000_000;
const shareOfRoom = 1 / 25;
const leastRoom = 3000;

/** The page for staff. Pairs are added in their order, so that only one pair's sources need be at hand. */
export class SimilarPage {
  readonly #pairs: Content[] = [];
  readonly #clusters: Content[] = [];
  #room = roomForCode;

  /** `example` is two of its members. */
  async addCluster(cluster: Cluster, example: ShownPair): Promise<void> {
    const members = cluster.submissions.map(
      (each) =>
        html`<span><b class="id">${draw(authorLabel(each))}</b> <span class="name">${draw(namesOf(each))}</span></span> `,
    );
    const code = await this.#code(example);
    this.#clusters.push(html`<details class="pair cluster" id="cluster-${this.#clusters.length + 1}"><summary><b>${clusterTitle(cluster)}</b>
<span class="who">${members}</span></summary>
<div class="sides">${example.pair.submissions.map(side)}</div>${code}</details>`);
  }

  async #code(comparison: ShownPair): Promise<Content> {
    const room = this.#room * shareOfRoom;
    const code = await withHighlighting(() => html`${passagesHtml(comparison, room < leastRoom ? 0 : room)}`);
    this.#room -= String(code).length;
    return code;
  }

  async add(comparison: ShownPair): Promise<void> {
    const { likeness, submissions, passages } = comparison.pair;
    const code = await this.#code(comparison);
    const rank = this.#pairs.length + 1;
    const rare = passages.filter(({ foundIn }) => foundIn === 2).length;
    this.#pairs.push(html`<details class="pair" id="pair-${rank}"><summary><span class="soft number">${rank}</span>
<span class="likeness"><b class="number">${likeness}%</b>${bar(likeness / 100)}</span>
${submissions.map(who)}
<span class="soft count">${counted(passages.length, 'passage')}${rare > 0 && html`, <b>${rare}</b> theirs alone`}</span></summary>
<div class="sides">${submissions.map(side)}</div>${code}</details>`);
  }

  render(title: string, similarity: Similarity): string {
    const { notes } = similarity;
    const body = html`<header><h1>Similar submissions <small>${draw(title)}</small> <span class="badge warn">Staff only</span></h1>
<p>${overviewOf(similarity)}</p><p class="notice">${caution}</p></header>
${notes.length > 0 && html`<details class="about"${notes.length < 5 && html` open`}><summary>${counted(notes.length, 'note')}</summary><ul>${notes.map((note) => html`<li>${draw(note, 2000)}</li>`)}</ul></details>`}
${this.#pairs.length + this.#clusters.length > 0 && [method, finder]}
${this.#clusters.length > 0 && html`<section><h2>Clusters <small>each opens on two of its members</small></h2>${this.#clusters}</section>`}
${this.#pairs.length > 0 && html`<section><h2>Closest pairs <small id="shown" role="status">${this.#pairs.length}</small></h2>${this.#pairs}</section>`}`;
    return page(`Similar submissions: ${draw(title)}`, body, { style: similarStyle, script: similarScript });
  }
}

const finder = html`<div class="toolbar">
<input id="search" class="screen-only" type="search" aria-label="Find a student" placeholder="Find a student"><p id="narrowed" class="print-only"></p>
<p class="key"><span class="whole"><b>${matchSigns.whole}</b> matches, names aside</span> <span class="part"><b>${matchSigns.part}</b> partly</span> <span class="none"><b>${matchSigns.none}</b> differs</span></p></div>`;

function namesOf(author: Author): string {
  return [author, ...(author.partners ?? [])].flatMap(({ name }) => name ?? []).join(' + ');
}

function who(party: Party): Content {
  return html`<span class="who"><b class="id">${draw(authorLabel(party))}</b> <span class="name">${draw(namesOf(party))}</span> <span class="soft share">${matchedShareOf(party)}% matched</span> ${party.earlier !== undefined && html`<span class="badge">earlier year</span>`}</span> `;
}

function side(party: Party): Content {
  return html`<p><b>${draw(authorLabel(party))}</b> <span class="soft">${party.matchedTokens.toLocaleString('en-GB')} of their own ${counted(party.ownTokens, 'token')} match</span></p>`;
}

const method = html`<details class="about"><summary>How to read this</summary><ul>
<li>The percentage is the share of their own code that two submissions have in common. Names, strings, comments, layout and the order of functions are ignored.</li>
<li>Code that many others have too counts little, and so does a very short program. So a pair can be low although all of each one matches.</li>
<li>Look first at passages that only these two have, and at their names, comments and mistakes. A line without a mark is starter code, a comment or a brace, or lies just outside the passage.</li>
<li>A cluster is three or more submissions that have the same code, however common it is, or are linked by pairs at least ${linking}% alike.</li>
<li>Printing gives the pairs that are open, or the list if none is.</li>
<li>Where five or more are alike, the list has just enough pairs to link them all.</li></ul></details>`;
