export const size = 16;

export type Direction = 'L' | 'U' | 'R' | 'D';
/** In the order in which board.txt lists a square's walls. */
export const directions: Direction[] = ['L', 'U', 'R', 'D'];

const opposite = { L: 'R', U: 'D', R: 'L', D: 'U' } as const;
const offset = { L: -1, U: -size, R: 1, D: size };

/** The walls, letters and robots. A square is known by its index, row x 16 + column. */
export class Board {
  readonly letters = new Map<string, number>();
  /** Where robots 1 to 4 are. */
  readonly robots: number[];
  private readonly listedWalls = new Map<number, Direction[]>();

  /** `file` is the text of board.txt. */
  constructor(file: string) {
    const [, listed, ...entries] = file.split('\n').slice(3);
    const fields = entries.map((entry) => entry.trim().split(/\s+/));
    for (const [index, walls = '', letter] of fields.splice(0, Number(listed))) {
      const sides = directions.filter((_, side) => walls[side] !== '0');
      this.listedWalls.set(Number(index), sides);
      if (letter) this.letters.set(letter, Number(index));
    }
    this.robots = fields.slice(0, 4).map(([index]) => Number(index));
  }

  /** A robot has no brakes: it stops only at a wall or another robot. */
  slide(robot: number, direction: Direction): void {
    let square = this.squareOf(robot);
    while (!this.hasWall(square, direction) && !this.robots.includes(square + offset[direction])) {
      square += offset[direction];
    }
    this.robots[robot - 1] = square;
  }

  squareOf(robot: number): number {
    return this.robots[robot - 1] as number;
  }

  /** The border always blocks, and so does a wall that either neighbour lists. */
  hasWall(square: number, side: Direction): boolean {
    if (isBorder(square, side)) return true;
    return this.lists(square, side) || this.lists(square + offset[side], opposite[side]);
  }

  /** 33 lines of 67 characters, with only these letters shown. */
  drawn(shown: string[]): string {
    const symbols = new Map<number | undefined, string>(shown.map((letter) => [this.letters.get(letter), letter]));
    for (const [index, square] of this.robots.entries()) symbols.set(square, String(index + 1));

    const border = `  ${'-'.repeat(4 * size)} `;
    const lines = [border];
    for (let row = 0; row < size; row++) {
      let [squares, floors] = ['', ''];
      for (let square = row * size; square < (row + 1) * size; square++) {
        squares += `${this.hasWall(square, 'L') ? '|' : ' '} ${symbols.get(square) ?? '.'} `;
        floors += this.hasWall(square, 'D') ? '--- ' : '    ';
      }
      lines.push(` ${squares} |`, row < size - 1 ? ` |${floors}|` : border);
    }
    return `${lines.join('\n')}\n`;
  }

  private lists(square: number, side: Direction): boolean {
    return this.listedWalls.get(square)?.includes(side) ?? false;
  }
}

export function isBorder(square: number, side: Direction): boolean {
  const [row, column] = [Math.floor(square / size), square % size];
  return { L: column === 0, U: row === 0, R: column === size - 1, D: row === size - 1 }[side];
}
