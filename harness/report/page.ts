import { createHash } from 'node:crypto';
import { raw } from 'hono/html';
import { type Content, html } from './markup.ts';
import { theme } from './theme.ts';

/** For a policy that lets this one script or style sheet in. */
export function hashSource(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}

/** A whole page that loads nothing, and runs nothing but `script`. That and `style` are ours, and are not escaped. */
export function page(title: string, body: Content, { style = '', script = '' } = {}): string {
  const scripts = script ? `; script-src ${hashSource(script)}` : '';
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'${scripts}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${raw(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(theme + reportStyle + style)}</style>
</head>
<body><main>
${body}
</main>${script && html`<script>${raw(script)}</script>`}</body>
</html>
`.toString();
}

const reportStyle = `
main { max-width: 60rem; margin: 0 auto; padding: 1.75rem 1.25rem 4rem; }
section { margin-top: 2.25rem; } h2 { margin-bottom: .6rem; }
[id] { scroll-margin-top: 3.5rem; }
.card { margin: .75rem 0; padding: .85rem 1rem .6rem; border: 1px solid var(--rule); border-radius: .5rem; }
.card:target, .card:has(> :target) { border-color: var(--accent); box-shadow: 0 0 0 1px var(--accent); }
.card h3 { margin: .4rem 0; }
.eyebrow { display: flex; flex-wrap: wrap; gap: .25rem .6rem; align-items: baseline; margin: 0; font-size: .8125rem; color: var(--soft); }
.notice { padding: .5rem .75rem; border-left: 3px solid var(--accent); background: var(--accent-ground); }
main > .notice:first-child { margin-bottom: 1rem; }
.notice.bad { border-color: var(--bad); background: var(--bad-ground); }
.quote { padding: .05em .2em; border: 1px solid var(--rule); border-radius: .25rem; background: var(--well); white-space: pre-wrap; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; }
details { margin: .4rem 0; }
.list { width: 100%; }
.list tr { border-bottom: 1px solid var(--rule); }
.list tr > :first-child { padding-left: 0; } .list tr > :last-child { padding-right: 0; }
.list tbody th { font-weight: 400; }
.bar { display: inline-block; width: 100%; min-width: 3rem; height: .5rem; border-radius: .25rem; overflow: hidden; background: var(--rule); }
.bar span { display: block; height: 100%; background: var(--accent); }
@media screen and (max-width: 40rem) { main { padding: 1rem .75rem 3rem; } .card { padding-inline: .65rem; } }
@media print {
  main { max-width: none !important; padding: 0 1px; } .excerpt, .source, .notice, .card footer { break-inside: avoid; }
  .eyebrow { break-after: avoid; } details:not(.row, .pair, .about, .folded)::details-content { content-visibility: visible; }
}
`;
