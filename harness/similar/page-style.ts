export const similarStyle = `
main { max-width: 96rem; padding-inline: 1.5rem; font-size: .875rem; }
h1 small, h2 small { margin: 0 .4rem; color: var(--soft); font-size: .875rem; font-weight: 400; }
h1 .badge { vertical-align: middle; } header p { font-size: .9375rem; }
.about summary { width: fit-content; min-height: 1.5rem; color: var(--accent); } .about ul { max-width: 60rem; margin-top: .1rem; }
section { margin-top: 1.25rem; }
.toolbar { display: flex; flex-wrap: wrap; gap: .4rem 1.5rem; align-items: baseline; margin-bottom: .5rem; }
 #search { width: min(100%, 16rem); }
.key { margin: 0; } .key span { display: inline-block; padding: .1rem .5rem; font-size: .8125rem; }
.whole { background: var(--warn-ground); box-shadow: inset 3px 0 var(--warn); }
.part { background: var(--well); box-shadow: inset 1px 0 var(--warn); }

.pair { margin: 0; border-top: 1px solid var(--rule); } .pair:last-child { border-bottom: 1px solid var(--rule); }
.pair[open] { padding-bottom: 1.25rem; }
.pair > summary { display: grid; grid-template-columns: .75rem 2rem 9rem minmax(0, 1fr) minmax(0, 1fr) 15rem; gap: .1rem .75rem;
  align-items: baseline; padding: .4rem .25rem; list-style: none; background: var(--paper); outline-offset: -2px; }
.pair > summary::-webkit-details-marker { display: none; } .pair > summary:hover { background: var(--well); }
.pair > summary::before { content: ""; width: .4rem; height: .4rem; margin: 0 0 .1rem .2rem; border: solid var(--soft); border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
.pair[open] > summary { position: sticky; top: 0; z-index: 1; background: var(--accent-ground); } .pair[open] > summary::before { rotate: 45deg; }
.pair.cluster > summary { position: static; grid-template-columns: .75rem minmax(0, 1fr); }
.cluster .who { grid-column: 2; } .cluster .who > span { display: inline-block; margin-right: .75rem; }
.likeness { display: grid; grid-template-columns: 2.75rem 1fr; gap: .5rem; align-items: baseline; }
.who, .sides p { overflow-wrap: anywhere; } .who b, .count b { color: var(--ink); font-weight: 600; } .count { text-align: right; }
.share { margin-left: .25rem; font-size: .8125rem; white-space: nowrap; }
.sides { display: grid; grid-template-columns: 1fr 1fr; } .sides p { margin: .6rem 0 0; padding: 0 .6rem; }

.passage { width: 100%; margin-top: .6rem; table-layout: fixed; border: 1px solid var(--rule); }
.passage caption { padding: .25rem 0; color: var(--soft); font-size: .8125rem; text-align: left; }
.passage .gutter { width: 3.75rem; }
.passage th { padding: .25rem .6rem; border: 1px solid var(--rule); color: var(--ink); background: var(--well); overflow-wrap: anywhere; }
.passage th span { color: var(--soft); font-weight: 400; }
.passage td { padding: 0 .5rem; font: .8125rem/1.3rem var(--mono); font-variant-ligatures: none; white-space: pre-wrap; overflow-wrap: anywhere; tab-size: 4; }
.passage td:nth-child(odd) { padding: 0 .4rem 0 0; border-left: 1px solid var(--rule); color: var(--soft); text-align: right; white-space: pre; user-select: none; }
.passage td b { color: var(--ink); } .passage td.rest:first-child { font-family: var(--sans); text-align: center; }

@media screen and (max-width: 52rem) {
  main { padding-inline: .75rem; } h1 small { display: inline-block; margin-left: 0; }
  .pair > summary { grid-template-columns: .75rem 1.5rem 3rem minmax(0, 1fr); column-gap: .4rem; } .pair[open] > summary { position: static; }
  .pair > summary > :nth-child(n + 4) { grid-column: 4; text-align: left; } .likeness .bar { display: none; }
  .passage .gutter { width: 2.5rem; } .passage td { padding: 0 .3rem; font-size: .6875rem; line-height: 1rem; }
}
@media print { main:has(.pair[open]:not([hidden])) :is(.pair:not([open]), section:not(:has(.pair[open])), #shown), .about:not([open]) { display: none; }
  .pair[open] > summary { position: static; } .pair > summary { grid-template-columns: 0 1.5rem 7rem 1fr 1fr 9rem; } .passage td { font-size: .7rem; } }
`;

export const similarScript = `
const pairs = [...document.querySelectorAll('.pair')];
const folded = (text) => text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();
const people = pairs.map((pair) => folded([...pair.querySelectorAll('.id, .name')].map((who) => who.textContent).join(' ')));
const search = document.getElementById('search');
function narrow() {
  const words = folded(search.value).split(/\\s+/);
  pairs.forEach((pair, at) => { pair.hidden = !words.every((word) => people[at].includes(word)); });
  const ranked = pairs.filter((pair) => !pair.matches('.cluster'));
  const shown = ranked.filter((pair) => !pair.hidden).length;
  document.getElementById('shown')?.replaceChildren(shown === ranked.length ? shown : shown + ' of ' + ranked.length);
  document.getElementById('narrowed').textContent = search.value.trim() && 'Search for "' + search.value + '"';
}
if (search) {
  search.value = new URLSearchParams(location.search).get('search') ?? '';
  narrow();
  search.addEventListener('input', () => {
    narrow();
    history.replaceState(null, '', '?' + new URLSearchParams({ search: search.value }));
  });
}
for (const pair of pairs) {
  // Closed from far down its code, a pair would leave the reader among later ones.
  pair.addEventListener('toggle', () => { if (!pair.open) pair.scrollIntoView({ block: 'nearest' }); });
}
`;
