import { describePlace, type Place } from '../../model/diagnostic.ts';
import { grouped } from '../../model/grouped.ts';
import type { Submission } from '../../model/submission.ts';
import { draw } from '../../text/draw.ts';
import { highlight, type Token } from '../highlight.ts';
import { type Content, html } from '../markup.ts';

/** Something said of the student's source, at the student's own path. */
interface Remark {
  place?: Place;
  content: Content;
  /** Shown where the file itself is not to hand. */
  sourceLine?: string;
}

const [linesBefore, linesAfter] = [2, 1];
const longestLine = 400;

/** A submission's files, each highlighted once, and only if something is said of it. */
export class Sources {
  readonly #lines = new Map<string, Token[][] | undefined>();

  constructor(private readonly submission?: Pick<Submission, 'files' | 'origins'>) {}

  /** Whether that line can be shown. */
  has(place: Place | undefined): place is Place & { line: number } {
    return place?.line !== undefined && this.#linesOf(place.file)?.[place.line - 1] !== undefined;
  }

  /** Each remark under its line, with the lines around. Those that have no line to stand under come first. */
  show(remarks: Remark[]): Content {
    const listed = remarks.flatMap(({ place, content }) => (this.has(place) ? { ...place, content } : []));
    return [
      remarks.filter(({ place }) => !this.has(place)).map(looseRemark),
      [...grouped(listed, ({ file }) => file)].map(([file, own]) =>
        listing(
          file,
          this.#linesOf(file) ?? [],
          grouped(own, ({ line }) => line),
        ),
      ),
    ];
  }

  #linesOf(file: string): Token[][] | undefined {
    if (!this.#lines.has(file)) {
      const { files = {}, origins = {} } = this.submission ?? {};
      const paths = Object.keys(files);
      // Places are drawn, and staff may name a file as the assignment does.
      const path =
        paths.find((each) => origins[each] === file || draw(origins[each] ?? '') === file) ??
        paths.find((each) => each === file);
      this.#lines.set(file, path === undefined ? undefined : highlight(path, files[path] ?? ''));
    }
    return this.#lines.get(file);
  }
}

function looseRemark({ place, content, sourceLine }: Remark): Content {
  return html`<div class="remark">${place && html`<code>${draw(describePlace(place))}</code>: `}${content}
${sourceLine && html`<pre>${draw(sourceLine, longestLine)}</pre>`}</div>`;
}

function listing(file: string, lines: Token[][], remarks: Map<number, Remark[]>): Content {
  const around = (line: number): number[] =>
    Array.from({ length: linesBefore + 1 + linesAfter }, (_, step) => line - linesBefore + step);
  const numbers = [...new Set([...remarks.keys()].flatMap(around))]
    .filter((number) => lines[number - 1])
    .sort((x, y) => x - y);
  const rows = numbers.map((number, index) => {
    const said = remarks.get(number);
    const isAfterGap = index > 0 && numbers[index - 1] !== number - 1;
    return html`<div class="line${said && ' at'}${isAfterGap && ' gap'}"><span>${number}</span><code>${lineHtml(lines[number - 1] ?? [])}</code></div>
${said?.map(({ content }) => html`<div class="remark">${content}</div>`)}`;
  });
  return html`<figure class="source"><figcaption>${draw(file)}</figcaption>${rows}</figure>`;
}

function lineHtml(tokens: Token[]): Content {
  const parts: Content[] = [];
  let room = longestLine;
  for (const { text, kind } of tokens) {
    const shown = text.length > room ? draw(text, room) : text;
    parts.push(kind ? html`<span class="tok-${kind}">${shown}</span>` : shown);
    if (text.length > room) break;
    room -= text.length;
  }
  return parts;
}

export const sourceStyle = `
.source { margin: .6rem 0; padding-bottom: .3rem; border: 1px solid var(--rule); border-radius: .375rem; background: var(--well); }
.source figcaption { margin-bottom: .3rem; padding: .3rem .75rem; border-bottom: 1px solid var(--rule); font: 600 .8125rem/1.4 var(--mono); }
.line { display: grid; grid-template-columns: 3.25rem minmax(0, 1fr); font: .8125rem/1.25rem var(--mono); }
.line > span { padding-right: .75rem; color: var(--soft); text-align: right; user-select: none; }
.line code { font: inherit; font-variant-ligatures: none; white-space: pre-wrap; overflow-wrap: anywhere; }
.line.at { background: var(--warn-ground); } .line.at > span { color: var(--ink); font-weight: 700; }
.line.gap { margin-top: .3rem; padding-top: .3rem; border-top: 1px dashed var(--edge); }
.remark { margin: .5rem 0; padding: .3rem .65rem; border-left: 3px solid var(--warn); background: var(--well); }
.source .remark { margin: .25rem .6rem .35rem 3.25rem; background: var(--paper); }
.remark pre { margin: .2rem 0; padding: 0; background: none; }
@media screen and (max-width: 40rem) { .line { grid-template-columns: 2.5rem minmax(0, 1fr); font-size: .75rem; } .source .remark { margin-left: .6rem; } }
`;
