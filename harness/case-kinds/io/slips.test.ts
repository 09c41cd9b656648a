import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { pays } from '../../model/evidence.ts';
import { inShell, lab } from '../../testing/lab.ts';
import { runOf, testOf, waiting } from '../../testing/sample-runs.ts';
import { messagesIn } from '../../text/messages.ts';
import { judgePastSlips } from './judge-slips.ts';

const messages = messagesIn(String.raw`
  print("Move a car: "); // "not this"
  print('Invalid car or step! Try again.\n', "Hit! Try again.", "That is valid.", "Total: %d\n");
  print(${`\`You finished in \${n > 1 ? "many" : n} steps.\``}, "BLACK", "The colour is ", "Bye", "Hello, ", "The list is full", "a != b holds");
  print("Done.", "Done!", "########", "Caf\xE9 ouvert");`);
const outcomeOf = (expected, actual, ending, input = '') => {
  const { verdict, slip } = judgePastSlips(
    { test: testOf({ input }), expected: runOf(expected, ending), actual: runOf(actual, ending) },
    messages,
  );
  return slip ? 'slip' : verdict;
};

it('takes the fixed words from string literals', () => {
  expect(messages).toEqual(
    expect.arrayContaining(['Move a car:', 'You finished in', 'steps.', 'many', 'Total:', 'Café ouvert']),
  );
  expect(messages.filter((each) => /not this|#|%|\$/.test(each))).toEqual([]);
});

it.each([
  ['Move a car: «1»Bye\n', 'Move a Car: «1»bye\n'],
  ['Move a car: «1»########\n', 'MOVE A CAR «1»########\n'],
  ['Move a car: «1»..#.\n', 'Move a car? «1»..#.\n'],
  ['Move a car: ', 'Mvoe a car :'],
  ['Hit! Try again.\nTotal: 5\n', 'Hit, try again\nTotl: 5.\n'],
  ['You finished in 7 steps.\n', 'You finshed in 7 steps'],
  ['Bye\n', 'Bye!\n'],
  ['Hello, Ada\n', 'hello Ada\n'],
  ['Move a car: «1»'.repeat(3000), 'move a car: «1»'.repeat(3000)],
])('a slip: %#', (expected, actual) => expect(outcomeOf(expected, actual)).toBe('slip'));

it.each([
  ['That is valid.\n', 'That is invalid.\n'],
  ['The list is full\n', 'The list is null\n'],
  ['Move a car: ', 'Move the car: '],
  ['Move a car: ', 'Move car: '],
  ['You finished in 1 steps.\n', 'You finished in 1 step.\n'],
  ['Total: 5\n', 'Total: -5\n'],
  ['Total: 5\n', 'total: .5\n'],
  ['Total: 1.5\n', 'Total: 1,5\n'],
  ['Hello, Ada\n', 'Hello, ada\n'],
  ['Hello, Ada!\n', 'Hello, Ada\n'],
  ['The colour is BLACK\n', 'The colour is Black\n'],
  // With nothing read in between, this is a label and its value.
  ['Move a car: Bye\n', 'Move a car: BYE\n'],
  ['a != b holds\n', 'a = b holds\n'],
  ['Done.\n', 'Done\n'],
  ['Move a car: ...#\n', 'Move a car:....#\n'],
  ['Bye\n', 'Bye\nBye\n'],
])('no slip: %j, %j', (expected, actual) => expect(outcomeOf(expected, actual)).toBe('wrong-output'));

it('takes what the program was given for data, and judges a waiting program to its last word', () => {
  expect(outcomeOf('«Bye»Bye\n', '«Bye»bye\n', {}, 'Bye\n')).toBe('wrong-output');
  expect(outcomeOf('«1»Move a car: ', '«1»move a car: ', waiting)).toBe('slip');
  expect(outcomeOf('«1»Move a car: ', '«1»move a car: 12', waiting)).toBe('wrong-output');
});

describe('in any game', () => {
  const seeded = { seed: 15, numRuns: 400 };
  const said = [
    'Move a car: ',
    'Hit! Try again.\n',
    'Invalid car or step! Try again.\n',
    'That is valid.\n',
    'Bye\n',
    'Done.\n',
    'Done!\n',
  ];
  const row = fc.stringMatching(/^[#.0-9A-Ca]{3,6}$/).map((text) => `${text}\n`);
  const piece = fc.oneof(
    fc.constantFrom(...said),
    row,
    fc.integer({ min: -99, max: 999 }).map((n) => `Total: ${n}\n`),
  );
  const game = fc.array(piece, { minLength: 1, maxLength: 8 });
  const slips = [
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
    (text) => text.replace(/[.:!](?=\s*$)/, ''),
    (text) => text.replace('again', 'agian'),
  ];
  const slipped = (pieces, choices) =>
    pieces.map((text, at) =>
      said.includes(text) && !text.startsWith('Done') ? (slips[choices[at] ?? 9]?.(text) ?? text) : text,
    );
  const choices = fc.array(fc.nat(6), { minLength: 8, maxLength: 8 });
  const answered = (printed, pieces) =>
    printed.map((text, at) => (pieces[at] === said[0] ? `${text}«1»` : text)).join('');
  const isWrong = (pieces, printed) => expect(outcomeOf(pieces.join(''), printed.join(''))).toBe('wrong-output');

  it('slips alone are never more than that', () => {
    fc.assert(
      fc.property(game, choices, (pieces, how) =>
        ['slip', 'passed'].includes(outcomeOf(answered(pieces, pieces), answered(slipped(pieces, how), pieces))),
      ),
      seeded,
    );
  });

  it('a changed digit or square is never a slip, whatever slips lie around it', () => {
    const changed = fc.property(
      game,
      choices,
      fc.nat(),
      fc.nat(),
      fc.constantFrom(...'#.0159AaBb-'),
      (pieces, how, which, where, character) => {
        const at = which % pieces.length;
        const text = pieces[at];
        fc.pre(!said.includes(text));
        const from = text.startsWith('Total') ? 7 : 0;
        const index = from + (where % (text.length - 1 - from));
        fc.pre(text[index] !== character);
        isWrong(pieces, slipped(pieces, how).with(at, text.slice(0, index) + character + text.slice(index + 1)));
      },
    );
    fc.assert(changed, seeded);
  });

  it("another of the reference's messages is never a slip, even with one in it", () => {
    const swapped = fc.property(game, choices, fc.nat(), fc.constantFrom(...said), (pieces, how, which, other) => {
      const at = which % pieces.length;
      fc.pre(said.includes(pieces[at]) && pieces[at] !== other);
      isWrong(pieces, slipped(pieces.with(at, other), how));
    });
    fc.assert(swapped, seeded);
  });

  it('adding slips to a program never earns it a case in any criterion', () => {
    const criteria = [
      { whiteSpace: 'counts' },
      { whiteSpace: 'ignored' },
      { whiteSpace: 'counts', wording: 'ignored' },
    ];
    const earned = (pieces, printed) => {
      const judgement = judgePastSlips(
        { test: testOf(), expected: runOf(pieces.join('')), actual: runOf(printed.join('')) },
        messages,
      );
      return criteria.map((each) => pays(each, judgement));
    };
    const worse = fc.property(
      game,
      choices,
      fc.nat(),
      fc.nat(1),
      fc.array(piece, { maxLength: 1 }),
      (pieces, how, which, dropped, added) => {
        const printed = pieces.toSpliced(which % pieces.length, dropped, ...added);
        const [before, after] = [earned(pieces, printed), earned(pieces, slipped(printed, how))];
        return after.every((isPaid, index) => before[index] || !isPaid);
      },
    );
    fc.assert(worse, seeded);
  });
});

it('charges a slip once, and what lies behind it on its own', async () => {
  const rubric = (wording) => [
    { id: 'sums', points: 90, cases: '**', wording },
    { id: 'format', points: 10, cases: 't/c0' },
  ];
  const courseWith = async (wording) => {
    const course = await lab(
      { ...inShell, programs: { main: { run: 'sh main.sh', reference: 'main.ts' } }, rubric: rubric(wording) },
      [1, 2, 3].map((n) => ({ input: [n] })),
      {
        '/reference/lab/main.ts': `export default function (io) { for (;;) { io.print('Your number: '); io.println(2 * io.int()); } }`,
      },
    );
    await course.record();
    return course;
  };
  const work = (prompt, sum) => ({ 'main.sh': `while printf "${prompt}"; read n; do echo $((${sum})); done` });
  const course = await courseWith('ignored');
  const slip = await course.check(work('your number: ', '2 * n'));
  expect([slip.earned, slip.summaries[0]]).toEqual([90, expect.stringContaining('`your` should be `Your`')]);
  const both = await course.check(work('your number: ', 'n == 3 ? 0 : 2 * n'));
  expect([both.earned, both.summaries[2]]).toEqual([60, expect.stringContaining('0 should be 6')]);
  expect((await (await courseWith('counts')).check(work('your number: ', '2 * n'))).earned).toBe(0);
});
