/**
 * The style sheet that every page starts from. Each ink is readable on each ground, in light and in dark.
 *
 * Inks: --ink, --soft, --accent, --good, --bad, --warn. Grounds: --paper, --well, and the last four's `-ground`.
 * Classes: soft, number, badge (with good, bad or warn), scroll, unseen, screen-only, and `tok-` and a token's kind.
 */
export const theme = `
:root { color-scheme: light dark;
  --ink: #1b2028; --soft: #525b68; --accent: #0a55b5; --good: #14612f; --bad: #a81f1a; --warn: #7a4b00;
  --paper: #fff; --well: #f4f6f8; --rule: #d8dde4; --edge: #7d8794;
  --accent-ground: #e4eefc; --good-ground: #d7f3de; --bad-ground: #fde2df; --warn-ground: #fdf0cf;
  --keyword: #7a2fae; --string: #14612f; --literal: #8f4300;
  --sans: system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif;
  --mono: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
@media screen and (prefers-color-scheme: dark) { :root {
  --ink: #e3e7ec; --soft: #a8b1bd; --accent: #8bbdff; --good: #7fdc9a; --bad: #ffa39b; --warn: #f0c566;
  --paper: #14171c; --well: #1d2229; --rule: #343b45; --edge: #77818e;
  --accent-ground: #182c48; --good-ground: #153a22; --bad-ground: #4d1d1b; --warn-ground: #3a2e10;
  --keyword: #d4a8ff; --string: #8fdca4; --literal: #f5b57a; } }
*, ::before, ::after { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
body { margin: 0; font: .9375rem/1.5 var(--sans); color: var(--ink); background: var(--paper); overflow-wrap: break-word; }
h1, h2, h3 { margin: 0; line-height: 1.3; font-weight: 650; }
h1 { font-size: 1.5rem; } h2 { font-size: 1.15rem; } h3 { font-size: 1rem; }
p, ul, pre { margin: .5rem 0; } ul { padding-left: 1.25rem; }
a { color: var(--accent); text-underline-offset: 2px; text-decoration-thickness: 1px; }
pre, code, kbd { font-family: var(--mono); font-size: .875em; font-variant-ligatures: none; tab-size: 4; }
pre { padding: .5rem .75rem; border-radius: .375rem; background: var(--well); line-height: 1.45; }
table { border-collapse: collapse; }
th, td { padding: .35rem .6rem; text-align: left; vertical-align: baseline; }
thead th { color: var(--soft); font-size: .8125rem; font-weight: 600; }
summary, label, button { cursor: pointer; }
button, input, select, textarea { font: inherit; color: inherit; accent-color: var(--accent); }
button, select, textarea, input:not([type=checkbox], [type=radio]) { padding: .3rem .6rem; border: 1px solid var(--edge);
  border-radius: .375rem; background: var(--paper); }
*::placeholder { color: var(--soft); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
[hidden] { display: none !important; }
.soft { color: var(--soft); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.scroll { position: relative; overflow-x: auto; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.badge { display: inline-block; padding: 0 .45rem; border: 1px solid transparent; border-radius: .3rem; font-size: .8125rem;
  font-weight: 600; color: var(--soft); background: var(--well); }
.badge.good { color: var(--good); background: var(--good-ground); }
.badge.bad { color: var(--bad); background: var(--bad-ground); }
.badge.warn { color: var(--warn); background: var(--warn-ground); }
.tok-keyword { color: var(--keyword); } .tok-string { color: var(--string); } .tok-number { color: var(--literal); }
.tok-directive { color: var(--accent); } .tok-comment { color: var(--soft); font-style: italic; }
.tok-control { color: var(--bad); outline: 1px dotted; }
@media screen { .print-only { display: none; } }
@media print {
  html { font-size: 13px; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
  h1, h2, h3, summary { break-after: avoid; } tr { break-inside: avoid; }
  a { color: inherit; text-decoration: none; }
  .scroll { overflow: visible; } .screen-only { display: none !important; } .badge { border-color: currentColor; }
}
`;
