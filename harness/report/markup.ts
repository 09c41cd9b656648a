import { splitAtQuotations } from '../text/draw.ts';

/** Markup that is safe to place in a page. Only `html` makes it. */
class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | null | undefined | Content[];

/** Escapes every value but markup from `html` itself. Lists are joined, and false or nothing is left out. Quote attributes. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((source, part, index) => source + sourceOf(values[index - 1]) + part));
}

function sourceOf(value: Content): string {
  if (value instanceof Markup) return value.toString();
  if (Array.isArray(value)) return value.map(sourceOf).join('');
  if (value === false || value === null || value === undefined) return '';
  return String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** For our own style sheets and scripts, which must reach the page as written. Never for anyone else's text. */
export function verbatim(source: string): Markup {
  return new Markup(source);
}

export function joined(parts: Content[], separator: Content): Content {
  return parts.map((part, index) => (index > 0 ? [separator, part] : part));
}

/** Sets `quoted` text as code, on a ground that shows where it starts and ends. */
export function withCode(sentence: string): Content {
  return splitAtQuotations(sentence).map((part, index) =>
    index % 2 ? html`<code class="quote">${part}</code>` : part,
  );
}

/** A bar that repeats a figure given beside it. `share` is from 0 to 1. */
export function bar(share: number): Markup {
  const percent = Math.max(0, Math.min(100, Math.floor(share * 100 + 1e-9)));
  return html`<span class="bar" aria-hidden="true"><span style="width:${percent}%"></span></span>`;
}
