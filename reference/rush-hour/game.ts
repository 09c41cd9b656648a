import type { Console } from 'gradecase';
import { hit, invalidCarOrStep, RushHour } from './puzzle.ts';

const stepLimit = 100;

/** The client program, playgame.cpp. */
export default function play(io: Console): void {
  io.print('Enter initial grid: ');
  const puzzle = new RushHour(Array.from({ length: 6 }, () => io.word()));
  if (io.failed) return;
  io.print(puzzle.printed());

  while (!puzzle.isSolved() && puzzle.totalSteps < stepLimit) {
    io.print('Move a car: ');
    const car = io.int();
    const step = io.int();
    if (io.failed) return;

    const result = puzzle.moveCar(car, step);
    if (result === invalidCarOrStep) io.println('Invalid car or step! Try again.');
    else if (result === hit) io.println('Hit! Try again.');
    else io.print(puzzle.printed());
  }

  if (puzzle.isSolved()) io.println(`Congrats! You finished in ${puzzle.totalSteps} steps.`);
  else io.println(`Oops! You could not solve in ${stepLimit} steps.`);
}
