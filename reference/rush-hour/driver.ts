import type { Console } from 'gradecase';
import { RushHour, type Tile } from './puzzle.ts';

/** What `row` and `col` hold before each call of `locateCar`. */
const untouched: Tile = { row: 77, col: 88 };

/** What cases/rush-hour/driver.cpp prints when the class is right. The commands are listed there. */
export default function drive(io: Console): void {
  let puzzle: RushHour | undefined;
  let position = untouched;

  for (let command = io.word(); command !== 'end'; command = io.word()) {
    if (io.failed) throw new Error('The input must be commands for the driver, and its last line must be "end".');

    if (command === 'construct' || command === 'setUp') {
      puzzle = new RushHour(readRows(io));
      if (command === 'construct') io.println('RushHour(g) has run');
      else io.println('The test set totalSteps to 0 and grid to:\n', puzzle.rows().join('\n'));
    } else if (!puzzle) {
      throw new Error(`"${command}" needs a puzzle: start the input with "setUp" or "construct".`);
    } else if (command === 'setSteps') {
      puzzle.totalSteps = io.int();
      io.println(`The test set totalSteps to ${puzzle.totalSteps}`);
    } else if (command === 'locateCar') {
      const car = io.int();
      const found = puzzle.locateCar(car);
      position = found ?? untouched;
      io.println(`locateCar(${car}, row, col) returned ${found !== undefined}`);
    } else if (command === 'moveCar') {
      const car = io.int();
      const step = io.int();
      io.println(`moveCar(${car}, ${step}) returned ${puzzle.moveCar(car, step)}`);
    } else if (command === 'isSolved') {
      io.println(`isSolved() returned ${puzzle.isSolved()}`);
    } else if (command === 'getTotalSteps') {
      io.println(`getTotalSteps() returned ${puzzle.totalSteps}`);
    } else if (command === 'print') {
      io.print('print() printed:\n', puzzle.printed());
    } else if (command === 'showPosition') {
      if (position === untouched) io.println('row and col were left as they were');
      else io.println(`row is ${position.row} and col is ${position.col}`);
    } else if (command === 'showGrid') {
      io.println('grid is now:\n', puzzle.rows().join('\n'));
    } else if (command === 'showRow') {
      const row = io.int();
      if (row < 0 || row > 7) throw new Error(`"showRow ${row}": the rows are 0 to 7.`);
      io.println(`grid[${row}] is "${puzzle.rows()[row]}"`);
    } else if (command === 'showSteps') {
      io.println(`totalSteps is ${puzzle.totalSteps}`);
    } else {
      throw new Error(`The driver has no command "${command}". They are listed at the top of driver.cpp.`);
    }
  }
  io.println('End of the test');
}

function readRows(io: Console): string[] {
  const rows = Array.from({ length: 6 }, () => io.word());
  const wrong = rows.find((row) => !/^#[.\d]{6}[#.\d]$/.test(row));
  if (wrong !== undefined) throw new Error(`"${wrong}" is not a row. A puzzle is six rows such as #11...2#.`);
  return rows;
}
