import { fc } from 'gradecase';
import { writePiece, writePosition } from './notation.ts';
import { boardLength, directions, isOnBoard, isSame, type Piece, type Position } from './pieces.ts';
import { sweepNames } from './sweep.ts';

const index = fc.nat(boardLength - 1);
const color = fc.oneof(
  { arbitrary: fc.constantFrom('WHITE', 'BLACK'), weight: 9 },
  { arbitrary: fc.constantFrom('BLUE', 'RED'), weight: 1 },
);
const piece = fc.record({ color, row: index, col: index, movingUp: fc.boolean() });
const inTheWay = fc.record({
  color,
  step: fc.constantFrom(...directions),
  distance: fc.integer({ min: 1, max: boardLength - 1 }),
  movingUp: fc.boolean(),
});

/** Some of the other pieces stand anywhere, and some on the lines of the piece under test, where they matter. */
export const positions: fc.Arbitrary<Position> = fc
  .tuple(piece, fc.array(inTheWay, { maxLength: 10 }), fc.array(piece, { maxLength: 12 }))
  .map(([own, near, anywhere]) => {
    const onLines = near.map(({ step, distance, ...rest }) => ({
      ...rest,
      row: own.row + step.row * distance,
      col: own.col + step.col * distance,
    }));
    const others: Piece[] = [];
    for (const other of [...onLines, ...anywhere]) {
      if (isOnBoard(other) && ![own, ...others].some((placed) => isSame(placed, other))) others.push(other);
    }
    return { own, others };
  });

export const anyIndex = fc.oneof(index, fc.constantFrom(-1, 8, -2, 9, -100, 100));
export const constructions = fc
  .option(
    fc.record({
      color: fc.constantFrom('WHITE', 'black', 'Red', 'wh1te', '?'),
      row: anyIndex,
      col: anyIndex,
      movingUp: fc.boolean(),
    }),
  )
  .map((given) => (given ? `construct ${writePiece(given)}` : 'construct'));

const questions = fc.oneof(
  { arbitrary: fc.constant('sweep board'), weight: 6 },
  { arbitrary: fc.constantFrom('sweep ring', ...sweepNames.map((name) => `sweep ${name}`), 'survey'), weight: 3 },
  { arbitrary: fc.tuple(anyIndex, anyIndex).map(([row, col]) => `ask ${row},${col}`), weight: 1 },
);

/** One command about one position, for the driver of a King, a Bishop or a Queen. */
export const positionCommands = fc
  .tuple(questions, positions)
  .map(([question, position]) => `${question} ${writePosition(position)}`);

/** A whole input for the driver of a King, a Bishop or a Queen. */
export const pieceTests = fc
  .tuple(fc.array(positionCommands, { minLength: 1, maxLength: 4 }), fc.array(constructions, { maxLength: 1 }))
  .map(([commands, made]) => inputOf([...commands, ...made.flatMap((line) => [line, 'describe 1'])]));

/** A whole input for the driver of ChessPiece itself. */
export const chessPieceTests = fc
  .tuple(
    fc.array(constructions, { minLength: 1, maxLength: 3 }),
    fc.array(fc.tuple(fc.constantFrom('hasMoved', 'flagMoved', 'describe'), fc.nat(2)), { minLength: 1 }),
  )
  .map(([made, calls]) => inputOf([...made, ...calls.map(([call, which]) => `${call} ${(which % made.length) + 1}`)]));

function inputOf(commands: string[]): string {
  return `${[...commands, 'end'].join('\n')}\n`;
}
