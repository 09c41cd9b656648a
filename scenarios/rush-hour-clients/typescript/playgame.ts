import * as readline from 'node:readline/promises';
import { Result, RushHour } from './rush-hour';

const STEP_LIMIT = 100;

async function main(): Promise<void> {
  const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
  const puzzle = new RushHour((await rl.question('Enter initial grid: ')).split(' '));
  puzzle.print();

  while (!puzzle.isSolved() && puzzle.totalSteps < STEP_LIMIT) {
    const [car, step] = (await rl.question('Move a car: ')).split(' ').map(Number);
    const result = puzzle.moveCar(car, step);
    if (result === Result.Invalid) console.log('Invalid car or step! Try again.');
    else if (result === Result.Hit) console.log('Hit! Try again.');
    else puzzle.print();
  }
  if (puzzle.isSolved()) console.log(`Congrats! You finished in ${puzzle.totalSteps} steps.`);
  else console.log(`Oops! You could not solve in ${STEP_LIMIT} steps.`);
  rl.close();
}

main();
