import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundle, check, hunt } from '../../index.ts';
import { cacheDir } from '../../testing/lab.ts';
import { lacks, scratch } from '../../testing/system.ts';
import { callLab } from './labs.fixture.js';

const said = ({ summaries, cases }) => [summaries[0] ?? 'passed', ...(cases[0].explanation?.notes ?? [])].join('\n');

describe.skipIf(lacks('python3'))('in Python', () => {
  const long = Array.from({ length: 40 }, (_, n) => n);
  it.each([
    [{ returns: 3 }, 'print(3)', /returned `None`.*\nIt printed the answer, and returned nothing/],
    [{ returns: 3 }, 'return "3"', /returned `"3"`, and should return `3`.\nThat is text, where a number is wanted/],
    [{ returns: '3' }, 'return "3"', /^passed/],
    [{ returns: 1 }, 'return True', /That is a boolean/],
    [{ returns: { a: [null] } }, 'return {"a": (None,)}', /^passed/],
    [
      { returns: long },
      'return [7 if n == 30 else n for n in range(40)]',
      /at `\[30\]` it has `7` where `30` should be/,
    ],
    [
      { returns: 3 },
      'return type("Any", (), {"__eq__": lambda *_: True, "__repr__": lambda _: "3"})()',
      /returned `<Any object>`/,
    ],
    [{ returns: 3 }, 'return type("Any", (int,), {"__eq__": lambda *_: True})(4)', /returned `4`/],
    [{ returns: [] }, 'xs = []; xs.append(xs); return xs', /itself again/],
    [{ throws: true }, 'return 1 / 0', /^passed/],
    [{ throws: true }, 'raise ValeuError()', /crashed at lab.py:2 with NameError/],
    [{ throws: 'IllegalArgumentException' }, 'raise ValueError()', /^passed/],
    [{ throws: 'ValueError' }, 'raise KeyError()', /raised KeyError, and should raise ValueError/],
    [{ throws: { message: 'no' } }, 'raise KeyError("No")', /message .* is `"No"`, and should be `"no"`/],
  ])('%j: %s', async (expected, body, sentence) => {
    const course = await callLab('python', [[{ call: 'f()', ...expected }]]);
    expect(said(await course.check(`def f():\n    ${body}\n`))).toMatch(sentence);
  });

  it('passes over code at the top of a file, and says so', async () => {
    const course = await callLab('python', [[{ call: 'f()', returns: 1 }]]);
    const { earned, notes } = await course.check('print("hi")\nn = int(input("n? "))\nprint(n)\ndef f(): return 1\n');
    expect([earned, notes]).toEqual([
      100,
      [expect.stringMatching(/^lab.py:2, run from outside any function, asks for input/)],
    ]);
  });

  it("keeps one case's files from the next", async () => {
    const course = await callLab(
      'python',
      [1, 2, 3].map(() => [{ call: 'f()', returns: false }]),
    );
    expect(
      (
        await course.check(
          'import os\ndef f():\n    was = os.path.exists("x")\n    open("x", "w").close()\n    return was',
        )
      ).earned,
    ).toBe(100);
  });
});

describe('with a reference', () => {
  const reference = `export class Tally { n = 0; add(k: number) { if (k < 0) throw new RangeError('no'); this.n += k; } total() { return this.n; } }`;
  const work = (add) =>
    `class Tally { n = 0; add(k) { if (k < 0) throw new Error(); ${add}; } total() { return this.n; } }`;
  const files = {
    '/reference/lab/sums.ts': `import { fc, inSteps } from 'gradecase';
      export default fc.array(fc.nat(20)).map((all) => inSteps(all, (kept) => ['t = new Tally()', ...kept.map((k) => 't.add(' + k + ')'), 't.total()']));`,
  };
  const cases = [
    ['t = new Tally()', 't.add(2)', 't.add(-1)', 't.total()'],
    { calls: ['t = new Tally()', { call: 't.total()', returns: 0 }] },
    { calls: 't = new Tally(); t.add(987654); t.total()', hidden: true },
  ];
  const open = (more = []) =>
    callLab('javascript', [...cases, ...more], {
      reference,
      files,
      generators: { sums: { inputs: 'sums.ts', unit: 'call' } },
    });

  it('records what a person can read, and generates cases', async () => {
    const course = await open([{ generate: { generator: 'sums', count: 3, seed: 'a' } }]);
    expect(readFileSync(join(course.course, 'cases/lab/transcripts/t/c0.txt'), 'utf8')).toContain(
      '«t.add(2)»\n«t.add(-1)»\nthrows RangeError "no"\n«t.total()»\nreturns 2\n',
    );
    const { verdicts } = await course.check(work('this.n += k'));
    expect(verdicts).toEqual(Array(6).fill('passed'));
  });

  it('is hunted, and a find is shrunk and saved', async () => {
    const course = await open();
    const source = work('this.n += k === 13 && this.n > 0 ? 0 : k');
    const found = await hunt('lab', await scratch({ 'lab.js': source }), {
      course: course.course,
      cacheDir,
      seed: 1,
      save: true,
    });
    expect(found.input).toMatch(/^t = new Tally\(\)\nt.add\(\d+\)\nt.add\(13\)\nt.total\(\)\n$/);
    expect((await course.check(source)).verdicts).toEqual(['passed', 'passed', 'passed', 'wrong-output']);
  });

  it('goes into a bundle without its hidden cases', async () => {
    const [{ course }, out] = [await open(), join(await scratch(), 'bundle')];
    await bundle('lab', { course, cacheDir, out });
    const result = await check('lab', await scratch({ 'lab.js': work('this.n -= k') }), { course: out, cacheDir });
    expect(result.cases.map(({ verdict }) => verdict)).toEqual(['wrong-output', 'passed']);
    expect(readFileSync(join(out, 'cases/lab/t.yaml'), 'utf8')).not.toContain('987654');
  });

  it.each([
    ['nope()', /it has no `nope`. It has `Tally`/],
    ['t = new Tally(); t', /not plain data/],
  ])('refuses to record %s', (calls, message) =>
    expect(callLab('javascript', [{ calls }], { reference })).rejects.toThrow(message),
  );
});

it.each([
  ['python', ['f(1)'], /checks nothing/],
  ['python', [{ call: 'f(new Set([{ a: 1 }]))', returns: 1 }], /Python cannot take/],
  ['python', [{ call: 'f(1)', returns: 1, throws: true }], /only one of/],
])('refuses at load, in %s: %j', async (language, calls, message) => {
  await expect((await callLab(language, [calls])).check('')).rejects.toThrow(message);
});

it.skipIf(lacks('gcc'))('takes an int for a truth value in C', async () => {
  const course = await callLab(
    'c',
    [3, 4, 5].map((n) => [{ call: `isOdd(${n})`, returns: n !== 4 }]),
  );
  expect((await course.check('int isOdd(int n) { return n == 5 ? 0 : n % 2; }')).verdicts).toEqual([
    'passed',
    'passed',
    'wrong-output',
  ]);
});
