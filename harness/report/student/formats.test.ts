import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge } from '../../case-kinds/io/judge.ts';
import { pointsNeeded, reaches } from '../../score/min-score.ts';
import { obeyedIn, readMarkdown, readXml } from '../../testing/readers.ts';
import { runOf, testOf } from '../../testing/sample-runs.ts';
import { draw } from '../../text/draw.ts';
import { defused, defusedJson, defusedMarkup } from '../workflow-commands.ts';
import { renderGithub } from './github.ts';
import { renderJunit } from './junit.ts';
import { renderMarkdown } from './markdown.ts';
import { fenced, plain, withCodeSpans } from './markdown-text.ts';
import { renderText } from './text.ts';

const seeded = { seed: 7, numRuns: 40 };
const pieces = [
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '\\',
    '|',
    '*',
    '**',
    '_',
    '~~',
    '[a](b)',
    '![',
    '<b>',
    '<!--',
    ']]>',
    '&amp;',
    '#',
    '> ',
  ],
  ...['- ', '+ ', '1. ', '2)', '---', '===', 'http://a.example', 'a@b.example', '"', "'", ',', '%0A', '%', ' ', '    '],
  ...[
    '::error::x',
    '\n::add-mask::x',
    '\r::warning::x',
    '##[error]x',
    '::',
    '\n',
    '\0',
    '\x1b',
    '\udcff',
    '\uffff',
    'é',
  ],
];
const awkward = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 5 }, fc.string({ maxLength: 3 })), { maxLength: 8 })
  .map((parts) => parts.join(''));

const options = { rerun: (id) => `gradecase check game --case ${id}`, all: false };
const github = (result, paths = []) => renderGithub(result, { ...options, token: 'f00d', paths: new Map(paths) });
const ruleOf = (id, more) => ({ id, title: id, verdict: 'failed', effect: 'deduction', findings: [], ...more });
const criterion = { id: 'play', title: 'Play', earned: 45, max: 90, manual: false, cases: [], rules: [] };

/** A result with every kind of section, and `text` wherever a student or an author has a say. */
function resultOf(text, changes = {}) {
  const place = { file: text, line: 3, column: 5 };
  const wrong = judge({ test: testOf(), expected: runOf('right\n'), actual: runOf('wrong\n') });
  const { excerpt } = judge({
    test: testOf(),
    expected: runOf('right\n'),
    actual: runOf(`${text}\n${text}`),
  }).explanation;
  const explanation = {
    summary: text,
    cause: 'x',
    place,
    excerpt,
    notes: [text],
    quoted: { title: text, lines: [text] },
  };
  return {
    ...{ assignment: 'game', title: 'Game', submission: text, status: 'graded', audience: 'student', attention: [] },
    score: { earned: 40, automatic: 90, pending: 10, max: 100 },
    criteria: [{ ...criterion, title: text, cases: ['a/one'], passed: 0, total: 1 }],
    adjustments: [{ id: 'no-globals', points: -5, reason: text }],
    cases: [
      { id: 'a/one', name: text, hint: text, verdict: 'crashed', explanation, usage: { wallMs: 1500 } },
      { id: 'a/two', name: text, ...wrong },
      { id: 'a/later', name: text, verdict: 'skipped', blockedBy: 'a/one' },
      { id: 'b/secret', name: text, hidden: true, verdict: 'time-limit' },
      { id: 'b/fine', name: text, verdict: 'passed' },
    ],
    rules: [ruleOf('no-globals', { title: text, hint: text, findings: [{ place, sentence: text, sourceLine: text }] })],
    comments: [{ text, file: text, line: 1 }],
    notes: [text],
    ...changes,
  };
}

describe('Markdown', () => {
  test('gives any text back as it was, in one paragraph, cell or fence', () => {
    const roundTrips = (text) => {
      const shown = draw(text, 1000).trim();
      fc.pre(shown !== '');
      for (const write of [plain, withCodeSpans]) {
        const { blocks, inlines, texts } = readMarkdown(write(text));
        expect({ blocks, texts }).toEqual({ blocks: ['paragraph_open', 'inline', 'paragraph_close'], texts: [shown] });
        expect(['text', 'code_inline']).toEqual(expect.arrayContaining([...inlines]));
      }
      expect(readMarkdown(`| ${plain(text)} | b |\n| - | - |`).texts).toEqual([shown, 'b']);
      expect(readMarkdown(`${fenced([text])}\n\nend`).texts).toEqual([`${draw(text, 1000)}\n`, 'end']);
    };
    fc.assert(fc.property(awkward, roundTrips), { ...seeded, numRuns: 400 });
  });

  test('has the same shape whatever a student writes', () => {
    const usual = readMarkdown(renderMarkdown(resultOf('`plain`'), options));
    const keepsShape = (text) => {
      const { blocks, inlines } = readMarkdown(renderMarkdown(resultOf(`${text}.`), options));
      expect(blocks).toEqual(usual.blocks);
      expect([...usual.inlines]).toEqual(expect.arrayContaining([...inlines]));
    };
    fc.assert(fc.property(awkward, keepsShape), seeded);
  });

  test('says every sentence that the text report does', () => {
    const result = resultOf('Some words');
    const said = readMarkdown(renderMarkdown(result, options)).texts.join(' ').replace(/\s+/g, ' ');
    const lines = renderText(result, { ...options, colour: false, width: 160 }).split('\n');
    const words = lines.map((line) => line.replace(/^[\s│─-]+|[\s─]+$/g, '').replace(/\s+/g, ' '));
    expect(words.filter((line) => !said.includes(line))).toEqual(['Score']);
  });

  test('leaves out whole sections to stay within a size', () => {
    const result = resultOf('é'.repeat(50));
    const whole = renderMarkdown(result, options);
    for (let maxBytes = 0; maxBytes < Buffer.byteLength(whole); maxBytes += 211) {
      const cut = renderMarkdown(result, { ...options, maxBytes });
      expect(Buffer.byteLength(cut)).toBeLessThanOrEqual(maxBytes);
      if (maxBytes > 0) expect(readMarkdown(cut).texts.at(-1)).toMatch(/^The rest of this report is left out/);
    }
  });
});

describe('JUnit', () => {
  const testsIn = (result) => readXml(renderJunit(result, options)).children.flatMap(({ children }) => children);
  const outcomesIn = (result) => testsIn(result).map(({ children }) => children[0]?.name);

  test('is well formed, with right totals and no test twice, whatever a student writes', () => {
    const readsBack = (text) => {
      const xml = renderJunit(resultOf(text), options);
      const root = readXml(xml);
      expect(root.attributes).toMatchObject({ tests: '7', failures: '4', errors: '0', skipped: '1', time: '1.500' });
      const tests = root.children.flatMap(({ children }) => children);
      expect(new Set(tests.map(({ attributes }) => `${attributes.classname} ${attributes.name}`)).size).toBe(7);
      expect(root.attributes.name).toBe(`Game: ${draw(text)}`);
      expect(readXml(defusedMarkup(xml))).toEqual(root);
      expect(obeyedIn(defusedMarkup(xml))).toEqual([]);
    };
    fc.assert(fc.property(awkward, readsBack), seeded);
  });

  test('has the explanation in a failure, and the adjustments with the score', () => {
    const tests = testsIn(resultOf('Some words'));
    expect(tests[1].children[0].text).toMatch(/Expected.*Yours.*right.*wrong.*--case a\/two/s);
    expect(tests[5].children[0].text).toContain('This costs 5 points.');
    expect(tests[6].children[0].text).toMatch(/no-globals +-5 +Some words/);
  });

  test('fails only for what costs, and calls a fault of ours an error', () => {
    const rules = [ruleOf('a', { effect: 'warning' }), ruleOf('b', { verdict: 'unsure' }), ruleOf('c')];
    expect(outcomesIn(resultOf('x', { cases: [], rules }))).toEqual(['system-out', 'skipped', 'failure', 'system-out']);
    const cases = [{ id: 'a/one', name: 'one', verdict: 'ungraded' }];
    expect(outcomesIn(resultOf('x', { status: 'ungraded', cases, rules: [] }))).toEqual(['error', 'error']);
    expect(outcomesIn(resultOf('x', { status: 'refused', cases: [], rules: [] }))).toEqual(['failure']);
  });
});

describe('GitHub', () => {
  test('is given our annotations and no other command, whatever a student writes', () => {
    const onlyOurs = (text) => {
      const commands = obeyedIn(github(resultOf(text), [[text, `work/${text}`]]));
      expect(commands.map(({ name }) => name)).toEqual([...Array(4).fill('error'), 'notice']);
      for (const placed of commands.slice(0, 2))
        expect(placed).toMatchObject({ file: `work/${text}`, line: '3', col: '5' });
    };
    fc.assert(fc.property(awkward, onlyOurs), seeded);
  });

  test('obeys nothing in text or JSON that has been defused', () => {
    expect(obeyedIn(' ::error::x\nsee ##[warning]y')).toHaveLength(2);
    const isInert = (text) => {
      expect(obeyedIn(defused(text))).toEqual([]);
      const json = defusedJson(JSON.stringify({ text }, null, 2));
      expect([obeyedIn(json), JSON.parse(json)]).toEqual([[], { text }]);
    };
    fc.assert(fc.property(awkward, isInert), { ...seeded, numRuns: 400, examples: [[':::error::x'], ['###[a]']] });
  });

  test('gets ten annotations of a level, each within its limit, and one rule crowds out no other', () => {
    const findings = Array.from({ length: 15 }, (_, at) => ({ place: { file: 'a.c', line: at + 1 }, sentence: 'No.' }));
    const rules = [ruleOf('many', { findings }), ruleOf('last'), ruleOf('mild', { findings, effect: 'warning' })];
    const commands = obeyedIn(github(resultOf('long '.repeat(900), { rules })));
    for (const level of ['error', 'warning']) expect(commands.filter(({ name }) => name === level)).toHaveLength(10);
    expect(commands.map(({ title }) => title)).toContain('Rule broken: last');
    expect(Math.max(...commands.map(({ message }) => message.length))).toBe(4096);
  });
});

test('a percentage is of what a check can earn', () => {
  const criteria = [criterion, { max: 10, manual: true }, { max: 5, bonus: true }];
  const result = resultOf('x', { criteria, score: { earned: 63 } });
  expect(pointsNeeded(result, { amount: 70, unit: 'percent' })).toBe(63);
  expect([63, 63.01].map((amount) => reaches(result, { amount, unit: 'points' }))).toEqual([true, false]);
  expect(pointsNeeded({ ...result, score: { withheld: 30 } }, { amount: 100, unit: 'percent' })).toBe(60);
  expect(reaches({ ...result, status: 'refused' }, { amount: 0, unit: 'points' })).toBe(false);
});
