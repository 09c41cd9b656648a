// Each keeps to one criterion, so that a find which is saved is charged where it belongs. A selection of moves that
// would stray from it, as by winning the game, is refused.
import { fc, inSteps } from 'gradecase';
import starterBoard from '../../cases/ricochet-robots/starter/board.txt';
import { boardFiles, type Move, spellings, untidyBoardFiles } from './random-inputs.ts';
import { type Goal, randomPlay, replay, type Slide, type Taste, touches, wins } from './random-play.ts';

const byDefault: Goal = { robot: 2, letter: 'M' };
const starter = fc.constant(starterBoard);
const boards = fc.oneof(starter, boardFiles, untidyBoardFiles, untidyBoardFiles);
const robots = fc.integer({ min: 1, max: 4 });

const isCalm = (slide: Slide) => !slide.isBlocked && !slide.meetsRobot && !touches(slide, byDefault.letter);
const isPlain = (slide: Slide) => isCalm(slide) && !slide.meetsListedEdge;
const avoidsGoal = (slide: Slide) => !touches(slide, byDefault.letter);
const plainly = ([robot, direction]: Move) => `${robot}${direction.toLowerCase()}`;
const given = (file: string, input: string[]) => ({ input, files: { 'board.txt': file } });

/** A game in default mode, of which every move passes `isAllowed`. */
const defaultGame =
  (isAllowed: Taste, last: string[] = []) =>
  ({ file, moves }: { file: string; moves: Move[] }) =>
    inSteps(moves, (kept) =>
      replay(file, kept).every(isAllowed) ? given(file, ['d', ...kept.map(plainly), ...last]) : undefined,
    );

const obstacles: Taste[] = [
  (slide) => !slide.isBlocked,
  (slide) => slide.meetsRobot,
  (slide) => slide.meetsListedEdge,
  (slide) => slide.isBlocked,
  (slide) => !slide.isBlocked && slide.stopsOn,
];
const awayFromGoal = obstacles.map((taste) => (slide: Slide) => taste(slide) && avoidsGoal(slide));

/** Robots that run into walls, the border and each other. */
export const slides = randomPlay(boards, awayFromGoal, 1, 12).map(defaultGame(avoidsGoal));

/** Robots that make for the border where board.txt leaves it out. */
export const edgeSlides = randomPlay(untidyBoardFiles, [(slide) => slide.meetsListedEdge && isCalm(slide)], 2, 8).map(
  defaultGame(avoidsGoal),
);

/** Robots that meet walls alone, on a board that students have not seen. */
export const calmSlides = randomPlay(boardFiles, [isCalm], 8, 12).map(defaultGame(isCalm));

export const drawings = randomPlay(boards, [isPlain], 0, 2).map(defaultGame(isPlain));

const onStarter = (least: number, most: number) => randomPlay(starter, [isPlain], least, most);
export const numberedMoves = onStarter(3, 14).map(defaultGame(isPlain));
export const exits = onStarter(0, 3).map(defaultGame(isPlain, ['x', '']));

export const spelledMoves = fc
  .tuple(spellings, fc.constantFrom('d', 'D'), onStarter(1, 5))
  .map(([spell, mode, { file, moves }]) =>
    inSteps(moves, (kept) => (replay(file, kept).every(isPlain) ? given(file, [mode, ...kept.map(spell)]) : undefined)),
  );

export const selections = fc
  .tuple(boards, robots, fc.constantFrom(...'ABCDEFGHIJKLMNOabcdefghijklmno'))
  .map(([file, robot, letter]) => given(file, ['s', `${robot} ${letter}`]));

export const randomMode = starter.map((file) => given(file, ['r']));

const nearLetters: Taste[] = [
  (slide) => !slide.isBlocked && slide.stopsOn,
  (slide) => slide.crosses.length > 0,
  (slide) => !slide.isBlocked && !slide.meetsRobot,
];

/** A game whose goal is a letter that some robot stops on or crosses, with that robot's number. */
const letterGames = fc
  .tuple(randomPlay(fc.oneof(starter, boardFiles, boardFiles), nearLetters, 1, 10), fc.noShrink(fc.nat(999)))
  .map(([{ file, slides: made, moves }, pick]) => {
    const met = made.flatMap(({ move: [robot], stopsOn, crosses }) =>
      [...crosses, ...crosses, ...(stopsOn ?? '')].map((letter) => ({ robot, letter })),
    );
    return { file, moves, goal: met[pick % met.length] ?? byDefault };
  });

const choosing = ({ robot, letter }: Goal) =>
  robot === byDefault.robot && letter === byDefault.letter ? ['d'] : ['s', `${robot} ${letter}`];

/** A game that is won ends there, with a blank line for a program that waits for Enter. */
export const wonOrCrossed = letterGames.map(({ file, moves, goal }) =>
  inSteps(moves, (kept) => {
    const length = replay(file, kept).findIndex((slide) => wins(slide, goal)) + 1;
    const typed = length > 0 ? [...kept.slice(0, length).map(plainly), ''] : kept.map(plainly);
    return given(file, [...choosing(goal), ...typed]);
  }),
);

/** Another robot reaches the goal, and often leaves it again at once. */
export const visits = fc
  .tuple(letterGames, fc.option(fc.constantFrom('L', 'U', 'R', 'D'), { freq: 3 }))
  .map(([{ file, moves, goal: visitor }, away]) => {
    const goal = { ...visitor, robot: (visitor.robot % 4) + 1 };
    const arrival = replay(file, moves).findIndex((slide) => wins(slide, visitor)) + 1;
    const played: Move[] = away && arrival > 0 ? [...moves.slice(0, arrival), [visitor.robot, away]] : moves;
    return inSteps(played, (kept) =>
      replay(file, kept).some((slide) => wins(slide, goal))
        ? undefined
        : given(file, [...choosing(goal), ...kept.map(plainly)]),
    );
  });
