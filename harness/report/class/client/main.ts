// Sorts, searches and narrows the table of students. It reads the page, and writes only text to it.
import { searchable } from '../../../text/words.ts';

const byId = <Kind = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;
const [table, search] = [byId<HTMLTableElement>('table'), byId<HTMLInputElement>('search')];
const [filter, shown, all] = [byId('filter'), byId('shown'), byId('all')];
const students = [...(table.tBodies[0]?.rows ?? [])].map((row, index) => ({ row, index, words: '', key: '' }));
let chosenRows: string | undefined;
let limit = Number(table.dataset.limit);

function wordsOf(row: HTMLElement): string {
  const texts = [...row.querySelectorAll('th, td:not(.number)')].map((cell) => cell.textContent);
  return searchable([...texts, row.dataset.email].join(' '));
}

function update(): void {
  const words = searchable(search.value).split(/\s+/).filter(Boolean);
  let matches = 0;
  for (const student of students) {
    const { row, index } = student;
    if (words.length > 0) student.words ||= wordsOf(row);
    const isChosen = !chosenRows || (Number.parseInt(chosenRows.charAt(index >> 2), 16) >> (index & 3)) & 1;
    row.hidden = !isChosen || !words.every((word) => student.words.includes(word));
    row.classList.toggle('later', !row.hidden && ++matches > limit);
  }
  const found = matches === students.length ? `${matches} in all` : `${matches} of ${students.length} match`;
  shown.textContent = found + (matches > limit ? `; the first ${limit} are shown` : '');
  all.hidden = matches <= limit;
  all.textContent = `Show all ${matches}`;
}

function sortBy(header: HTMLTableCellElement): void {
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  const isNumber = header.classList.contains('number');
  table.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  for (const student of students) student.key = student.row.cells[header.cellIndex]?.textContent.trim() ?? '';
  const blank = (key: string): number => Number(isNumber ? Number.isNaN(Number(key)) : key === '');
  const compare = isNumber ? (x: string, y: string) => +x - +y : new Intl.Collator('en', { numeric: true }).compare;
  // No score is not a low score, so blanks go last either way.
  students.sort((x, y) => blank(x.key) - blank(y.key) || sign * compare(x.key, y.key) || x.index - y.index);
  const body = document.createElement('tbody');
  table.tBodies[0]?.remove();
  for (const { row } of students) body.append(row);
  table.append(body);
}

function choose(button?: HTMLElement): void {
  chosenRows = button?.dataset.rows;
  filter.hidden = !button;
  filter.textContent = button ? `${button.dataset.label} ×` : '';
  filter.title = 'Show everybody again';
  if (button) search.value = '';
  update();
  (button ? filter : search).focus({ preventScroll: true });
  byId('students').scrollIntoView();
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  if (!button) return;
  if (button.dataset.rows) return choose(button);
  if (button === filter) return choose();
  if (button === all) limit = Infinity;
  else sortBy(button.closest('th') as HTMLTableCellElement);
  update();
});
search.addEventListener('input', update);
addEventListener('pageshow', update);
