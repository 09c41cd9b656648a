import { fc } from 'gradecase';
import { Board, directions, isBorder, size } from './board.ts';
import type { Move } from './random-inputs.ts';

export interface Goal {
  robot: number;
  letter: string;
}

/** What a move did. */
export interface Slide {
  move: Move;
  isBlocked: boolean;
  meetsRobot: boolean;
  /** It ends against the border, on a square whose entry in board.txt leaves that border out. */
  meetsListedEdge: boolean;
  stopsOn?: string;
  crosses: string[];
}

/** Which moves to make, where there is a choice. */
export type Taste = (slide: Slide) => unknown;

const offsets = { L: -1, U: -size, R: 1, D: size };
const everyMove = [1, 2, 3, 4].flatMap((robot) => directions.map((direction): Move => [robot, direction]));

/** A board, and moves chosen by playing on it: few that were chosen blind would meet a robot or a letter. */
export function randomPlay(boards: fc.Arbitrary<string>, tastes: Taste[], least: number, most: number) {
  const wishes = fc.array(fc.tuple(fc.constantFrom(...tastes), fc.nat(999)), {
    minLength: least,
    maxLength: most,
    size: 'max',
  });
  // The moves are made for this board, so a simpler one would not show the same mistake.
  return fc.noShrink(
    fc.tuple(boards, wishes).map(([file, all]) => {
      const table = new Table(file);
      const slides = all.map(([taste, pick]) => {
        const possible = everyMove.map((move) => table.foresee(move));
        const liked = possible.filter(taste);
        const choices = liked.length > 0 ? liked : possible.filter(({ isBlocked }) => !isBlocked);
        return table.make(choices[pick % choices.length]?.move ?? [1, 'L']);
      });
      return { file, slides, moves: slides.map(({ move }) => move) };
    }),
  );
}

export function replay(file: string, moves: Move[]): Slide[] {
  const table = new Table(file);
  return moves.map((move) => table.make(move));
}

export function wins({ move: [robot], stopsOn }: Slide, goal: Goal): boolean {
  return robot === goal.robot && stopsOn === goal.letter;
}

export function touches({ stopsOn, crosses }: Slide, letter: string): boolean {
  return stopsOn === letter || crosses.includes(letter);
}

class Table {
  private readonly board: Board;
  private readonly letters: Map<number, string>;
  private readonly listed: Map<number, string | undefined>;

  constructor(file: string) {
    this.board = new Board(file);
    this.letters = new Map([...this.board.letters].map(([letter, square]) => [square, letter]));
    this.listed = new Map(
      [...file.matchAll(/^(\d+) ([0|-]{4})/gm)].map(([, square, walls]) => [Number(square), walls]),
    );
  }

  foresee(move: Move): Slide {
    const from = this.board.squareOf(move[0]);
    const slide = this.make(move);
    this.board.robots[move[0] - 1] = from;
    return slide;
  }

  make(move: Move): Slide {
    const [robot, direction] = move;
    const from = this.board.squareOf(robot);
    this.board.slide(robot, direction);
    const to = this.board.squareOf(robot);
    const crosses: string[] = [];
    for (let square = from; square !== to; square += offsets[direction]) {
      const letter = square !== from && this.letters.get(square);
      if (letter) crosses.push(letter);
    }
    return {
      move,
      isBlocked: from === to,
      meetsRobot: !this.board.hasWall(to, direction),
      meetsListedEdge: isBorder(to, direction) && this.listed.get(to)?.[directions.indexOf(direction)] === '0',
      stopsOn: this.letters.get(to),
      crosses,
    };
  }
}
