import type { Console } from 'gradecase';

export default function sum(io: Console) {
  let total = 0;
  for (;;) {
    io.print('Number: ');
    const number = io.int();
    if (number === 0) break;
    total += number;
  }
  io.println('Total: ', total);
}
