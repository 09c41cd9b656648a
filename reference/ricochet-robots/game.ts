import type { Console } from 'gradecase';
import { Board, directions } from './board.ts';

interface Goal {
  robot: number;
  letter: string;
}

const robotNames = ['1', '2', '3', '4'];

const introduction = `Author: the course staff
Program 5: Ricochet Robots
Class: CS 141

Bring the chosen robot to the lettered square. The robots are numbered
1 to 4. Once a robot moves, it slides until a wall or a robot stops it.
A move is a robot and a direction: L (left), U (up), R (right) or
D (down). So 1 U sends robot 1 up. Enter x to exit.

`;

/** The whole program. */
export default function play(io: Console): number {
  io.print(introduction);
  const file = io.readFile('board.txt');
  if (file === undefined) {
    io.println('Cannot open board.txt.');
    return 1;
  }
  const board = new Board(file);
  const goal = chooseGoal(io, board);
  if (goal) makeMoves(io, board, goal);
  return 0;
}

/** Asks until it has a goal, or the input ends. */
function chooseGoal(io: Console, board: Board): Goal | undefined {
  const letters = [...board.letters.keys()];
  while (!io.failed) {
    io.print("Enter 'r' for random robot and goal, 'd' for default or 's' to select: ");
    const mode = io.char().toUpperCase();
    if (mode === 'D') return { robot: 2, letter: 'M' };
    if (mode === 'R') return { robot: Number(anyOf(robotNames)), letter: anyOf(letters) };
    if (mode === 'S') {
      io.print(board.drawn(letters), 'Enter the robot and its goal (e.g. 2 M): ');
      const [robot, letter] = [io.char(), io.char().toUpperCase()];
      if (robotNames.includes(robot) && letters.includes(letter)) return { robot: Number(robot), letter };
    }
  }
  return undefined;
}

function makeMoves(io: Console, board: Board, goal: Goal): void {
  const show = () => io.print(`\nMove robot ${goal.robot} to square ${goal.letter}\n`, board.drawn([goal.letter]));
  let moves = 0;
  show();
  while (board.squareOf(goal.robot) !== board.letters.get(goal.letter)) {
    io.print(`${moves + 1}. Please enter the robot to move and the direction (e.g. 2 r): `);
    const robot = io.char();
    if (robot.toUpperCase() === 'X') return;
    const typed = io.char().toUpperCase();
    if (io.failed) return;

    const direction = directions.find((each) => each === typed);
    if (direction && robotNames.includes(robot)) {
      board.slide(Number(robot), direction);
      moves++;
      show();
    } else {
      io.println('A move is a robot, 1 to 4, and then L, U, R or D.');
    }
  }
  io.println(`Congratulations! Robot ${goal.robot} reached square ${goal.letter} on move ${moves}.`);
}

function anyOf(choices: string[]): string {
  return choices[Math.floor(Math.random() * choices.length)] as string;
}
