import type { Console } from 'gradecase';
import { readPieces, readPosition, readSquare } from './notation.ts';
import { constructed, isSame, type Kind, legalTargets, type Piece, sizes } from './pieces.ts';
import { drawSweep } from './sweep.ts';

type Subject = Kind | 'ChessPiece';
type Made = Piece & { hasMoved: boolean };

export const chessPiece = (io: Console): void => drive(io, 'ChessPiece');
export const king = (io: Console): void => drive(io, 'King');
export const bishop = (io: Console): void => drive(io, 'Bishop');
export const queen = (io: Console): void => drive(io, 'Queen');

/** What cases/chess/driver/driver.cpp prints when the class is right. The commands are listed there. */
function drive(io: Console, subject: Subject): void {
  const made: Made[] = [];
  for (;;) {
    const [command, ...words] = io.line().trim().split(/\s+/);
    if (io.failed) throw new Error('The input must be commands for the driver, and its last line must be "end".');
    if (command === 'end') break;
    if (command) io.println(answer(subject, command, words, made));
  }
  io.println('End of the test');
}

function answer(subject: Subject, command: string, words: string[], made: Made[]): string {
  const [first = '', ...rest] = words;
  const numbered = (): Made => {
    const piece = /^\d+$/.test(first) ? made[Number(first) - 1] : undefined;
    if (!piece) throw new Error(`"${command} ${first}": "construct" has made no piece with that number.`);
    return piece;
  };

  if (command === 'construct') return construct(subject, readPieces(words), made);
  if (command === 'describe') return describe(subject, numbered());
  if (subject === 'ChessPiece') {
    if (command === 'hasMoved') return `Piece ${Number(first)}: hasMoved() returned ${numbered().hasMoved}`;
    if (command === 'flagMoved') {
      numbered().hasMoved = true;
      return `Piece ${Number(first)}: flagMoved() has run`;
    }
  } else if (command === 'sweep') {
    return drawSweep(subject, first, readPosition(rest));
  } else if (command === 'ask') {
    const target = readSquare(first);
    const isLegal = legalTargets(subject, readPosition(rest)).some((square) => isSame(square, target));
    return `canMove(${target.row}, ${target.col}, board) returned ${isLegal}`;
  } else if (command === 'survey') {
    return `canMove allows ${legalTargets(subject, readPosition(words)).length > 0 ? 'some' : 'no'} squares`;
  }
  throw new Error(`The driver for ${subject} has no command "${command}". They are listed at the top of driver.cpp.`);
}

function construct(subject: Subject, [given, ...more]: Piece[], made: Made[]): string {
  if (more.length > 0) throw new Error('"construct" makes one piece at a time.');
  made.push({ ...constructed(given), hasMoved: false });
  const written = given ? `"${given.color}", ${given.row}, ${given.col}, ${given.movingUp}` : '';
  return `Piece ${made.length} is ${subject}(${written})`;
}

function describe(subject: Subject, { color, row, col, movingUp }: Piece): string {
  const ofKind = subject === 'ChessPiece' ? {} : { size: sizes[subject], getType: subject.toUpperCase() };
  return Object.entries({
    getColor: color,
    getRow: row,
    getColumn: col,
    isMovingUp: movingUp,
    ...ofKind,
  })
    .map(([accessor, value]) => `${accessor}() returned ${value}`)
    .join('\n');
}
