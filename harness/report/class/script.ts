import { rowsAtFirst } from './students.ts';

/** Sorts, searches and narrows the table of students. It reads the page, and writes only text to it. */
export const classScript = String.raw`
const [table, search, filter, shown, all] = ['table', 'search', 'filter', 'shown', 'all'].map((id) => document.getElementById(id));
const students = [...table.tBodies[0].rows].map((row, index) => ({ row, index }));
const plain = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const collator = new Intl.Collator('en', { numeric: true });
let chosenRows;
let limit = ${rowsAtFirst};

function wordsOf(student) {
  student.words ??= plain([...student.row.querySelectorAll('th, td:not(.number)')].map((cell) => cell.textContent).join(' ') + ' ' + (student.row.dataset.email ?? ''));
  return student.words;
}

function update() {
  const words = plain(search.value).split(/\s+/).filter(Boolean);
  let matches = 0;
  for (const student of students) {
    const isChosen = !chosenRows || (parseInt(chosenRows[student.index >> 2], 16) >> (student.index & 3)) & 1;
    const isMatch = isChosen && words.every((word) => wordsOf(student).includes(word));
    student.row.hidden = !isMatch;
    student.row.classList.toggle('later', Boolean(isMatch) && ++matches > limit);
  }
  const found = matches === students.length ? matches + ' in all' : matches + ' of ' + students.length + ' match';
  shown.textContent = found + (matches > limit ? '; the first ' + limit + ' are shown' : '');
  all.hidden = matches <= limit;
  all.textContent = 'Show all ' + matches;
}

function sortBy(header) {
  const sign = header.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  const isNumber = header.classList.contains('number');
  for (const other of header.parentNode.cells) other.removeAttribute('aria-sort');
  header.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  for (const student of students) {
    student.key = student.row.cells[header.cellIndex].textContent.trim();
    student.isBlank = isNumber ? Number.isNaN(Number(student.key)) : student.key === '';
  }
  const compare = isNumber ? (x, y) => x - y : collator.compare;
  // No score is not a low score, so blanks go last either way.
  students.sort((x, y) => x.isBlank - y.isBlank || sign * compare(x.key, y.key) || x.index - y.index);
  const body = document.createElement('tbody');
  const old = table.tBodies[0];
  old.remove();
  for (const { row } of students) body.append(row);
  table.append(body);
}

function choose(button) {
  chosenRows = button?.dataset.rows;
  filter.hidden = !button;
  filter.textContent = button ? button.dataset.label + ' \u00d7' : '';
  filter.title = 'Show everybody again';
  if (button) search.value = '';
  update();
  (button ? filter : search).focus({ preventScroll: true });
  document.getElementById('students').scrollIntoView();
}

document.addEventListener('click', ({ target }) => {
  const button = target.closest('button');
  if (!button) return;
  if (button.dataset.rows) return choose(button);
  if (button === filter) return choose();
  if (button === all) limit = Infinity;
  else sortBy(button.closest('th'));
  update();
});
search.addEventListener('input', update);
addEventListener('pageshow', update);
`;
