import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../model/text.ts';
import { runOf, testOf, waiting } from '../../testing/sample-runs.ts';
import { draw } from '../../text/draw.ts';
import { explainWithRun, isSettled, judge } from './judge.ts';

const board = '########\n#11...2#\n#3..4.2#\n#3004.2.\n#3..4..#\n#5...66#\n#5.777.#\n########\n';
const compare = (expected, actual, changes = {}, ending = {}) =>
  judge({ test: testOf(changes), expected: runOf(expected), actual: runOf(actual, ending) });
const textOf = (line) => (line ?? []).map((span) => span.text).join('');
const markedIn = (excerpt, side) =>
  excerpt.rows.flatMap((row) => row[side] ?? []).flatMap((span) => (span.kind === 'marked' ? [span.text] : []));
const crashed = (signal, stderr = '') => ({ ending: { kind: 'crashed', signal }, stderr });
const exited = (status, stderr = '') => ({ ending: { kind: 'exited', status }, stderr });
const flooded = { kind: 'output-limit', stream: 'stdout' };

describe('naming the mistake', () => {
  test.each([
    ['Bye\n', 'Bye\n\n', 'wrong-format', 'There is an extra blank line after `Bye`.', 2, 1, '↵'],
    ['Bye\n', 'Bye', 'wrong-format', 'A newline is missing after `Bye`.', 1, 4, '↵'],
    [
      'Move a car: «1 1»Hit\n',
      'Move a car:«1 1»Hit\n',
      'wrong-format',
      'A space is missing after `Move a car:`.',
      1,
      12,
      '·',
    ],
    ['Car: «1»Hit\n', 'Car: \n«1»Hit\n', 'wrong-format', 'There is an extra newline after `Car:`.', 1, 6, '↵'],
    ['a\nb\n', 'a\n  b\n', 'wrong-format', 'There are 2 extra spaces before `b`.', 2, 1, '··'],
    ['Steps: 0\n', 'Steps:\t0\n', 'wrong-format', 'a tab after `Steps:`, in place of a space', 1, 7, '‹tab›'],
    ['Hi\n', 'Hi\r\n', 'wrong-format', 'carriage return', 1, 3, '‹CR›'],
    ['a b\n', 'a\xa0b\n', 'wrong-format', 'no-break space', 1, 2, '‹U+00A0›'],
    ["It's on\n", 'It’s on\n', 'wrong-output', 'curly quote', 1, 3, '’‹U+2019›'],
    ['Zürich\n', 'Zu\u0308rich\n', 'wrong-output', '`ü` looks right but', 1, 2, '‹U+0308›'],
    ['car\n', 'c\u0430r\n', 'wrong-output', 'look-alike', 1, 2, '‹U+0430›'],
    ['car\n', 'c\u200bar\n', 'wrong-output', 'invisible character', 1, 2, '‹U+200B›'],
    ['Hit! Try again.\n', 'Hit! try again.\n', 'wrong-output', 'case is wrong: `try` should be `Try`', 1, 6, 't'],
    ['Try again.\n', 'Try agian.\n', 'wrong-output', 'typo: `agian.` should be `again.`', 1, 7, 'ia'],
    ['Hit.\nNext\n', 'Hit\nNext\n', 'wrong-output', '`Hit` should be `Hit.`', 1, 4, '.'],
    ['Hit\n«1»Next\n', 'Hit!\n«1»Next\n', 'wrong-output', '`Hit!` should be `Hit`', 1, 4, '!'],
    ['Hit\nCar: «1»####\n', 'Hit\n####\nCar: «1»####\n', 'wrong-output', 'extra line, `####`', 2, 1, '####'],
    ['Try again.\n', 'Try again\n', 'wrong-output', 'punctuation', 1, 10, '.'],
    [
      '«3 -2»Steps: 12\n',
      '«3 -2»Steps: 13\n',
      'wrong-output',
      'given `3 -2`, the number 13 in `Steps: 13` should be 12',
      2,
      9,
      '3',
    ],
    ['one\ntwo\nend\n', 'one\nend\n', 'wrong-output', 'The line `two` is missing.', 2, 1, 'two'],
    ['one\nend\n', 'one\ndebug\nend\n', 'wrong-output', 'There is an extra line, `debug`.', 2, 1, 'debug'],
    ['one\ntwo\n', 'one\n', 'wrong-output', 'stopped early: `two` should come next', 2, 1, 'two'],
    ['one\n', '', 'wrong-output', 'printed nothing', 1, 1, 'one'],
    ['one\n', 'one\nBye\n', 'wrong-output', 'went on with `Bye`', 2, 1, 'Bye'],
    ['Hit!\n', 'Invalid car\n', 'wrong-output', 'printed `Invalid car` where `Hit!` was expected', 1, 1, 'Invalid car'],
    ['ok\n', 'ok\udcff\n', 'wrong-output', 'not text (0xFF)', 1, 3, '‹0xFF›'],
    ['ok\n', 'ok\0\n', 'wrong-output', 'NUL', 1, 3, '‹NUL›'],
    ['ok\n', '\x1b[2Jok\n', 'wrong-output', 'terminal code', 1, 1, '‹ESC›'],
  ])('%j against %j', (expected, actual, verdict, sentence, line, column, drawn) => {
    const judgement = compare(expected, actual);
    const { summary, excerpt, cause } = judgement.explanation;
    expect(judgement.verdict).toBe(verdict);
    expect(summary).toContain(sentence);
    expect([excerpt.line, excerpt.column]).toEqual([line, column]);
    expect([...markedIn(excerpt, 'expected'), ...markedIn(excerpt, 'actual')].join('')).toContain(drawn);
    expect(compare(expected, actual, {}, { typed: [] })).toMatchObject({ verdict, explanation: { summary, cause } });
  });

  test('one wrong square at move 22 shows that board and its input, and folds the rest', () => {
    const moves = Array.from({ length: 100 }, (_, move) => `Move a car: «1 ${move + 1}»${board}Steps: ${move + 1}\n`);
    const wrong = moves.with(21, moves[21].replace('#5...66#', '#5..666#'));
    for (const seen of [{}, { typed: [] }]) {
      const { excerpt } = compare(moves.join(''), wrong.join(''), {}, seen).explanation;
      expect(excerpt).toMatchObject({ folded: 210, line: 217, column: 5 });
      expect(excerpt.lead.map(textOf)).toEqual(['Move a car: 1 22']);
      expect(excerpt.rows.map((row) => textOf(row.expected)).join('\n')).toBe(`${board}Steps: 22\nMove a car: 1 23`);
      expect([markedIn(excerpt, 'expected'), markedIn(excerpt, 'actual')]).toEqual([['.'], ['6']]);
    }
  });

  test('a real mistake is shown ahead of earlier spacing', () => {
    const { summary, notes } = compare('Car: «1»ok\nCar: «2»Steps: 2\n', 'Car:«1»ok\nCar:«2»Steps: 3\n').explanation;
    expect(summary).toBe('After you were given `2`, the number 3 in `Steps: 3` should be 2.');
    expect(notes.join()).toContain('spacing');
  });

  test('a 5 MB line is clipped around the difference', () => {
    const half = 'abcdefghij'.repeat(250_000);
    for (const actual of [`${half}X${half}`, `${half} ${half}`, 'z'.repeat(5e6), ' '.repeat(5e6)]) {
      expect(JSON.stringify(compare(half + half, actual)).length).toBeLessThan(2000);
    }
    const { excerpt } = compare(half + half, `${half}X${half}`).explanation;
    expect(excerpt.column).toBe(2_500_001);
    expect(markedIn(excerpt, 'actual')).toEqual(['X']);
  });

  test('a cause is shared by one mistake, and only by it', () => {
    const cause = (expected, actual) => compare(expected, actual).explanation.cause;
    expect(cause('Move: «1»Hit\n', 'Mvoe: «1»Hit\n')).toBe(cause('Move: «7 7»Won\n', 'Mvoe: «7 7»Won\n'));
    expect(cause('Steps: 4\n', 'Steps: 3\n')).toBe(cause('Steps: 10\n', 'Steps: 9\n'));
    expect(cause('Steps: 4\n', 'Steps: 3\n')).not.toBe(cause('Steps: 4\n', 'Step: 4\n'));
    expect(cause('a: «1»b: «2»', 'a:«1»b: «2»')).not.toBe(cause('a: «1»b: «2»', 'a: «1»b:«2»'));
  });
});

describe('endings', () => {
  test.each([
    [crashed('SIGSEGV'), 'crashed', 'segmentation fault'],
    [
      crashed('SIGABRT', "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n"),
      'crashed',
      'std::out_of_range (at)',
    ],
    [
      crashed('SIGABRT', 'libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n'),
      'crashed',
      'std::out_of_range (vector)',
    ],
    [crashed('SIGABRT', "terminate called after throwing an instance of 'std::bad_alloc'\n"), 'memory-limit', '256 MB'],
    [crashed('SIGABRT', "a.out: a.cpp:3: int main(): Assertion `n > 0' failed.\n"), 'crashed', '`n > 0`'],
    [crashed('SIGABRT', 'Assertion failed: (n > 0), function main, file a.cpp, line 3.\n'), 'crashed', '`n > 0`'],
    [
      exited(
        1,
        'Traceback (most recent call last):\n  File "/w/a.py", line 3, in <module>\n    x[1]\nIndexError: no\n',
      ),
      'crashed',
      'a.py:3 with IndexError: no',
    ],
    [
      exited(1, 'Exception in thread "main" java.lang.NullPointerException\n\tat Main.main(Main.java:7)\n'),
      'crashed',
      'Main.java:7 with java.lang.Null',
    ],
    [exited(1, '/w/a.js:2\nx.y\n^\n\nTypeError: no\n    at f (/w/a.js:2:3)\n'), 'crashed', 'a.js:2 with TypeError: no'],
    [exited(139), 'wrong-exit', 'status 139, not 0'],
    [{ ending: { kind: 'time-limit', clock: 'cpu' } }, 'time-limit', '2 s'],
    [{ ending: flooded }, 'output-limit', '1 MB'],
    [waiting, 'wrong-exit', 'waited for more input'],
  ])('right output, then %j', (ending, verdict, sentence) => {
    const judgement = compare('Hello\n', 'Hello\n', {}, ending);
    expect(judgement.verdict).toBe(verdict);
    expect(judgement.explanation.summary).toContain(sentence);
    expect(textOf(judgement.explanation.excerpt.lead[0])).toBe('Hello');
    expect(compare('Hello\n', 'Hello \n', {}, ending).verdict).toBe(verdict);
  });

  test('a crash is the verdict even after wrong output, which is mentioned', () => {
    const { verdict, explanation } = compare('Steps: 1\nend\n', 'Steps: 2\n', {}, crashed('SIGFPE'));
    expect(verdict).toBe('crashed');
    expect(explanation.notes.join()).toContain('should be 1');
  });

  const closed = (at, ending, seen = true) => ({ inputClosed: { at, seen }, ending });
  const asleep = { kind: 'time-limit', clock: 'wall' };

  test('a program that wrongly refuses a move, and so runs out of input, is told the first wrong line', () => {
    const actual = `Car: «1»Hit!\n${'Car: Hit!\n'.repeat(1000)}`;
    const { verdict, explanation } = compare('Car: «1»You win\n', actual, {}, closed(15, flooded));
    expect(verdict).toBe('wrong-output');
    expect(explanation.summary).toContain('printed `Hit!` where `You win`');
    expect(explanation.excerpt.rows.length).toBeLessThan(5);
  });

  test.each([
    ['«1»Won\n', closed(0, exited(0).ending), 'passed'],
    ['«1»Won\n', closed(4, exited(3).ending), 'wrong-exit'],
    ['«1»Won\nCar: Car: ', closed(4, flooded), 'wrong-exit'],
    ['«1»Won\n', closed(0, crashed('SIGSEGV').ending), 'crashed'],
    ['«1»W', closed(1, asleep, false), 'time-limit'],
    ['«1»Won\n', closed(4, asleep, false), 'time-limit'],
  ])('where the reference exited: %j, %j', (actual, ending, verdict) => {
    expect(compare('«1»Won\n', actual, {}, ending).verdict).toBe(verdict);
  });

  test.each([
    ['Car: «1»ok\nCar: ', waiting, 'passed'],
    ['Car: «1»ok\nCar: junk junk', closed(5, flooded), 'passed'],
    ['Car: «1»ok\nCar:', waiting, 'wrong-format'],
    ['Car: «1»ok\n', waiting, 'wrong-output'],
    ['Car: «1»ok\nCar: ', exited(0), 'wrong-exit'],
    ['Car: «1»ok\nCar: ', crashed('SIGSEGV'), 'crashed'],
    ['Car: «1»ok\nCar: ', { ending: { kind: 'time-limit', clock: 'cpu' } }, 'time-limit'],
    ['Car: «1»', closed(5, asleep, false), 'time-limit'],
  ])('where the reference waited: %j, %j', (actual, ending, verdict) => {
    const expected = runOf('Car: «1»ok\nCar: ', waiting);
    expect(judge({ test: testOf(), expected, actual: runOf(actual, ending) }).verdict).toBe(verdict);
  });

  test('a run is settled once more of it could not help', () => {
    const [waits, ends] = [runOf('Car: ', waiting), runOf('Zürich 3.14\n')];
    expect(['Car:', 'Ca', 'Cat'].map((soFar) => isSettled(testOf(), waits, soFar))).toEqual([true, false, true]);
    const soFars = ['Zürich 3.14\n', 'Z\udcc3', 'Zürich 3', 'Bern'];
    const numeric = testOf({ compare: { numbers: { absolute: 0.01, relative: 0 } } });
    expect(soFars.map((soFar) => isSettled(numeric, ends, soFar))).toEqual([false, false, false, true]);
  });
});

describe('what else is compared', () => {
  test.each([
    [{ ignore: ['trailing-space'] }, 'a\nb\n', 'a  \nb', 'a\n b\n'],
    [{ ignore: ['white-space'] }, 'a b\n', 'ab', 'ac'],
    [{ ignore: ['letter-case'] }, 'Über\n', 'üBER\n', 'uber\n'],
    [{ ignore: ['line-endings'] }, 'a\n', 'a\r\n', 'a \n'],
    [{ ignore: ['terminal-escapes'] }, 'a\n', '\x1b[1;31ma\x1b[0m\n', '\x1b[1mb\n'],
    [{ numbers: { absolute: 0.1, relative: 0 } }, 'x 1.\n', 'x 1.1.\n', 'x 1.11.\n'],
    [{ numbers: { absolute: 0, relative: 0.01 } }, '200\n', '2.01e2\n', '203\n'],
    [{ numbers: { absolute: 0.5, relative: 0 } }, '9007199254740992', '+9007199254740992', '9007199254740993'],
  ])('under %j', (leeway, expected, right, wrong) => {
    expect(compare(expected, right, { compare: leeway }).verdict).toBe('passed');
    expect(compare(expected, wrong, { compare: leeway }).explanation.notes.join()).toMatch(/ignores|may be off/);
  });

  test('an extra blank line is drawn where trailing space is ignored', () => {
    const { excerpt } = compare('a\nb\n', 'a\n\nb\n', { compare: { ignore: ['trailing-space'] } }).explanation;
    expect(markedIn(excerpt, 'actual')).toEqual(['↵']);
  });

  test('stderr and files count, and outrank spacing', () => {
    const settings = testOf({ compare: { stderr: true, files: ['out.txt'] } });
    const right = { stderr: 'oops\n', files: { 'out.txt': '1\n' } };
    const run = (changes) =>
      judge({ test: settings, expected: runOf('a\n', right), actual: runOf('a', { ...right, ...changes }) });
    expect(run({}).verdict).toBe('wrong-format');
    expect(run({ stderr: '' }).explanation.summary).toContain('Stderr is empty');
    expect(run({ files: {} }).explanation.summary).toContain('did not write the file out.txt');
    expect(run({ files: { 'out.txt': '2\n' } }).explanation.excerpt.subject).toBe('out.txt');
  });

  test('patterns look at a turn, and not at what follows the end of the input', () => {
    const run = (pattern, changes = {}) => {
      const patterns = [{ must: 'appear', regex: false, ignoreCase: false, ...pattern }];
      const actual = runOf('Hi (you)\n«1»One\nWon\n', changes);
      return judge({ test: testOf({ input: '1\n', patterns, compare: { stdout: false } }), actual }).verdict;
    };
    expect(run({ text: '(you)', turn: 0 })).toBe('passed');
    expect(run({ text: 'One', turn: 0 })).toBe('wrong-output');
    expect(run({ text: '^w.n$', regex: true, ignoreCase: true, turn: 'last' })).toBe('passed');
    expect(run({ text: 'Won' }, { inputClosed: { at: 13, seen: true } })).toBe('wrong-output');
    expect(run({ text: 'Won', must: 'not-appear' })).toBe('wrong-output');
    expect(run({ text: 'Won', must: 'not-appear', turn: 0 }, { typed: [] })).toBe('unsure');
  });

  test('a view is shown whole, marked by position, and decides whether the run should have ended', () => {
    const row = ` |${' .  '.repeat(16)}|\n`;
    const drawing = (at) => Array.from({ length: 33 }, (_, n) => (n === at ? row.replace('.', '1') : row)).join('');
    const run = (at, changes) =>
      judge({
        test: testOf(),
        expected: runOf('a'),
        actual: runOf('b', changes),
        viewed: { expected: { text: drawing(1) }, actual: { text: drawing(at) } },
      });
    const { excerpt } = run(31).explanation;
    expect(excerpt.rows).toHaveLength(33);
    expect(markedIn(excerpt, 'actual')).toEqual(['.', '1']);
    expect(run(1, waiting).verdict).toBe('passed');
    expect(run(1, crashed('SIGSEGV')).verdict).toBe('crashed');
    expect(run(1, exited(2)).verdict).toBe('wrong-exit');
    expect(run(1, { ending: flooded, inputClosed: { at: 0, seen: true } }).verdict).toBe('passed');
  });

  test("a checker's message comes with the end of the conversation", () => {
    const { summary, excerpt } = explainWithRun('No\ngoal.', runOf('Car: «1»ok\n'));
    expect([summary, ...excerpt.lead.map(textOf)]).toEqual(['No goal.', 'Car: 1', 'ok']);
  });
});

describe('properties', () => {
  const seeded = { seed: 1540, numRuns: 1500 };
  const piece = fc.constantFrom(...'ab1#. \n\n\t\r·↵‹…ü\u0308\xa0\0😀😁\udcff', '‹tab›', '«1»', '«2»');
  const script = fc.array(piece, { maxLength: 14 }).map((pieces) => pieces.join(''));

  test('a comparison passes exactly when the bytes are equal', () => {
    const bytes = fc.array(fc.constantFrom(0, 10, 32, 97, 0xc3, 0xbc, 0xfe, 0xff), { maxLength: 3 }).map(Buffer.from);
    fc.assert(
      fc.property(bytes, bytes, (x, y) => (compare(decodeText(x), decodeText(y)).verdict === 'passed') === x.equals(y)),
      seeded,
    );
  });

  test('a failure never shows two sides alike, and turns never change the verdict', () => {
    fc.assert(
      fc.property(script, script, script, script, (start, x, y, end) => {
        const [expected, actual] = [start + x + end, start + y + end];
        const judgements = [{}, { typed: [] }].map((seen) => compare(expected, actual, {}, seen));
        expect(judgements[0].verdict).toBe(judgements[1].verdict);
        expect(judgements[0].verdict === 'passed').toBe(runOf(expected).stdout === runOf(actual).stdout);
        for (const { explanation } of judgements.filter(({ verdict }) => verdict !== 'passed')) {
          const printed = (line) => textOf(line?.filter(({ kind }) => kind !== 'typed' && kind !== 'note')).trimEnd();
          expect(explanation.excerpt.rows.some((row) => printed(row.expected) !== printed(row.actual))).toBe(true);
        }
      }),
      seeded,
    );
  });

  test('drawn text is safe, short and stays as it is when drawn again', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary', maxLength: 40 }), (text) => {
        const drawn = draw(text, 20);
        return drawn.length <= 20 && !/[\p{C}\u2028\u2029]/u.test(drawn) && draw(drawn, 20) === drawn;
      }),
      seeded,
    );
    expect(draw('a\u202eb\x1b\n')).toBe('a‹U+202E›b‹ESC›↵');
  });
});
