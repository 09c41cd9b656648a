import { beforeAll, describe, expect, test } from 'vitest';
import { loadAssignment } from '../../harness/assignment/load-assignment.ts';
import { repository } from '../../harness/testing/course.ts';
import { loadPlan } from '../../harness/transcripts/load-plan.ts';
import { readPosition } from './notation.ts';
import { directions, isOnBoard } from './pieces.ts';

const colors = ['WHITE', 'BLACK'];
const distances = [1, 2, 3, 4, 5, 6, 7];

let assignment;
beforeAll(async () => {
  ({ assignment } = await loadPlan(repository, await loadAssignment(repository, 'chess')));
});

const casesOf = (criterion) => {
  const { cases } = assignment.rubric.find(({ id }) => id === criterion);
  return assignment.cases.filter(({ id }) => cases.includes(id));
};
const commandsOf = (criterion, isWanted = () => true) =>
  casesOf(criterion)
    .filter(isWanted)
    .flatMap(({ test }) => test.input.trim().split('\n'));
/** Of the cases that were written out, which must cover all this without help from chance. */
const sweepsOf = (criterion, squares) =>
  commandsOf(criterion, ({ id }) => !id.includes('/generated-'))
    .filter((line) => line.startsWith(`sweep ${squares} `))
    .map((line) => readPosition(line.split(' ').slice(2)));

function placeOf({ row, col }) {
  if ([row, col].every((index) => index === 3 || index === 4)) return 'centre';
  return ['inside', 'edge', 'corner'][[row, col].filter((index) => index === 0 || index === 7).length];
}

/** Each square that a line from this one reaches. */
const linesFrom = ({ row, col }) =>
  directions
    .flatMap((step) =>
      distances.map((distance) => ({ row: row + step.row * distance, col: col + step.col * distance })),
    )
    .filter(isOnBoard);
const offsetOf = (own, other) => `${other.row - own.row},${other.col - own.col}`;

describe.each(['king', 'bishop', 'queen'])('the cases of the %s', (piece) => {
  describe.each(colors.flatMap((color) => ['friend', 'enemy'].map((side) => [color, side])))(
    '%s, %s',
    (color, side) => {
      // One other piece at a time, so that none hides what another shows.
      const pairs = () =>
        sweepsOf(piece, 'board').filter(
          ({ own, others }) =>
            own.color === color && others.length === 1 && (others[0].color === color) === (side === 'friend'),
        );

      test('sweep the board with one at every distance in every direction', () => {
        const seen = new Set(pairs().map(({ own, others }) => offsetOf(own, others[0])));
        const wanted = directions.flatMap(({ row, col }) => distances.map((far) => `${row * far},${col * far}`));
        expect([...seen].sort()).toEqual(wanted.sort());
      });

      test.each(['centre', 'edge', 'corner'])('and on every square in line with some %s square', (place) => {
        const from = pairs().filter(({ own }) => placeOf(own) === place);
        const seen = new Set(from.map(({ own, others }) => `${own.row},${own.col} ${offsetOf(own, others[0])}`));
        const isComplete = ({ own }) =>
          linesFrom(own).every((square) => seen.has(`${own.row},${own.col} ${offsetOf(own, square)}`));
        expect(from.some(isComplete)).toBe(true);
      });
    },
  );

  test('sweep an empty board from all 64 squares', () => {
    const alone = sweepsOf(piece, 'board').filter(({ others }) => others.length === 0);
    expect(new Set(alone.map(({ own }) => `${own.row},${own.col}`)).size).toBe(64);
  });

  test("ask about the piece's own square and the ring as both colours, the ring from all the border", () => {
    const [still, ring] = [sweepsOf(piece, 'own-square'), sweepsOf(`${piece}-off-board`, 'ring')];
    for (const found of [still, ring]) {
      expect(new Set(found.map(({ own }) => own.color))).toEqual(new Set(colors));
      expect(new Set(found.map(({ own }) => placeOf(own)))).toEqual(new Set(['centre', 'edge', 'corner']));
    }
    const border = ring.filter(({ own }) => placeOf(own) !== 'centre');
    expect(new Set(border.map(({ own }) => `${own.row},${own.col}`)).size).toBe(28);
  });

  test('keep targets off the board to their own criterion', () => {
    expect(commandsOf(piece).filter((line) => /^(sweep ring|ask) /.test(line))).toEqual([]);
    expect(commandsOf(`${piece}-off-board`).filter((line) => !/^(sweep ring |ask |end$)/.test(line))).toEqual([]);
  });

  test('all need a canMove whose answers vary, which needs the right signature', () => {
    const own = assignment.cases.filter(({ program }) => program === piece);
    for (const { id, needs } of own) {
      expect(needs, id).toEqual([id === `answers/${piece}` ? 'abstract/signature' : `answers/${piece}`]);
    }
  });
});

test('a weight of 1 is worth 1 point', () => {
  for (const { id, points } of assignment.rubric.filter(({ cases }) => cases.length > 0)) {
    expect(
      casesOf(id).reduce((sum, { weight }) => sum + weight, 0),
      id,
    ).toBe(points);
  }
});
