import { expect, test } from 'vitest';
import { loadAssignment } from '../assignment/load-assignment.ts';
import { repository } from '../testing/course.ts';
import { assignmentOf } from '../testing/model.ts';
import { selectPart } from './select-part.ts';

const [rushHour, chess] = await Promise.all(['rush-hour', 'chess'].map((name) => loadAssignment(repository, name)));

function programsFor(assignment, ...files) {
  const { only, notes } = selectPart(assignment, { files }, 'staff');
  const programs = new Set(assignment.cases.filter(({ id }) => only.includes(id)).map(({ program }) => program));
  return [...[...programs].sort(), ...notes];
}

test('a file is tried in the programs that need no other, or else in those that need the fewest', () => {
  expect(programsFor(rushHour, 'RushHour.cpp')).toEqual(['class']);
  expect(programsFor(rushHour, 'work/playgame.cpp')).toEqual(['client']);
  expect(programsFor(rushHour, 'RushHour.cpp', 'playgame.cpp')).toEqual(['class', 'client', 'game']);
  expect(programsFor(chess, 'ChessPiece.cpp')).toEqual(['chess-piece']);
  // The King's cases need one of the base class's.
  expect(programsFor(chess, 'King.cpp')).toEqual([
    'chess-piece',
    'king',
    expect.stringContaining('also use ChessPiece.cpp'),
  ]);
  expect(programsFor(chess, 'pieces/King.hpp')).toEqual([
    'chess-piece',
    'king',
    expect.stringMatching(/use ChessPiece.cpp and King.cpp/),
  ]);
});

test('a rule that the other file could satisfy waits for it', () => {
  const files = ['a.c', 'b.c'].map((path) => ({ path, optional: false }));
  const rules = ['no-globals', 'require'].map((kind) => ({ id: kind, check: { kind, files } }));
  const rulesFor = (...names) => selectPart(assignmentOf([], [], { files, rules }), { files: names }, 'student');
  expect(rulesFor('a.c').assignment.rules).toMatchObject([{ id: 'no-globals', check: { files: [{ path: 'a.c' }] } }]);
  expect(rulesFor('a.c', 'b.c').onlyRules).toEqual(['no-globals', 'require']);
});

test.each([
  [{ criteria: ['move-cra'] }, 'Did you mean "move-car"?'],
  [{ files: ['RushHuor.cpp'] }, 'Did you mean "RushHour.cpp"?'],
  [{ cases: [''] }, 'There is no case'],
])('%j is refused with advice', (options, advice) => {
  expect(() => selectPart(rushHour, options, 'student')).toThrow(advice);
});

test('a criterion with nothing to run is refused, and not passed', () => {
  const assignment = assignmentOf([], [{ id: 'style', manual: true }]);
  expect(() => selectPart(assignment, { criteria: ['style'] }, 'student')).toThrow('is marked by staff');
});
