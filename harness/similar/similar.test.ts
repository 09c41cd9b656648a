import { expect, test } from 'vitest';
import { ClassIndex } from './class-index.ts';
import { fingerprintsOf } from './fingerprints.ts';
import { givenRuns, mostCharacters, ownCodeOf } from './own-code.ts';
import { passagesOf } from './passages.ts';
import { rank } from './rank.ts';

/** A long expression that is unlike that of any other seed. */
function formula(seed, name = 'x') {
  return Array.from({ length: 20 }, (_, at) => `${name} * ${seed * 100 + at}`).join(' + ');
}
const fn = (seed, name = 'x') => `int f${name}${seed}(int ${name}) {\n  return ${formula(seed, name)};\n}\n`;
const program = (...seeds) => ({ 'main.cpp': seeds.map((seed) => fn(seed)).join('') });

async function compared(submissions, starter = {}) {
  const given = await givenRuns([starter]);
  const own = await Promise.all(submissions.map((files) => ownCodeOf(files, given)));
  const index = new ClassIndex(
    own.map(({ pieces }) => Uint32Array.from(new Set(pieces.flatMap(({ tokens }) => fingerprintsOf(tokens))))),
  );
  const { pairs } = rank(index, own.length);
  return { pairs, top: pairs[0]?.likeness ?? 0, own, passages: () => passagesOf(own[0].pieces, own[1].pieces, index) };
}

test('names, comments, layout, encoding, order and the split into files hide nothing', async () => {
  const relaid = `/* mine */\r\n${fn(3, 'y')}${fn(1, 'z')}`.replaceAll(' + ', ' // and\r\n+');
  const { top, passages } = await compared([program(1, 2, 3), { 'a.cpp': `\ufeff${relaid}`, 'b.hpp': fn(2, 'w') }]);
  expect(top).toBe(100);
  const places = passages().map(({ passage }) => passage.places.map((each) => Object.values(each).join(' ')));
  expect(places.sort()).toEqual([
    ['main.cpp 1 2', 'a.cpp 24 44'],
    ['main.cpp 4 5', 'b.hpp 1 2'],
    ['main.cpp 7 8', 'a.cpp 2 22'],
  ]);
});

test('nor does the order of the members of a class in a namespace', async () => {
  const nested = (...seeds) => ({ 'a.hpp': `namespace n { class A { public:\n${program(...seeds)['main.cpp']} }; }` });
  expect((await compared([nested(1, 2, 3), nested(3, 2, 1)])).top).toBe(100);
});

test('a changed line costs a little, and is marked', async () => {
  const changed = { 'main.cpp': program(1, 2, 3)['main.cpp'].replace('x * 210', 'x / 7') };
  const { top, passages } = await compared([program(1, 2, 3), changed]);
  expect(top).toBeGreaterThan(80);
  expect(top).toBeLessThan(100);
  const rows = passages().flatMap(({ rows }) => rows());
  expect(rows.filter(([{ match }]) => match !== 'whole')).toEqual([Array(2).fill({ line: 5, match: 'part' })]);
});

test('the starter neither raises a likeness nor waters one down', async () => {
  const starter = program(1, 2, 3, 4);
  expect((await compared([starter, starter], starter)).top).toBe(0);
  expect((await compared([program(1, 2, 3, 4, 5), program(1, 2, 3, 4, 6)], starter)).top).toBe(0);
  expect((await compared([program(1, 2, 3, 4, 5, 6), program(5, 6)], starter)).top).toBe(100);
});

test('two equal tiny programs are hardly alike', async () => {
  const tiny = { 'main.c': 'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", a + b); return 0; }' };
  expect((await compared([tiny, tiny])).top).toBeLessThan(30);
});

test('what most of a class has counts little, but a ring of six is found, in five pairs', async () => {
  const everybody = Array.from({ length: 60 }, (_, at) => program(1, 2, 3, ...(at < 6 ? [4, 5, 6] : [10 + at])));
  const { pairs } = await compared(everybody);
  const high = pairs.filter(({ likeness }) => likeness > 10);
  expect(new Set(high.flatMap(({ members }) => members))).toEqual(new Set([0, 1, 2, 3, 4, 5]));
  expect(high.map(({ likeness }) => likeness)).toEqual([100, 100, 100, 100, 100]);
});

test('Python is read by its grammar, and an unknown language word for word', async () => {
  const def = (seed, name) => `def f${name}(${name}):  # ${name}\n    return ${formula(seed, name)}\n`;
  const [first, second] = [
    def(1, 'x') + def(2, 'x'),
    def(2, 'y') + def(1, 'y').replace('\n', '\n    """Mine.\n\n"""\n'),
  ];
  expect((await compared([{ 'a.py': first }, { 'a.py': second }])).top).toBe(100);
  expect((await compared([{ 'a.hs': first }, { 'a.hs': first }])).top).toBe(100);
  const renamed = first.replaceAll('x', 'y');
  expect((await compared([{ 'a.hs': first }, { 'a.hs': renamed }])).top).toBe(0);
});

test.each([
  ['A.java', (seed, x) => `int f${x}(int ${x}) { /* ${x} */ return "${x}" + ${formula(seed, x)}; }\n`],
  ['A.cs', (seed, x) => `public int F${x}(int ${x}) { return ${formula(seed, x)}; } // ${x}\n`],
  ['a.js', (seed, x) => `f${x}(${x}) { return '${x}' + ${formula(seed, x)}; } // ${x}\n`],
  ['a.ts', (seed, x) => `f${x}(${x}: number): number { return ${formula(seed, x)}; }\n`],
])('in %s, new names and another order of methods hide nothing, even with a brace lost', async (path, method) => {
  const file = (x, seeds, end = '}') => ({ [path]: `class ${x} {\n${seeds.map((s) => method(s, x)).join('')}${end}` });
  expect((await compared([file('x', [1, 2, 3]), file('y', [3, 1, 2])])).top).toBe(100);
  expect((await compared([file('x', [1, 2, 3]), file('y', [3, 1, 2], '')])).top).toBeGreaterThan(80);
});

test('broken code is compared, and a huge or binary file does not push out the rest', async () => {
  const broken = { 'main.cpp': program(1, 2, 3)['main.cpp'].replace('}', ''), 'a.c': '\0\x01'.repeat(99) };
  const { top, own } = await compared([program(1, 2, 3), { 'big.c': ';'.repeat(mostCharacters), ...broken }]);
  expect(top).toBeGreaterThan(80);
  expect(own[1].tooLong).toEqual(['big.c']);
});

test.each([
  ['A.java', (name, value) => `int f${name}(int ${name}) { return ${value}; }`, (code) => `class A {\n${code}\n}`],
  ['a.js', (name, value) => `function f${name}(${name}) { return ${value}; }`, String],
  ['a.ts', (name, value) => `function f${name}(${name}: number): number { return ${value}; }`, String],
])('%s is read by its grammar', async (path, define, wrap) => {
  const file = (name, seeds) => ({ [path]: wrap(seeds.map((seed) => define(name, formula(seed, name))).join('\n')) });
  expect((await compared([file('x', [1, 2]), file('y', [2, 1])])).top).toBeGreaterThan(90);
});
