import { html as honoHtml } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import { splitAtQuotations } from '../text/draw.ts';

/** Markup that is safe to place in a page. */
type Markup = HtmlEscapedString;
export type Content = Markup | string | number | false | null | undefined | Content[];

/** Escapes every value but its own markup. Lists are joined, and false or nothing is left out. Quote attributes. */
export const html = honoHtml as (parts: TemplateStringsArray, ...values: Content[]) => Markup;

export function separated(parts: Content[], separator: Content): Content {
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
