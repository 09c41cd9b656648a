export const classStyle = `
main { max-width: 92rem; padding-inline: 1.5rem; font-size: .875rem; }
h1 small, h2 small { margin-left: .4rem; color: var(--soft); font-size: .875rem; font-weight: 400; }
header p { margin: .25rem 0 .5rem; font-size: .9375rem; }
nav { position: sticky; top: 0; z-index: 2; display: flex; gap: 1.5rem; margin-bottom: 1rem; border-bottom: 1px solid var(--rule);
  overflow-x: auto; white-space: nowrap; background: var(--paper); }
nav a { padding: .5rem 0; font-weight: 600; text-decoration: none; outline-offset: -2px; }
section { margin-top: 1.75rem; }
.notice.warn { border-color: var(--warn); background: var(--warn-ground); }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)); gap: 0 3rem; }
.caption { color: var(--soft); font-size: .8125rem; }
.toolbar { display: flex; flex-wrap: wrap; gap: 0 1.5rem; justify-content: space-between; align-items: baseline; }
button.link { min-width: 1.5rem; padding: 0; border: 0; color: var(--accent); background: none; text-align: inherit;
  text-decoration: underline 1px; text-underline-offset: 2px; }
header button.link { min-width: 0; }

#scores { display: flex; flex-direction: column; }
.histogram { display: flex; flex: 1; gap: 4px; min-height: 11rem; max-height: 20rem; margin: 0; padding: 0; list-style: none; }
.histogram li { display: grid; flex: 1; grid-template: 1fr auto / minmax(0, 1fr); min-width: 0; font-size: .8125rem; text-align: center; }
.histogram li > :first-child { display: flex; flex-direction: column; justify-content: end; align-items: stretch; padding: 0; border: 0;
  border-bottom: 1px solid var(--edge); border-radius: 0; background: none; }
.histogram button:hover { background: var(--well) !important; }
.histogram i { flex: none; min-height: 2px; border-radius: 3px 3px 0 0; background: var(--accent); }
.histogram span { padding-top: .2rem; color: var(--soft); font-size: .75rem; white-space: nowrap; } .histogram small { font-size: inherit; }
@media (max-width: 76rem) { .histogram small { display: none; } }

.rates :is(th, td) { padding-block: .25rem; } .rates tbody th { overflow-wrap: anywhere; }
.rates .picture { width: 7rem; padding-right: 0; } .rates .number { width: 3.75rem; }
#cases td:last-child, #rules td:last-child { min-width: 5.5rem; }
.rates ~ details thead { visibility: collapse; }

#needs { --label: 12rem; }
.row { margin: 0; border-top: 1px solid var(--rule); } .row:not(:has(+ .row)) { border-bottom: 1px solid var(--rule); }
.row > summary { display: grid; grid-template-columns: .75rem 2.25rem var(--label, 8rem) minmax(0, 1fr) auto auto; gap: .1rem .6rem; align-items: baseline;
  padding: .35rem 0; list-style: none; }
.row > summary::-webkit-details-marker { display: none; } .row > summary:hover { background: var(--well); }
.row > summary::before { content: ""; width: .4rem; height: .4rem; margin: 0 0 .1rem .2rem; border: solid var(--soft); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.row[open] > summary::before { rotate: 45deg; } .row > summary .bar { width: 7rem; }
.row > div { gap: 0 2rem; padding: 0 0 .6rem 4.2rem; }
dl { margin: .5rem 0; } dt { color: var(--soft); font-size: .8125rem; font-weight: 600; } dd { margin: 0 0 .6rem; }
dd button.link { text-align: center; } dd a, .reasons a { display: inline-block; min-height: 1.5rem; max-width: 100%; }
.reasons { margin: 0; padding: 0; list-style: none; } .reasons li { margin: .4rem 0; }

#students { min-height: calc(100vh - 7.5rem); }
@media screen and (min-height: 36rem) { #students .scroll { max-height: calc(100vh - 12rem); overflow: auto; } }
#table { font-size: .8125rem; } #table thead { position: sticky; top: 0; z-index: 1; background: var(--paper); box-shadow: 0 1px var(--rule); }
.finder { display: flex; flex-wrap: wrap; gap: .5rem .75rem; align-items: center; margin-bottom: .5rem; }
#search { width: min(100%, 21rem); } #filter { border-color: var(--accent); background: var(--accent-ground); }
#table :is(th, td) { padding: .25rem .4rem; white-space: nowrap; } #table tr > :first-child { padding-left: 0; }
#table thead th { font-size: .75rem; vertical-align: bottom; }
#table thead button { position: relative; min-height: 1.5rem; padding: 0; border: 0; background: none; text-align: inherit; white-space: normal; line-height: 1.25; }
#table small { display: block; font-weight: 400; white-space: nowrap; }
#table [aria-sort] { color: var(--ink); } [aria-sort] button::after { position: absolute; left: 100%; bottom: .2rem; font-size: .6rem; }
[aria-sort=ascending] button::after { content: "▲" / ""; } [aria-sort=descending] button::after { content: "▼" / ""; }
#table tbody tr:hover { background: var(--well); } #table .later { display: none; }
#table tbody :is(th, .name) { max-width: 14rem; overflow: hidden; text-overflow: ellipsis; }
#table td.number { color: var(--soft); } #table td.total { color: var(--ink); font-weight: 650; } #table td.short { color: var(--bad); font-weight: 650; }
#table .problem { width: 40%; min-width: 18rem; white-space: normal; overflow-wrap: anywhere; }
.problem a { display: block; min-height: 1.5rem; color: inherit; text-decoration-color: var(--edge); } #filter { text-align: left; overflow-wrap: anywhere; }

@media screen and (max-width: 48rem) {
  main { padding-inline: .75rem; } nav { position: static; flex-wrap: wrap; gap: 0 1rem; } nav a { padding: .25rem 0; } h1 small { display: block; margin: 0; }
  .histogram { gap: 2px; } .rates .picture { width: 3rem; } .rates :is(th, td) { padding-inline: .3rem; } .rates .number { width: auto; }
  .row > summary { grid-template-columns: .75rem auto minmax(0, 1fr) auto; } .row > summary > :nth-child(3) { grid-area: 2 / 2 / 3 / -1; }
  .row > summary .bar { display: none; } .row > div { padding-left: 0; }
  #table, #table :is(thead, tbody) { display: block; } #table .detail:not(.sorted) { display: none; }
  #table tr:not(.later) { display: flex; flex-wrap: wrap; align-items: baseline; } #table tr > :first-child { flex: 1 0 auto; }
  #table .problem { order: 1; width: 100%; min-width: 0; padding: 0; }
}
@media print {
  .columns { gap: 0 1.5rem; } .row, .histogram { break-inside: avoid; } #students { min-height: 0; }
  #table { font-size: .75rem; } #table thead { position: static; } #table thead button { display: contents; } [aria-sort] button::after { display: none; } #table thead th { font-size: .65rem; } #table .later { display: table-row; } #table :is(th, td) { padding: .1rem .3rem; white-space: normal; }
  #table tbody :is(th, .name) { white-space: nowrap; } #table .problem { min-width: 8rem; }
  main:has(#narrowed:not(:empty)) > :not(header, #students) { display: none; } button.link { color: inherit; text-decoration: none; }
}
`;
