import type { Console } from 'gradecase';

export default function count(io: Console) {
  let words = 0;
  while (io.word() !== '') words++;
  io.println('Words: ', words);
}
