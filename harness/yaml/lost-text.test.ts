import fc from 'fast-check';
import { expect, test } from 'vitest';
import { load, mistakesIn, oneCase } from '../assignment/small-course.fixture.js';

test.each([
  ['input: #11...2# #3..4.2#', [3]],
  ['input: 1 2 #11..', [3]],
  ['input: # . . #', [3]],
  ['input:\n  - 1 2\n  - #11..\n  - 3', [5]],
  ['input:\n  ########\n  1 2', [4]],
  ['input:\n  - { repeat: 2, lines: a }\n  - repeat: 2\n    lines: a #b', [6]],
  ['input: | #11...2#\n  1 2', [3]],
  ['input: |\n########\n  #11..#\n  1 2', [4, 5]],
  ['input: |\n  #11..#\n########\n  #22..#\n  1 2', [5, 6]],
  ['input: |\n  #11..#\n########\nhint: a', [5]],
  ['input: |\n  #11..#\n\n########', [6]],
  ['input: |\n  #11..#\n########\n# the next case', [5]],
  ['input: |\n    ########\n  # A..b #', [5]],
  ['output: |\n  a\n#b', [5]],
  ['compile:\n  message: a\n  code: |\n  #include <a>', [6]],
  ['args: -n #1', [3]],
  ['name: car #1 cannot jump', [3]],
])('a row read as a comment: %j', async (keys, lines) => {
  const expected = lines.map((line) => expect.stringMatching(new RegExp(`^play.yaml:${line}:\\d+ .* as a comment`)));
  expect(await mistakesIn({ 'play.yaml': oneCase(keys) })).toEqual(expected);
});

test.each(['input: 1\n  2', 'input: >\n  1\n  2', 'input:\n  1 2\n  3 4', 'input: "1\n  2"', 'input:\n  - 1\n    2'])(
  'lines that would be folded: %j',
  async (keys) => {
    expect(await mistakesIn({ 'play.yaml': oneCase(keys) })).toEqual([expect.stringContaining('join these lines')]);
  },
);

test.each([
  'input: 1 2 # the first move',
  'input: "1 2" #quoted',
  'input: [1 2] #closed',
  'input: 1 2\n########\n#note',
  'input:\n  # the first move\n  - 1 2\n  # - 3 4',
  'input: | # a grid\n  1 2\n# -----\n#\n# words',
  'input: |\n  1 2\n\n########\n# The next part\n########',
  'input: |\n  1 2\n#- id: old\n#  input: |\n#    #11..#',
  'weight: 2 #1\nhint: >\n  a\n  b\ninput: 1 2',
])('an ordinary comment: %j', async (keys) => {
  expect((await load({ 'play.yaml': oneCase(keys) })).cases[0].test.input).toBe('1 2\n');
});

test('however its rows are indented, a grid is read whole or refused', async () => {
  const row = fc.tuple(fc.nat(8), fc.constantFrom('########', '#11...2#', '# . A #', '#', '##', '1 2', '#ab..'));
  const property = fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 4 }), async (rows) => {
    const block = rows.map(([indent, text]) => `${' '.repeat(indent)}${text}\n`).join('');
    const files = { 'play.yaml': `cases:\n  - id: one\n    input: |\n${block}  - id: two\n` };
    if ((await mistakesIn(files)).length > 0) return;
    const read = (await load(files)).cases[0].test.input.split('\n').map((line) => line.trim());
    // A lone # is how people leave a blank line in a comment.
    const drawn = (lines) => lines.filter((line) => line !== '' && line !== '#');
    expect(drawn(read)).toEqual(drawn(rows.map(([, text]) => text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
