// Sorts, searches and narrows the table of students, as the address says. It reads the page, and writes only text to it.
import { searchable } from '../../../text/words.ts';

const byId = <Kind = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const [table, search] = [byId<HTMLTableElement>('table'), byId<HTMLInputElement>('search')];
const [filter, shown, all] = [byId('filter'), byId('shown'), byId('all')];
const headers = [...(table.tHead?.rows[0]?.cells ?? [])];
const filters = new Map(
  [...document.querySelectorAll<HTMLElement>('[data-key]')].map(({ dataset }) => [dataset.key, dataset]),
);
const students = [...(table.tBodies[0]?.rows ?? [])].map((row, index) => ({ row, index, words: '', key: '' }));
let view = new URLSearchParams();

function wordsOf(row: HTMLElement): string {
  const texts = [...row.querySelectorAll('th, td:not(.number)')].map((cell) => cell.textContent);
  return searchable([...texts, row.dataset.email].join(' '));
}

function narrow(): void {
  const typed = view.get('search') ?? '';
  const words = searchable(typed).split(/\s+/).filter(Boolean);
  const key = view.get('show');
  const chosen = key
    ? (filters.get(key) ?? { rows: '', label: 'A filter that no longer applies', anchor: '' })
    : undefined;
  const limit = view.has('all') ? Infinity : Number(table.dataset.limit);
  let matches = 0;
  for (const student of students) {
    const { row, index } = student;
    if (words.length > 0) student.words ||= wordsOf(row);
    const isChosen = !chosen || (Number.parseInt(chosen.rows?.charAt(index >> 2) ?? '', 16) >> (index & 3)) & 1;
    row.hidden = !isChosen || !words.every((word) => student.words.includes(word));
    row.classList.toggle('later', !row.hidden && ++matches > limit);
    if (!row.hidden) point(row, words, chosen?.anchor ?? '');
  }
  const found = matches === students.length ? `${matches} in all` : `${matches} of ${students.length} match`;
  shown.textContent = found + (matches > limit ? `; the first ${limit} are shown` : '');
  all.hidden = matches <= limit;
  all.textContent = `Show all ${matches}`;
  filter.hidden = !chosen;
  filter.textContent = `${chosen?.label ?? ''} ×`;
  filter.title = 'Show everybody again';
  const named = [chosen?.label, words.length > 0 && `Search for "${typed}"`].filter(Boolean);
  byId('narrowed').textContent = named.length > 0 ? `${named.join('; ')} (${found})` : '';
}

/** Leads a row's link to what was asked for, and shows the problem that fits that best. */
function point(row: HTMLElement, words: string[], anchor: string): void {
  (row.querySelector('a') as HTMLAnchorElement).hash = anchor;
  const problems = [...row.querySelectorAll<HTMLElement>('.problem > div')];
  const fits = problems.map(
    (each) =>
      words.filter((word) => searchable(each.textContent).includes(word)).length +
      Number(each.querySelector('a')?.hash === `#${anchor}`),
  );
  const best = fits.indexOf(Math.max(...fits));
  for (const [at, each] of problems.entries()) each.hidden = at !== best;
}

/** `sort` is a column's number from 1, negative for descending. */
function sort(): void {
  const column = Number(view.get('sort'));
  const [header, sign] = [headers[Math.abs(column) - 1], Math.sign(column)];
  if (!header && !table.querySelector('[aria-sort]')) return;
  const isNumber = header?.classList.contains('number');
  table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  header?.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  for (const student of students) student.key = student.row.cells[header?.cellIndex ?? -1]?.textContent.trim() ?? '';
  // A phone shows few columns, and this must be one.
  for (const cell of table.querySelectorAll('.sorted')) cell.classList.remove('sorted');
  for (const row of table.rows) row.cells[header?.cellIndex ?? -1]?.classList.add('sorted');
  const blank = (key: string): number => Number(isNumber ? Number.isNaN(Number(key)) : key === '');
  const compare = isNumber ? (x: string, y: string) => +x - +y : new Intl.Collator('en', { numeric: true }).compare;
  // No score is not a low score, so blanks go last either way.
  students.sort((x, y) => blank(x.key) - blank(y.key) || sign * compare(x.key, y.key) || x.index - y.index);
  const body = document.createElement('tbody');
  table.tBodies[0]?.remove();
  for (const { row } of students) body.append(row);
  table.append(body);
}

/** A new filter is a step that Back undoes. A letter typed, or an order chosen, is not. */
function change(
  changes: Record<string, string | undefined>,
  step: 'pushState' | 'replaceState' = 'replaceState',
): void {
  for (const [name, value] of Object.entries(changes)) {
    if (value) view.set(name, value);
    else view.delete(name);
  }
  if ('sort' in changes) sort();
  narrow();
  history[step](null, '', `?${view}#students`);
}

function choose(key?: string): void {
  if (key) search.value = '';
  const order = filters.get(key)?.order;
  const column = headers.findIndex((each) => order && each.querySelector('span')?.dataset.criterion === order) + 1;
  change({ show: key, search: search.value, ...(column > 0 && { sort: `${column}` }) }, 'pushState');
  (key ? filter : search).focus({ preventScroll: true });
  byId('students').scrollIntoView();
}

function followAddress(): void {
  view = new URLSearchParams(location.search);
  search.value = view.get('search') ?? '';
  sort();
  narrow();
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  if (!button) return;
  if (button.dataset.key || button === filter) return choose(button.dataset.key);
  if (button === all) return change({ all: 'yes' });
  const column = (button.closest('th') as HTMLTableCellElement).cellIndex + 1;
  change({ sort: `${view.get('sort') === `${column}` ? -column : column}` });
});
search.addEventListener('input', () => change({ search: search.value }));
addEventListener('popstate', followAddress);
addEventListener('pageshow', followAddress);
followAddress();
