// A course with a made-up Rush Hour class: each student has one sample's class and another's client.
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../../bench/runaway-class.js';

const repository = fileURLToPath(new URL('../..', import.meta.url));
const samples = join(repository, 'submissions/rush-hour');

/** Gives the folder of submissions. A few students hand in nothing, and the first third are marked. */
export function writeCourse(course, size) {
  const random = seededRandom(size);
  const write = (path, text) => {
    mkdirSync(dirname(join(course, path)), { recursive: true });
    writeFileSync(join(course, path), text);
  };
  for (const folder of ['cases/rush-hour', 'reference/rush-hour']) {
    cpSync(join(repository, folder), join(course, folder), { recursive: true });
  }
  const names = readdirSync(samples).sort();
  const right = names.filter((name) => name.startsWith('right-'));
  const faulty = names.filter((name) => !right.includes(name));
  const common = ['jumps-over-cars', 'white-space-slips', 'plays-on-at-100', 'locate-off-by-one', 'no-final-board'];
  const pick = (some) => some[Math.floor(random() ** 1.5 * some.length)];
  const sample = () => pick([right, right, right, common, common, common, faulty, faulty][Math.floor(random() * 8)]);

  const roster = ['Username,Name,Email'];
  for (let number = 1; number <= size; number++) {
    const id = `s${String(number).padStart(3, '0')}`;
    roster.push(`${id},Student ${number},${id}@example.edu`);
    if (number % 67 === 0) continue;
    for (const file of ['RushHour.cpp', 'playgame.cpp']) {
      const source = join(samples, sample(), file);
      if (existsSync(source)) cpSync(source, join(course, 'class', id, file));
    }
    if (number <= size / 3) write(`marks/rush-hour/students/${id}.yaml`, marks(number));
  }
  write('marks/rush-hour/roster.csv', `${roster.join('\n')}\n`);
  return join(course, 'class');
}

function marks(number) {
  const forOtherFiles = number % 41 === 0 ? 'digest: abcdef012345\n' : '';
  const comments = `comments:
  - { text: Clear and well laid out on the whole. }
  - { file: RushHour.cpp, line: 24, text: Say what this loop is for., deduct: 1 }
`;
  return `formatVersion: 1
by: Marker One
${forOtherFiles}marks:
  comments: ${[10, 9, 10, 8, 7][number % 5]}
${number % 4 === 1 ? comments : ''}`;
}
