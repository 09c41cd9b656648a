// Each but `mixedCalls` keeps to one criterion, so that a find which is saved is charged where it belongs.
import { fc, inSteps } from 'gradecase';
import { type Game, randomGames, rowsAfter } from './random-games.ts';
import { cars, commands, puzzles } from './random-inputs.ts';

const kinds = ['legal', 'legal', 'legal', 'leap', 'aimed', 'aimed', 'any', 'any'] as const;
const wandering = randomGames({ kinds: [...kinds], most: 25 });
const won = randomGames({ kinds: [...kinds], least: 0, most: 4, wins: true });
const late = (wins: boolean) => randomGames({ kinds: [...kinds], least: 0, most: 3, runsLate: true, wins });

const typed = ({ rows, moves }: Game) =>
  inSteps(moves, (kept) => [rows.join(' '), ...kept.map((move) => move.join(' '))]);

/** Games that are left unfinished, won, lost, and won or lost at about step 100. */
export const games = fc.oneof(wandering, won, late(true), late(false)).map(typed);

/** Short games with no trap in them, for the exact format. */
export const plainGames = fc
  .oneof(...[true, false].map((wins) => randomGames({ kinds: ['legal', 'nudge'], most: 4, wins })))
  .map(typed);

const driven = (start: string, rows: string[], calls: string[]) =>
  inSteps(calls, (kept) => [`${start} ${rows.join(' ')}`, ...kept, 'end']);
const some = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 1, maxLength: 8 });
/** Any car may be in the exit hole. */
const positions = fc.oneof(wandering, won).map(rowsAfter);
const stepCounts = fc.oneof(fc.nat(120), fc.nat(100_000));

export const moveCalls = fc
  .oneof({ arbitrary: wandering, weight: 6 }, { arbitrary: fc.oneof(won, late(false)), weight: 1 })
  .map(({ rows, moves }) =>
    driven(
      'setUp',
      rows,
      moves.map((move) => `moveCar ${move.join(' ')}\nshowGrid\nshowSteps`),
    ),
  );

/** Moves that go somewhere, judged by the last grid alone. */
export const legalMoveCalls = randomGames({ kinds: ['legal'], least: 10, most: 14 }).map(({ rows, moves }) =>
  inSteps(moves, (kept) => [
    `setUp ${rows.join(' ')}`,
    ...kept.map((move) => `moveCar ${move.join(' ')}`),
    'showGrid',
    'end',
  ]),
);

export const locateCalls = fc
  .tuple(positions, some(cars.map((car) => `locateCar ${car}\nshowPosition`)))
  .map(([rows, calls]) => driven('setUp', rows, calls));

export const constructions = puzzles.map((rows) => [`construct ${rows.join(' ')}`, 'showGrid', 'showSteps', 'end']);

const withSteps = (call: string) =>
  fc
    .tuple(positions, some(stepCounts.map((count) => `setSteps ${count}\n${call}`)))
    .map(([rows, calls]) => driven('setUp', rows, calls));

export const solvedCalls = withSteps('isSolved');
export const stepCountCalls = withSteps('getTotalSteps');
export const printCalls = withSteps('print');

/** For what one function does to another, such as state that is kept outside the data members. */
export const mixedCalls = fc
  .tuple(wandering, fc.array(commands, { minLength: 25, maxLength: 25 }))
  .map(([{ rows, moves }, others]) => {
    const calls = moves.flatMap((move, index) => [`moveCar ${move.join(' ')}`, others[index] as string]);
    return driven('construct', rows, [...calls, 'isSolved', 'print']);
  });
