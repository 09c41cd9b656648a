import { type Content, html } from './markup.ts';

const style = html`<style>
:root { color-scheme: light dark; --ink: #1c2026; --paper: #fff; --soft: #565e69; --rule: #d0d5dc; --well: #f5f6f8;
  --good: #c9f0d2; --bad: #ffd5d2; --accent: #0a56b3; }
@media screen and (prefers-color-scheme: dark) { :root { --ink: #e4e7eb; --paper: #14171b; --soft: #a3abb6; --rule: #3b424c;
  --well: #1d2127; --good: #17502a; --bad: #702323; --accent: #85baff; } }
body { max-width: 76rem; margin: 0 auto; padding: 1rem; font: 1rem/1.5 system-ui, sans-serif; color: var(--ink);
  background: var(--paper); overflow-wrap: break-word; }
h1 { margin-bottom: 0; } h3 { margin: .2rem 0; } a, kbd { color: var(--accent); }
section { margin: 1rem 0; padding: .2rem 1rem; border: 1px solid var(--rule); border-radius: .4rem; }
table { border-collapse: collapse; } th, td { padding: .25rem .75rem; text-align: left; vertical-align: top; }
.list tr { border-bottom: 1px solid var(--rule); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.outcome { font-size: 1.25rem; font-weight: 600; } .soft { color: var(--soft); }
.loud { padding: .2rem .5rem; border: 2px solid; background: var(--bad); font-weight: 700; }
.scroll { overflow-x: auto; }
pre, code, kbd, .sides td { font: .875rem/1.35 ui-monospace, Menlo, Consolas, monospace; font-variant-ligatures: none; }
pre, .sides { background: var(--well); } pre { margin: .5rem 0; padding: .5rem .75rem; white-space: pre-wrap; }
code { white-space: pre-wrap; } h3 code { font-size: .95em; } .sides td { height: 1.35em; padding-block: 0; white-space: pre; }
.sides tr > * + * { border-left: 1px solid var(--rule); }
mark { color: inherit; background: var(--bad); font-weight: 700; text-decoration: underline 2px; text-underline-offset: 2px; }
.expected mark { background: var(--good); }
</style>`;

/** A whole page that loads nothing and runs nothing. */
export function page(title: string, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
${style}
</head>
<body><main>
${body}
</main></body>
</html>
`.toString();
}
