import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blackboardFiles, canvasFiles, moodleFiles } from '../../testing/downloads.ts';
import { readBlackboard } from '../blackboard/download.ts';
import { parseCanvasName } from '../canvas/download.ts';
import { parseMoodleName } from '../moodle/download.ts';
import { safeId } from './entrants.ts';
import { itemsInZip } from './items.ts';
import { isDownloadClutter } from './open-download.ts';

const settings = { seed: 6, numRuns: 300 };
const madeOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((all) => all.join(''));
const word = madeOf('a', 'Z', '7', '12', '_', '_', '.', '-', 'é', '学', 'attempt', 'LATE');
const phrase = madeOf('a', 'Z', '7', '_', '.', ' a', '(b)', ': c', '学', '_attempt_');
const lookAlikes = ['_attempt_2025-01-01-00-00-00', '_1_2_', '_9_assignsubmission_file_', '.txt'];
const fileName = madeOf('a', '7', '_', '.', '-1', 'é', '(1) a', ...lookAlikes).map((name) => `f${name}`);
const id = fc.integer({ min: 1, max: 2 ** 40 });

it('gives each Blackboard file to its student under its own name, though every receipt but one is lost', async () => {
  const students = fc.uniqueArray(fc.record({ username: word, name: phrase, file: fileName }), {
    minLength: 1,
    maxLength: 4,
    selector: ({ username }) => username,
  });
  const titles = phrase.filter((title) => !title.startsWith('._') && title !== '.' && title === title.trim());
  const property = fc.asyncProperty(titles, students, fc.boolean(), async (title, all, losesReceipts) => {
    const handedIn = all.map((each) => ({ ...each, attempts: [{ files: { [each.file]: each.username } }] }));
    const entries = Object.entries(blackboardFiles(handedIn, { title }))
      .filter(([path], index) => !isDownloadClutter(path) && !(losesReceipts && index > 0 && index % 2 === 0))
      .map(([path, text]) => ({ path, size: text.length, read: async () => Buffer.from(text) }));
    const { students: found, strays } = await readBlackboard(itemsInZip(entries, []));
    expect([found.length, strays]).toEqual([all.length, []]);
    for (const { username, file } of all) {
      const [entry, ...others] = await found.find(({ id }) => id === username).attempts[0].entries();
      expect([entry.path, String(await entry.read()), others]).toEqual([file, username, []]);
    }
  });
  await fc.assert(property, settings);
});

it("reads Canvas's names", () => {
  const name = madeOf('a', 'Z', '_', ' b', 'é', '学', 'x7', "'");
  const student = fc.record({ name, id, late: fc.boolean(), anonymous: fc.boolean() });
  const property = fc.property(student, fc.oneof(fileName, word), ({ name, id, late, anonymous }, file) => {
    const [stored] = Object.keys(
      canvasFiles([{ name, id, attempts: [{ late, files: { [file]: '' } }] }], { anonymous }),
    );
    expect(parseCanvasName(stored)).toMatchObject({ userId: String(id), isLate: late, file });
  });
  fc.assert(property, settings);
  expect(parseCanvasName('group_2_4711_5001_main.c', [{ path: 'main.c' }]).userId).toBe('4711');
});

it("reads Moodle's names", () => {
  const property = fc.property(phrase, id, fileName, (name, id, file) => {
    const [stored] = Object.keys(
      moodleFiles([{ name, id, attempts: [{ files: { [file]: '' } }] }], { layout: 'flat' }),
    );
    expect(parseMoodleName(stored)).toEqual({ name, participantId: String(id), plugin: 'file', rest: file });
  });
  fc.assert(property, settings);
});

it('makes one plain file name of any id, and leaves ordinary ids alone', () => {
  const property = fc.property(madeOf('.', '..', '/', '\\', '\0', '\n', 'a', '学'.repeat(50)), (text) => {
    expect(safeId(text)).toMatch(/^[^./\\\0\n][^/\\\0\n]*$/);
    expect(Buffer.byteLength(safeId(text))).toBeLessThanOrEqual(200);
  });
  fc.assert(property, settings);
  for (const plain of ['00123', "O'Neil, Jr.", 'a.b@example.edu', '学生']) expect(safeId(plain)).toBe(plain);
});
