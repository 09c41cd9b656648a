import { isOnBoard, isSame, type Piece, type Position, type Square } from './pieces.ts';

/** Reads words such as `WHITE 3,4 up BLACK 5,6`: the piece under test, then the others. */
export function readPosition(words: string[]): Position {
  const pieces = readPieces(words);
  const [own, ...others] = pieces;
  if (!own) throw new Error('A position starts with the piece under test, such as WHITE 3,4.');
  for (const piece of pieces) {
    const written = writePiece(piece);
    if (!isOnBoard(piece)) throw new Error(`${written} is off the board. Rows and columns are 0 to 7.`);
    if (!/^[A-Z]+$/.test(piece.color)) throw new Error(`${written}: in a position, write the colour in capitals.`);
    if (pieces.find((other) => isSame(other, piece)) !== piece) throw new Error(`${written}: that square is taken.`);
  }
  return { own, others };
}

export function readPieces(words: string[]): Piece[] {
  const pieces: Piece[] = [];
  for (let at = 0; at < words.length; ) {
    const movingUp = words[at + 2] === 'up';
    pieces.push({ color: words[at] as string, ...readSquare(words[at + 1]), movingUp });
    at += movingUp ? 3 : 2;
  }
  return pieces;
}

export function readSquare(word = ''): Square {
  const [, row, col] = /^(-?\d{1,9}),(-?\d{1,9})$/.exec(word) ?? [];
  if (!row) throw new Error(`"${word}" is not a square. Write the row, a comma and the column, as in 3,4.`);
  return { row: Number(row), col: Number(col) };
}

export function writePosition({ own, others }: Position): string {
  return [own, ...others].map(writePiece).join(' ');
}

export function writePiece({ color, row, col, movingUp }: Piece): string {
  return `${color} ${row},${col}${movingUp ? ' up' : ''}`;
}
