// A class grown from the samples: no two files alike, a mix of include lists, and every fourth submission faulty.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { seededRandom } from '../runaway-class.js';
import { readSubmission, repository } from './suite.js';

/** The chance that a source file includes each of these, beyond what its sample does. */
const extraIncludes = {
  'rush-hour': { string: 0.5, cmath: 0.15, cstdlib: 0.15, iomanip: 0.1, vector: 0.05, algorithm: 0.05, cstring: 0.05 },
  // The assignment forbids changing the includes, and a few do.
  chess: { cmath: 0.03, cstdlib: 0.02, algorithm: 0.01 },
};

export async function writeClass({ name, files }, size, folder) {
  const random = seededRandom(size);
  const samples = join(repository, 'submissions', name);
  const read = (id) => readSubmission(id, files, join(samples, id));
  const all = await Promise.all(readdirSync(samples).map(read));
  const complete = all.filter((sample) => !sample.missing?.length && !sample.refusal && !sample.copies);
  const [right, faulty] = [true, false].map((isRight) =>
    complete.filter(({ id }) => id.startsWith('right-') === isRight),
  );

  const ids = Array.from({ length: size }, (_, index) => `student${String(index + 1).padStart(4, '0')}`);
  for (const [index, id] of ids.entries()) {
    const sample = index % 4 === 3 ? faulty[(index >> 2) % faulty.length] : right[Math.floor(random() * right.length)];
    for (const [number, [path, source]] of Object.entries(sample.files).entries()) {
      const chances = path.endsWith('.cpp') ? Object.entries(extraIncludes[name]) : [];
      const extras = chances.filter(([header, chance]) => random() < chance && !source.includes(`<${header}>`));
      const own = `\n#ifndef ${id}_${number}\n#define ${id}_${number}\nconst int ${id}_${number}_seed = ${index};\n#endif\n`;
      mkdirSync(dirname(join(folder, id, path)), { recursive: true });
      writeFileSync(join(folder, id, path), withIncludes(source, extras, random) + own);
    }
  }
  return ids;
}

/** Puts each before or after one of the includes that the file has. */
function withIncludes(source, extras, random) {
  const lines = source.split('\n');
  for (const [header] of extras) {
    const places = [...lines.keys()].filter((index) => /^#\s*include/.test(lines[index]));
    const place = places[Math.floor(random() * places.length)] ?? 0;
    lines.splice(place + Math.round(random()), 0, `#include <${header}>`);
  }
  return lines.join('\n');
}
