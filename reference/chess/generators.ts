// Each keeps to one criterion, so that a find which is saved is charged where it belongs.
import { fc, inSteps } from 'gradecase';
import { writePosition } from './notation.ts';
import { isOnBoard } from './pieces.ts';
import { anyIndex, constructions, positions } from './random-inputs.ts';

const driven = (commands: string[]) => inSteps(commands, (kept) => [...kept, 'end']);

const asked = (questions: fc.Arbitrary<string>) =>
  fc
    .array(fc.tuple(questions, positions), { minLength: 1, maxLength: 20, size: 'max' })
    .map((all) => driven(all.map(([question, position]) => `${question} ${writePosition(position)}`)));

/** Positions of a King, a Bishop or a Queen, with every target on the board. */
export const onBoard = asked(fc.nat(7).map((pick) => (pick < 7 ? 'sweep board' : 'sweep own-square')));

const farAway = fc
  .tuple(anyIndex, anyIndex)
  .filter(([row, col]) => !isOnBoard({ row, col }))
  .map(([row, col]) => `ask ${row},${col}`);

export const offBoard = asked(fc.oneof(fc.constant('sweep ring'), farAway));

export const constructors = fc
  .array(constructions, { minLength: 1, maxLength: 6 })
  .map((all) => inSteps(all, (kept) => [...kept.flatMap((line, index) => [line, `describe ${index + 1}`]), 'end']));

const flagCalls = fc.array(fc.tuple(fc.constantFrom('hasMoved', 'flagMoved'), fc.nat(2)), { minLength: 1 });

export const flags = fc
  .tuple(fc.array(constructions, { minLength: 1, maxLength: 3 }), flagCalls)
  .map(([made, calls]) =>
    inSteps(calls, (kept) => [...made, ...kept.map(([call, which]) => `${call} ${(which % made.length) + 1}`), 'end']),
  );
