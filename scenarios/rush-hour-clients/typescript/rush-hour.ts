export enum Result {
  Moved,
  Invalid,
  Hit,
}

export class RushHour {
  private grid: string[][];
  totalSteps = 0;

  constructor(rows: string[]) {
    this.grid = ['########', ...rows, '########'].map((row) => row.split(''));
  }

  moveCar(car: number, step: number): Result {
    const symbol = String(car);
    const tiles = this.grid.flatMap((row, r) => row.flatMap((tile, c) => (tile === symbol ? [{ r, c }] : [])));
    if (step === 0 || tiles.length === 0) return Result.Invalid;

    const down = tiles[1].r - tiles[0].r;
    const right = tiles[1].c - tiles[0].c;
    const front = tiles[step > 0 ? tiles.length - 1 : 0];
    for (let moved = 1; moved <= Math.abs(step); moved++) {
      const offset = moved * Math.sign(step);
      if (this.grid[front.r + down * offset]?.[front.c + right * offset] !== '.') return Result.Hit;
    }
    for (const { r, c } of tiles) this.grid[r][c] = '.';
    for (const { r, c } of tiles) this.grid[r + down * step][c + right * step] = symbol;
    this.totalSteps += Math.abs(step);
    return Result.Moved;
  }

  isSolved(): boolean {
    return this.grid[3][7] === '0';
  }

  print(): void {
    for (const row of this.grid) console.log(row.join(''));
    console.log(`Steps: ${this.totalSteps}`);
  }
}
