export const border = '########';
export const exitHole = { row: 3, col: 7 };

export const moved = 0;
export const invalidCarOrStep = 1;
export const hit = 2;
export type MoveResult = typeof moved | typeof invalidCarOrStep | typeof hit;

export interface Tile {
  row: number;
  col: number;
}

/** The class that students write. */
export class RushHour {
  /** Eight rows of eight tiles: `#` is border, `.` is empty and a digit is a car. */
  readonly grid: string[][];
  totalSteps = 0;

  /** Takes rows 1 to 6. */
  constructor(rows: readonly string[]) {
    this.grid = [border, ...rows, border].map((row) => [...row]);
  }

  /** The topmost or leftmost tile of a car, or undefined when there is no such car. */
  locateCar(car: number): Tile | undefined {
    return this.tilesOf(car)[0];
  }

  /** A positive step is down or right. A refused move changes nothing. */
  moveCar(car: number, step: number): MoveResult {
    const tiles = this.tilesOf(car);
    if (tiles.length === 0 || step === 0) return invalidCarOrStep;

    const horizontal = tiles[0]?.row === tiles[1]?.row;
    const movedBy = (distance: number) =>
      tiles.map(({ row, col }) => (horizontal ? { row, col: col + distance } : { row: row + distance, col }));
    // Beyond the exit hole there is no tile at all, so it is never free.
    const isFree = (tile: Tile) => this.at(tile) === '.' || this.at(tile) === String(car);

    for (let distance = 1; distance <= Math.abs(step); distance++) {
      if (!movedBy(distance * Math.sign(step)).every(isFree)) return hit;
    }
    this.fill(tiles, '.');
    this.fill(movedBy(step), String(car));
    this.totalSteps += Math.abs(step);
    return moved;
  }

  isSolved(): boolean {
    return this.at(exitHole) === '0';
  }

  rows(): string[] {
    return this.grid.map((row) => row.join(''));
  }

  /** What `print()` prints. */
  printed(): string {
    return `${this.rows().join('\n')}\nSteps: ${this.totalSteps}\n`;
  }

  /** In reading order. A number outside 0 to 9 is not one character, so it has none. */
  private tilesOf(car: number): Tile[] {
    return this.grid.flatMap((symbols, row) =>
      symbols.flatMap((symbol, col) => (symbol === String(car) ? [{ row, col }] : [])),
    );
  }

  private at({ row, col }: Tile): string | undefined {
    return this.grid[row]?.[col];
  }

  private fill(tiles: Tile[], symbol: string): void {
    for (const { row, col } of tiles) this.grid[row]?.splice(col, 1, symbol);
  }
}
