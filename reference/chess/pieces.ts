export const boardLength = 8;

export interface Square {
  row: number;
  col: number;
}

/** The arguments of a constructor. */
export interface Piece extends Square {
  color: string;
  movingUp: boolean;
}

/** The piece under test, and all the others. */
export interface Position {
  own: Piece;
  others: Piece[];
}

export type Kind = 'King' | 'Bishop' | 'Queen';

export const sizes = { King: 4, Bishop: 3, Queen: 4 };

const straights = [-1, 1].flatMap((step) => [
  { row: step, col: 0 },
  { row: 0, col: step },
]);
const diagonals = [-1, 1].flatMap((row) => [-1, 1].map((col) => ({ row, col })));
export const directions: Square[] = [...straights, ...diagonals];

const movements = {
  King: { steps: directions, reach: 1 },
  Bishop: { steps: diagonals, reach: boardLength },
  Queen: { steps: directions, reach: boardLength },
};

/** Every square that the piece may move to. */
export function legalTargets(kind: Kind, { own, others }: Position): Square[] {
  const { steps, reach } = movements[kind];
  const targets: Square[] = [];
  for (const step of steps) {
    for (let distance = 1; distance <= reach; distance++) {
      const square = { row: own.row + step.row * distance, col: own.col + step.col * distance };
      const occupant = others.find((other) => isSame(other, square));
      if (!isOnBoard(square) || occupant?.color === own.color) break;
      targets.push(square);
      if (occupant) break;
    }
  }
  return targets;
}

/** What a piece holds once it has been constructed, by default or with these arguments. */
export function constructed(given: Piece = { color: 'BLACK', row: -1, col: -1, movingUp: false }): Piece {
  const color = /^[a-z]+$/i.test(given.color) ? given.color.toUpperCase() : 'BLACK';
  return { ...given, color, ...(!isOnBoard(given) && { row: -1, col: -1 }) };
}

export function isOnBoard({ row, col }: Square): boolean {
  return row >= 0 && row < boardLength && col >= 0 && col < boardLength;
}

export function isSame(one: Square, other: Square): boolean {
  return one.row === other.row && one.col === other.col;
}
