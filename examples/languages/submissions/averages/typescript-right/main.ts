import { createInterface } from 'node:readline';

const marks: number[] = [];

process.stdout.write('Mark: ');
for await (const line of createInterface({ input: process.stdin })) {
  if (Number(line) === -1) break;
  marks.push(Number(line));
  process.stdout.write('Mark: ');
}
const total = marks.reduce((a, b) => a + b, 0);
console.log(marks.length === 0 ? 'No marks' : `Average: ${Math.floor(total / marks.length)}`);
