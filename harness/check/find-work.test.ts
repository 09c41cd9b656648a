import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from '../testing/course.ts';
import { scratch } from '../testing/system.ts';
import { findWork } from './find-work.ts';

test.each([
  ['rush-hour', ['RushHour.cpp']],
  ['rush-hour', ['RushHour.cpp', 'playgame.cpp']],
  ['chess', ['pieces/King.cpp', 'pieces/King.hpp', 'main.cpp']],
  ['ricochet-robots', ['student1Prog5.cpp']],
])('%s is told from %j, even beside an assignment that takes any source', async (name, files) => {
  const folder = await scratch(Object.fromEntries(files.map((file) => [`mine/${file}`, `// ${file}\n`])));
  expect(await findWork(join(folder, 'mine'), undefined, { course: repository })).toMatchObject({ name });
});
