import { fc } from 'gradecase';
import { Board, type Direction, directions, isBorder, size } from './board.ts';

export type Move = [robot: number, direction: Direction];

/** What a case gives the program. */
export interface Game {
  input: string;
  files: { 'board.txt': string };
}

const letters = [...'ABCDEFGHIJKLMNO'];
const colours = ['red', 'green', 'blue', 'yellow'];
const mostListed = 29;

const corner = fc.constantFrom('|-00', '0-|0', '00|-', '|00-');
const anyWalls = fc.oneof(corner, fc.constantFrom('|000', '0-00', '00|0', '000-', '|0|0', '0-0-', '|-|0'));
const exactly = (length: number) => ({ minLength: length, maxLength: length });

/**
 * The text of a board.txt that a brittle parser can read: the letters A to O, at most 29 listed squares, the border
 * restated on those at the edge, and no robot on a letter.
 */
export const boardFiles = fc
  .record({
    squares: fc.uniqueArray(fc.nat(size * size - 1), exactly(mostListed + colours.length)),
    walls: fc.array(anyWalls, exactly(mostListed)),
    listed: fc.integer({ min: letters.length, max: mostListed }),
  })
  .map(({ squares, walls, listed }) => {
    const entries = squares
      .slice(0, listed)
      .map((square, n) => ({ square, walls: withBorder(square, walls[n] as string), isLettered: n < letters.length }))
      .sort((one, other) => one.square - other.square);
    const unused = [...letters];
    const lines = [
      '# A board for Ricochet Robots.',
      '# The numbers of letters and of listed squares, then those squares,',
      '# then robots 1 to 4.',
      letters.length,
      listed,
      ...entries.map(({ square, walls, isLettered }) => `${square} ${walls}${isLettered ? ` ${unused.shift()}` : ''}`),
      ...colours.map((colour, n) => `${squares[mostListed + n]} ${colour}`),
    ];
    return `${lines.join('\n')}\n`;
  });

/** The same with the border left out of the entries, as in the starter's board. */
export const untidyBoardFiles = boardFiles.map((file) =>
  file.replace(/^(\d+) ([0|-]{4})/gm, (_, square, walls) => {
    return `${square} ${directions.map((side, n) => (isBorder(Number(square), side) ? '0' : walls[n])).join('')}`;
  }),
);

function withBorder(square: number, walls: string): string {
  return directions.map((side, n) => (isBorder(square, side) ? '|-'[n % 2] : walls[n])).join('');
}

const robots = fc.integer({ min: 1, max: 4 });
export const moves: fc.Arbitrary<Move> = fc.tuple(robots, fc.constantFrom(...directions));

export const spellings = fc.constantFrom<(move: Move) => string>(
  ([robot, direction]) => `${robot}${direction.toLowerCase()}`,
  ([robot, direction]) => `${robot} ${direction.toLowerCase()}`,
  (move) => move.join(''),
  (move) => move.join(' '),
);

/**
 * Games of valid moves, in default or select mode. Few random games would come near their goal, so in most of them the
 * goal is a letter on which some robot stops. A game that is won ends there, with a blank line for those that wait.
 */
export const games: fc.Arbitrary<Game> = fc
  .record({
    file: boardFiles,
    played: fc.array(fc.tuple(moves, spellings), { maxLength: 40, size: 'max' }),
    mode: fc.constantFrom('default', 'reached', 'reached', 'visited', 'any'),
    robot: robots,
    pick: fc.nat(letters.length - 1),
  })
  .map(({ file, played, mode, robot, pick }) => {
    const stops = stopsOf(
      file,
      played.map(([move]) => move),
    );
    const onLetters = stops.filter(({ letter }) => letter !== undefined);
    const stop = mode === 'any' ? undefined : onLetters[pick % onLetters.length];
    const goal =
      mode === 'default'
        ? { robot: 2, letter: 'M' }
        : { robot: stop && mode === 'reached' ? stop.robot : robot, letter: stop?.letter ?? letters[pick] };
    const winning = stops.findIndex((each) => each.robot === goal.robot && each.letter === goal.letter);
    const typed = played.map(([move, spell]) => spell(move));
    const lines = [
      ...(mode === 'default' ? ['d'] : ['s', `${goal.robot} ${goal.letter}`]),
      ...(winning === -1 ? typed : [...typed.slice(0, winning + 1), '']),
    ];
    return { input: `${lines.join('\n')}\n`, files: { 'board.txt': file } };
  });

/** For each move, the robot and the letter on which it comes to rest, if any. */
function stopsOf(file: string, played: Move[]): { robot: number; letter?: string }[] {
  const board = new Board(file);
  return played.map(([robot, direction]) => {
    board.slide(robot, direction);
    return { robot, letter: letters.find((letter) => board.letters.get(letter) === board.squareOf(robot)) };
  });
}
