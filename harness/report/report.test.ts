import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { judge } from '../case-kinds/io/judge.ts';
import { builtFile } from '../store/package-files.ts';
import { runOf, testOf } from '../testing/sample-runs.ts';
import { forAudience } from './audience.ts';
import { groupByCause } from './causes.ts';
import { renderGradesCsv } from './class/grades-csv.ts';
import { renderClassPage } from './class/page.ts';
import { renderSummary } from './class/summary.ts';
import { renderHtml } from './student/html.ts';
import { renderText } from './student/text.ts';

const caseOf = (id, expected, actual, more = {}) => ({
  ...{ id, name: id, hidden: false },
  ...judge({ test: testOf(), expected: runOf(expected), actual: runOf(actual) }),
  ...more,
});
const criterionOf = (id, cases, more = {}) => ({
  ...{ id, title: id, earned: 82, max: 90, manual: false, scoring: 'proportional', whiteSpace: 'counts' },
  ...{ cases: cases.map((each) => each.id), rules: [], passed: 0, total: cases.length, ...more },
});
const resultOf = (cases, more = {}) => ({
  ...{ formatVersion: 1, assignment: 'game', title: 'Game', submission: 'sample', status: 'graded' },
  score: { earned: 82, automatic: 90, pending: 10, max: 100 },
  ...{
    criteria: [criterionOf('Play', cases)],
    adjustments: [],
    cases,
    rules: [],
    comments: [],
    attention: [],
    notes: [],
    ...more,
  },
});
const visible = (result, show = 'verdict') => forAudience(result, 'student', { show });
const options = { colour: false, width: 80, all: false, rerun: (id) => `gradecase check game --case ${id}` };
const text = (result, changes = {}) => renderText(visible(result), { ...options, ...changes });
const seeded = { seed: 1540, numRuns: 80 };

describe('a report', () => {
  test('shows a missing space without colour, with the hint, the command and the score', () => {
    const report = text(resultOf([caseOf('a', 'Car: «1»ok\n', 'Car:«1»ok\n', { hint: 'Mind the gap.' })]));
    expect(report).toContain('    Expected  │   Yours\n    Car:·«1»  │   Car:«1»\n        ^     │\n');
    expect(report).toContain('line 1, column 5');
    expect(report).toContain('Hint: Mind the gap.');
    expect(report).toContain('\n  gradecase check game --case a\n');
    expect(report).toMatch(/\n82 of 90 automatic points; 10 are marked by staff\.\n$/);
  });

  test('says a typo in 24 cases once, lists them, and keeps their hints out of it', () => {
    const cases = Array.from({ length: 24 }, (_, n) =>
      caseOf(`game/n${n}x`, `Move: «${n}»${n}\n`, `Mvoe: «${n}»${n}\n`, { hint: `Hint ${n}` }),
    );
    const report = text(resultOf(cases));
    expect(report.match(/typo/g)).toHaveLength(1);
    expect(report).not.toContain('Hint');
    for (const { id } of cases) expect(report).toContain(id);
  });

  test('shows five causes in full unless all are asked for', () => {
    const result = resultOf(
      [...'abcdefg']
        .map((id) => caseOf(id, `word ${id}\n`, ''))
        .map((each, n) => ({ ...each, explanation: { ...each.explanation, cause: `${n}` } })),
    );
    expect(text(result).match(/--case/g)).toHaveLength(5);
    expect(text(result)).toContain('--all');
    expect(text(result, { all: true }).match(/--case/g)).toHaveLength(7);
  });

  test('lists skipped cases under their blocker, and says where spacing costs points', () => {
    const skipped = { id: 'c', name: 'c', hidden: false, verdict: 'skipped', blockedBy: 'b' };
    const cases = [caseOf('a', 'x\n', 'x'), caseOf('b', 'x', 'y'), skipped];
    const result = resultOf(cases, {
      criteria: [
        criterionOf('Play', cases, { whiteSpace: 'ignored' }),
        criterionOf('Format', [cases[0]], { earned: 0, max: 5 }),
      ],
    });
    expect(groupByCause(visible(result)).map((cause) => [cause.example.id, cause.skipped])).toEqual([
      ['b', [skipped]],
      ['a', []],
    ]);
    expect(text(result, { width: 160 })).toContain('costs points in "Format". It costs nothing in "Play"');
  });

  test('gives no score when it is partial or ungraded', () => {
    const partial = text(resultOf([caseOf('a', 'x', 'x')], { partial: true }));
    const ungraded = text(resultOf([], { status: 'ungraded', reason: 'The disk is full.' }));
    expect(partial).toContain('1 of 1 case passed');
    expect(ungraded).toContain('NOT GRADED: The disk is full.');
    expect(partial + ungraded).not.toContain('82');
  });

  test('holds no control character or markup from anyone, and fits the width', () => {
    const piece = fc.constantFrom(...'a \n\t\r\0\x1b\x9b\u202e\u0308漢😀\udcff"', '<script>', '«1»', 'w'.repeat(70));
    const nasty = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(nasty, nasty, nasty, fc.integer({ min: 40, max: 120 }), fc.boolean(), (x, y, name, width, colour) => {
        const cases = [caseOf(name, x, y, { hint: name })];
        const result = visible(
          resultOf(cases, { submission: name, title: name, notes: [name], criteria: [criterionOf(name, cases)] }),
        );
        const shown =
          renderText(result, { colour, width, all: true, rerun: () => 'again' }) +
          renderSummary([result], { colour, width });
        for (const line of (colour ? stripVTControlCharacters(shown) : shown).split('\n')) {
          expect(line).not.toMatch(/\p{C}/u);
          expect(stringWidth(line)).toBeLessThanOrEqual(width);
        }
        const classPage = renderClassPage([result]).replace(
          `<script>${readFileSync(builtFile('class-page.js'), 'utf8')}</script>`,
          '',
        );
        expect(renderHtml(result, options) + classPage).not.toMatch(/<script|(?!\n)\p{C}/u);
      }),
      seeded,
    );
  });
});

describe('the audience filter', () => {
  test('lets no hidden text through', () => {
    const verdict = fc.constantFrom('passed', 'wrong-output', 'crashed', 'build-failed', 'skipped', 'unsure');
    fc.assert(
      fc.property(verdict, fc.constantFrom('verdict', 'nothing'), (chosen, show) => {
        const id = show === 'nothing' ? 'SECRET-id' : 'h';
        const hidden = caseOf(id, '«SECRET»SECRET 1', '«SECRET»SECRET 2', {
          hidden: true,
          verdict: chosen,
          hint: 'SECRET',
          addedLater: 'SECRET',
        });
        const skipped = {
          id: 's',
          name: 's',
          hidden: false,
          verdict: 'skipped',
          blockedBy: id,
          explanation: { summary: `Needs ${id}.`, cause: id },
        };
        const result = visible(resultOf([hidden, skipped]), show);
        expect(JSON.stringify(result) + renderText(result, options) + renderHtml(result, options)).not.toContain(
          'SECRET',
        );
      }),
      { ...seeded, numRuns: 60 },
    );
  });

  test('accounts for hidden failures, and shows staff everything', () => {
    const result = resultOf(['a', 'b'].map((id) => caseOf(id, 'SECRET', 'y', { hidden: true })));
    for (const show of ['verdict', 'nothing'])
      expect(renderText(visible(result, show), options)).toContain('2 hidden cases failed');
    expect(forAudience(result, 'staff', { show: 'nothing' }).cases).toEqual(result.cases);
  });

  test('says a build failure once, for hidden cases too', () => {
    const explanation = { summary: 'It does not compile.', cause: 'build' };
    const cases = [true, false].map((hidden) => ({
      id: `${hidden}`,
      name: 'n',
      hidden,
      verdict: 'build-failed',
      explanation,
    }));
    expect(groupByCause(visible(resultOf(cases))).map((cause) => cause.cases.length)).toEqual([2]);
  });
});

describe('a class', () => {
  const ungraded = visible(
    resultOf([], {
      submission: 'unlucky',
      status: 'ungraded',
      reason: 'No disk.',
      score: { earned: null, automatic: 90, pending: 10, max: 100 },
      criteria: [],
    }),
  );

  test('has a spreadsheet with no formulas, and no zero for the ungraded', () => {
    const ids = ['=1+1', '@x', '-2', "O'Neil, Jr.", '00123'];
    const results = ids.map((submission) =>
      visible(resultOf([], { submission, criteria: [criterionOf('play', [], { earned: -1.5 })] })),
    );
    const rows = parse(renderGradesCsv([...results, ungraded]));
    expect(rows.map(([id]) => id)).toEqual(['id', "'=1+1", "'@x", "'-2", "O'Neil, Jr.", '00123', 'unlucky']);
    expect(rows[1].slice(1)).toEqual(['graded', '82', '90', '10', '100', '-1.5']);
    expect(rows.at(-1).slice(1)).toEqual(['ungraded', '', '90', '10', '100', '']);
  });

  test('of 300 is told briefly, names the ungraded and links to every report', () => {
    const cases = [
      { id: 'a', name: 'a', hidden: false, verdict: 'crashed', explanation: { summary: 'It crashed.', cause: 'x' } },
    ];
    const results = [
      ...Array.from({ length: 300 }, (_, n) => visible(resultOf(cases, { submission: `s#${n}` }))),
      ungraded,
    ];
    const summary = renderSummary(results, options);
    expect(summary.split('\n').length).toBeLessThan(30);
    expect(summary).toMatch(/NOT GRADED: No disk.*\n {2}unlucky/);
    expect(renderSummary(results.slice(0, 3), options)).toMatch(/s#2 +82 +0\/1 +It crashed/);
    expect(renderClassPage(results)).toContain('href="staff/s%23299.html"');
  });
});
