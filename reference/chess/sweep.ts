import { boardLength, isOnBoard, isSame, type Kind, legalTargets, type Position, type Square } from './pieces.ts';

/** The squares on the board that each sweep asks about, by how many rows and columns away they are. */
const sweeps: Record<string, (rows: number, cols: number) => boolean> = {
  board: (rows, cols) => rows + cols > 0,
  'own-square': (rows, cols) => rows + cols === 0,
  neighbours: (rows, cols) => Math.max(rows, cols) === 1,
  straights: (rows, cols) => (rows === 0) !== (cols === 0),
  diagonals: (rows, cols) => rows === cols && rows > 0,
  ring: () => false,
};

export const sweepNames = Object.keys(sweeps);

/** The position, with what canMove answers for each square of the sweep. */
export function drawSweep(kind: Kind, sweep: string, position: Position): string {
  const isSwept = sweepNames.includes(sweep) ? sweeps[sweep] : undefined;
  if (!isSwept) throw new Error(`There is no sweep "${sweep}". Choose from ${sweepNames.join(', ')}.`);
  const { own } = position;
  const targets = legalTargets(kind, position);

  const cellOf = (square: Square): string => {
    const isAsked = !isOnBoard(square) || isSwept(Math.abs(square.row - own.row), Math.abs(square.col - own.col));
    const answer = targets.some((target) => isSame(target, square)) ? '*' : '.';
    return (isAsked ? answer : '') + symbolOn(square, kind, position);
  };
  const margin = sweep === 'ring' ? 1 : 0;
  const indices = Array.from({ length: boardLength + 2 * margin }, (_, index) => index - margin);
  const lineOf = (label: string, cells: string[]) => (label + cells.map((cell) => cell.padStart(3)).join('')).trimEnd();
  return [
    `${kind[0]} ${kind}, F friend, E enemy`,
    '* allowed, . refused',
    lineOf('    ', indices.map(String)),
    ...indices.map((row) =>
      lineOf(
        `${String(row).padStart(2)} |`,
        indices.map((col) => cellOf({ row, col })),
      ),
    ),
  ].join('\n');
}

function symbolOn(square: Square, kind: Kind, { own, others }: Position): string {
  if (isSame(own, square)) return kind.charAt(0);
  const occupant = others.find((other) => isSame(other, square));
  if (!occupant) return '';
  return occupant.color === own.color ? 'F' : 'E';
}
