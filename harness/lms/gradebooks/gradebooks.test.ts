import { expect, it } from 'vitest';
import { parseTable } from '../tables/read-table.ts';
import { findFeedbackColumn, findGradeColumn } from './columns.ts';
import { matchRoster } from './match.ts';
import { rosterIn, rosterKind } from './roster.ts';

const roster = (text, download = 'folder') =>
  rosterIn(parseTable(Buffer.from(text), rosterKind(download), 'roster.csv'), download);
const sum = { name: 'sum', title: 'Sum' };

function match(text, download, ...people) {
  const { rows, unknown, absent, doubts } = matchRoster(people, download, roster(text, download));
  const matched = Object.fromEntries([...rows].map(([id, row]) => [id, row.id]));
  return { matched, unknown, absent: absent.map(({ id }) => id), doubts: doubts.map(({ id }) => id) };
}

it('keeps ids as text and names as they are', () => {
  const { students } = roster('\ufeffStudent ID;NAME\n00123;O\'Neil, Jr.\n="0042";学生\n');
  expect(students.map(({ id, name }) => [id, name])).toEqual([
    ['00123', "O'Neil, Jr."],
    ['0042', '学生'],
  ]);
});

it.each([
  ['id,name\n1.2E+07,One', 'roster.csv:2: A spreadsheet has turned this id into 1.2E+07'],
  ['id,name\na,One\nA,Two', 'A is also on line 2'],
  ['id,name\n,One', 'One has no id'],
  ['id,ID\n1,2', 'Two columns'],
  ['id,name\n', 'no students'],
])('refuses %j', (text, cause) => expect(() => roster(text)).toThrow(cause));

it('takes no line of totals for a student', () => {
  const { students } = roster('id,name,grade\nsum,Student One,5\n---\nTotal,,5\n,Average,5');
  expect(students.map(({ id }) => id)).toEqual(['sum']);
});

it('matches by id or e-mail, and only doubts what is merely similar', () => {
  const text =
    'id,name,email\nAB1,One,\n123,Two,\nc,"Three, Student",\nd,Four,d@example.edu\ne,Five,e@example.edu\nf,Six,\ng,Seven,g@example.edu\nh,Eight,';
  const people = [
    { id: 'ab1' },
    { id: '00123' },
    { id: 'x', name: 'Student Three' },
    { id: 'd', email: 'e@example.edu' },
    { id: 'y' },
  ];
  expect(match(text, 'gradescope', ...people, { id: 'g' }, { id: 'z', email: 'g@example.edu' }, { id: 'H' })).toEqual({
    matched: { ab1: 'AB1', H: 'h' },
    unknown: ['y'],
    absent: ['f'],
    doubts: ['00123', 'x', 'd', 'g', 'z'],
  });
});

it("never takes one system's number for another's", () => {
  const canvas = 'Student,ID,SIS User ID,Section\nOne,101,102,A\nTwo,102,555,A';
  expect(match(canvas, 'canvas', { id: '102' }).matched).toEqual({ 102: '102' });
  expect(match(canvas, 'gradescope', { id: '102' }).matched).toEqual({ 102: '101' });
  expect(match(canvas, 'moodle', { id: '102' }).unknown).toEqual(['102']);
  expect(match(canvas, 'folder', { id: '102' }).doubts).toEqual(['102']);
});

it('reads translated files by the places of their columns', () => {
  const moodle = roster(
    'ID,Vollständiger Name,Status,Bewertung,Bestwertung\nTeilnehmer/in17,Student One,-,,"20,00"',
    'moodle',
  );
  expect(moodle.students).toMatchObject([{ id: '17', name: 'Student One' }]);
  expect(() => findGradeColumn(moodle, sum)).toThrow('--column');
  expect(findGradeColumn(moodle, sum, 'bewertung')).toMatchObject({ index: 3, max: '20,00' });
  const blackboard = roster('Nom,Prénom,Utilisateur,Sum [Points : 20 Note] |5\nOne,Student,student1,');
  expect(blackboard.students[0].id).toBe('student1');
  expect(findGradeColumn(blackboard, sum)).toMatchObject({ index: 3, max: '20' });
});

it('takes no column on a guess, and no comments of another column', () => {
  const book = (...columns) => roster(`Username,${columns}\nstudent1`);
  const two = book('Sum [Total Pts: 5] |1', 'Sum [Total Pts: 9 Score] |2', 'Feedback to Learner');
  expect(() => findGradeColumn(two, sum)).toThrow('More than one column');
  expect(['1', '2'].map((id) => findFeedbackColumn(two, findGradeColumn(two, sum, id)))).toEqual([undefined, 3]);
  expect(() => findGradeColumn(book('Sum [Total Pts: 5 Percentage] |1'), sum)).toThrow('does not hold points');
  expect(() => findGradeColumn(book('Total [Total Pts: up to 5 Score] |1'), sum)).toThrow('no column for grades');
  expect(findGradeColumn(book('Name'), sum)).toMatchObject({ index: 2, heading: 'grade', isNew: true });
});
