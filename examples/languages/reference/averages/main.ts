import type { Console } from 'gradecase';

export default function averages(io: Console) {
  let total = 0;
  let count = 0;
  for (;;) {
    io.print('Mark: ');
    const mark = io.int();
    if (mark === -1) break;
    total += mark;
    count++;
  }
  io.println(count === 0 ? 'No marks' : `Average: ${Math.floor(total / count)}`);
}
