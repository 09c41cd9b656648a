// A program that waits for a key before the game takes a line that was meant for something else, so nothing that
// follows shows whether it is right.
import type { Run, Unsure } from 'gradecase';
import { boardsOf, textOf, waitsForKey } from './screen.ts';

const paused: Unsure = {
  unsure:
    'Your program seems to wait for something, such as Enter, before the game starts. The tests do not expect that, ' +
    'so their input went to the wrong questions. Take the pause out.',
};

/** Leaves the case to staff if the program paused, and otherwise asks the view or checker. */
export function unlessPaused<Given extends Run | Run[], Expected, Answer>(
  judge: (given: Given, expected: Expected) => Answer,
): (given: Given, expected: Expected) => Answer | Unsure {
  return (given, expected) => (([given].flat() as Run[]).some(pauses) ? paused : judge(given, expected));
}

function pauses(run: Run): boolean {
  const wordsIn = (turn: number) => textOf(run.turns.slice(turn, turn + 1));
  const lastIn = (turn: number) => wordsIn(turn).at(-1) ?? '';
  const turnsOfChoosing = /^s/i.test(run.given.input) ? [1, 2] : [1];
  if (turnsOfChoosing.some((turn) => waitsForKey(lastIn(turn)) && /begin|start|continue|play/i.test(lastIn(turn)))) {
    return true;
  }
  // A question that is asked again has had its answer refused.
  if (run.turns.length < 2 || lastIn(0) === lastIn(1)) return false;
  const drewBoard = boardsOf({ ...run, turns: run.turns.slice(1, 2) }).length > 0;
  if (waitsForKey(lastIn(0))) return asksForMode(wordsIn(1)) || !drewBoard;
  return asksForMode(wordsIn(1)) && !asksForMode(wordsIn(0)) && !drewBoard;
}

function asksForMode(lines: string[]): boolean {
  const text = lines.join(' ');
  return [/random|\br\b/i, /default|\bd\b/i, /select|(?<!\w')\bs\b/i].every((mode) => mode.test(text));
}
