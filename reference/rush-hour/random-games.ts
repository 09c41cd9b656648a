import { fc } from 'gradecase';
import { exitHole, moved, RushHour } from './puzzle.ts';
import { moves as anyMoves, type Move, puzzles } from './random-inputs.ts';

/** Any selection of the moves is a game too, on this grid or on one with fewer cars. */
export interface Game {
  rows: string[];
  moves: Move[];
}

/**
 * `legal` goes somewhere, and `leap` would if cars could jump. `aimed` is by a car that exists, `nudge` is that by one
 * tile, and `any` may be nonsense.
 */
type Kind = 'legal' | 'leap' | 'aimed' | 'nudge' | 'any';

interface Style {
  kinds: Kind[];
  least?: number;
  most: number;
  /** Car 0 has a clear run, and is driven out at the end. */
  wins?: boolean;
  /** Before the last moves, car 0 goes to and fro until nearly all of the 100 steps are used. */
  runsLate?: boolean;
}

const width = 8;
const strides = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5];

/** Moves are chosen by playing, since few that were chosen blind would be legal. */
export function randomGames({ kinds, least = 1, most, wins, runsLate }: Style): fc.Arbitrary<Game> {
  const wish = fc.record({ kind: fc.constantFrom(...kinds), pick: fc.nat(999), any: anyMoves });
  const games = fc
    .record({
      grid: puzzles,
      wishes: fc.array(wish, { minLength: least, maxLength: most, size: 'max' }),
      lateWishes: fc.array(wish, { minLength: wins ? 0 : 1, maxLength: wins ? 1 : 6 }),
      used: fc.integer({ min: 95, max: 99 }),
    })
    .map(({ grid, wishes, lateWishes, used }) => {
      const blockers = wins || runsLate ? [...(grid[exitHole.row - 1] ?? '').replace(/[#.0]/g, '')] : [];
      const rows = without(blockers, grid);
      const player = new Player(rows);
      for (const each of wishes) player.grant(each);
      if (runsLate) {
        player.dawdle(used);
        for (const each of lateWishes) player.grant(each);
      }
      if (wins) player.driveOut();
      return { rows, moves: player.moves };
    });
  // The moves were made for the whole grid, so they must not change as it is emptied. A car goes when its number is 0.
  const stays = fc.array(fc.nat(99), { minLength: 9, maxLength: 9 });
  return fc.tuple(fc.noBias(stays), fc.noShrink(games)).map(([numbers, { rows, moves }]) => {
    const gone = numbers.flatMap((number, index) => (number === 0 ? String(index + 1) : []));
    return { rows: without(gone, rows), moves };
  });
}

/** Rows 1 to 6 when the moves have been made. */
export function rowsAfter({ rows, moves }: Game): string[] {
  const puzzle = new RushHour(rows);
  for (const move of moves) puzzle.moveCar(...move);
  return puzzle.rows().slice(1, -1);
}

function without(cars: string[], rows: string[]): string[] {
  return rows.map((row) => row.replace(/\d/g, (car) => (cars.includes(car) ? '.' : car)));
}

class Player {
  readonly moves: Move[] = [];
  private readonly puzzle: RushHour;
  private readonly choices: Move[];

  constructor(rows: string[]) {
    this.puzzle = new RushHour(rows);
    const cars = [...new Set(rows.join('').match(/\d/g))].map(Number);
    this.choices = strides.flatMap((step) => cars.map((car): Move => [car, step]));
  }

  grant({ kind, pick, any }: { kind: Kind; pick: number; any: Move }): void {
    const from = pick % this.choices.length;
    const [car, step] = this.choices[from] as Move;
    const inOrder = [...this.choices.slice(from), ...this.choices.slice(0, from)].reverse();
    if (kind === 'any') this.make(any);
    else if (kind === 'legal') this.makeLegal(inOrder);
    else if (kind === 'leap') this.make(inOrder.find(this.leapTest()) ?? [car, step]);
    else this.make([car, kind === 'nudge' ? Math.sign(step) : step]);
  }

  dawdle(until: number): void {
    const longestFirst = strides.toReversed().map((step): Move => [0, step]);
    const fits = ([, step]: Move) => this.puzzle.totalSteps + Math.abs(step) <= until;
    while (this.makeLegal(longestFirst.filter(fits)));
  }

  driveOut(): void {
    this.make([0, exitHole.col - (this.puzzle.rows()[exitHole.row] ?? '').lastIndexOf('0')]);
  }

  private leapTest(): (move: Move) => boolean {
    const tiles = this.puzzle.rows().join('');
    return ([car, step]) => {
      const [first, last] = [tiles.indexOf(String(car)), tiles.lastIndexOf(String(car))];
      const along = last - first < width ? 1 : width;
      const path = Array.from({ length: Math.abs(step) }, (_, n) =>
        step > 0 ? tiles[last + (n + 1) * along] : tiles[first - (n + 1) * along],
      ).join('');
      return path.length === Math.abs(step) && new RegExp(`^[^#]*\\d\\.{${(last - first) / along + 1},}$`).test(path);
    };
  }

  private make(move: Move): void {
    this.puzzle.moveCar(...move);
    this.moves.push(move);
  }

  /** Makes the first of these that is legal and does not win. */
  private makeLegal(moves: Move[]): boolean {
    const { totalSteps } = this.puzzle;
    for (const [car, step] of moves) {
      if (this.puzzle.moveCar(car, step) !== moved) continue;
      if (!this.puzzle.isSolved()) return this.moves.push([car, step]) > 0;
      this.puzzle.moveCar(car, -step);
      this.puzzle.totalSteps = totalSteps;
    }
    return false;
  }
}
