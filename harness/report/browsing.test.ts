import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parseSteps } from '../calls/parse.ts';
import { judgeCalls } from '../case-kinds/call/judge.ts';
import { judge } from '../case-kinds/io/judge.ts';
import { judgeTest } from '../case-kinds/suite/judge.ts';
import { ClassReports } from '../class/class-reports.ts';
import { dialect } from '../languages/python/dialect.ts';
import { similar } from '../similar/similar.ts';
import { ReportFolder } from '../store/report-folder.ts';
import { axeFindings, lacksBrowser, openPage } from '../testing/browser.ts';
import { doubling } from '../testing/course.ts';
import { markupFrom, resultOf } from '../testing/page-results.ts';
import { runOf, testOf } from '../testing/sample-runs.ts';
import { scratch, sweep } from '../testing/system.ts';
import { forAudience } from './audience.ts';
import { renderClassPage } from './class/page.ts';

const phone = { width: 360, height: 700 };
const judged = (expected, actual, changes) =>
  judge({ test: testOf(), expected: runOf(expected), actual: runOf(actual, changes) });

const typed = `${'12 '.repeat(200)}END`;
const opening = `Welcome\n${Array.from({ length: 40 }, (_, n) => `Turn ${n}: «${n === 20 ? typed : n}»ok\n`).join('')}`;
const board = (last) =>
  `${opening}Move: «${typed}»${`|${' . |'.repeat(14)}\n`.repeat(2)}|${' . |'.repeat(13)} ${last} |\n`;
const crash = judged('Move: «2»You win!\n', 'Move: «2»', { ending: { kind: 'crashed', signal: 'SIGSEGV' } });
const global = { place: { file: 'main.c', line: 2 }, sourceLine: 'int total;', sentence: '`total` is global.' };

/** All but one misspell the hidden case's prompt, and the first does so in a public case too. */
const results = [
  ...Array.from({ length: 12 }, (_, n) =>
    resultOf(`s${n}`, {
      student: { name: `Student ${n}` },
      printed: { 'play/secret': 'Mvoe: «3»Draw\n', ...(n === 0 && { 'play/second': 'Mvoe: «2»You win!\n' }) },
      findings: n < 3 ? [global] : [],
    }),
  ),
  resultOf('odd #1%', {
    student: { name: markupFrom('name') },
    printed: { 'play/first': judged(board('#'), board('.')), 'play/second': crash },
  }),
];

let folder;
beforeAll(async () => {
  folder = await scratch();
  const reports = new ClassReports(
    { name: 'game', hiddenCases: { show: 'verdict' } },
    await ReportFolder.open(folder, 'game'),
  );
  // The last is kept from an earlier run, as by `grade --student`.
  const saved = [];
  for (const result of results)
    saved.push(result.submission === 's11' ? reports.keep(result) : await reports.save({ result, entry: {} }));
  await reports.finish(saved, { system: 'folder', students: [], withoutResult: 0, sources: [] });
});

async function open(path, options) {
  const { page, problems } = await openPage(pathToFileURL(path).href, options);
  page.setDefaultTimeout(30_000);
  onTestFinished(async () => {
    await page.context().close();
    expect(problems).toEqual([]);
  });
  return page;
}
const classPage = (options) => open(join(folder, 'index.html'), options);
const rowsOf = (page) => page.locator('#table tbody tr:visible th').allTextContents();
const landing = async (page) => {
  await page.waitForURL(/staff/);
  const card = page.locator('.card:target, .card:has(> :target)');
  const { y } = await card.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y).toBeLessThan(page.viewportSize().height - 100);
  return card.innerText();
};

async function expectSound(page) {
  for (const [colorScheme, size] of [
    ['light', { width: 1280, height: 800 }],
    ['dark', phone],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    expect(await axeFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
  }
  expect(await page.locator('#injected').count()).toBe(0);
}

test("a hidden case's failure is in the page for staff, and not in the student's", async () => {
  expect(await readFile(join(folder, 'staff/s1.html'), 'utf8')).toContain('«3»');
  expect(await readFile(join(folder, 'students/s1/report.html'), 'utf8')).not.toMatch(/«3»|Mvoe|staff\//);
});

describe.skipIf(lacksBrowser())('browsing', sweep, () => {
  test("a suspect hidden case shows its own failure, and leads to any student's", async () => {
    const page = await classPage();
    expect(await page.locator('#causes .caption').first().innerText()).toMatch(/Case: play\/secret hidden/);
    await page.getByLabel('Failed play/secret: 12').click();
    await page.locator('#table').getByText('s11', { exact: true }).click();
    expect(await landing(page)).toMatch(/^play\/secret hidden.*Mvoe: «3»/s);
    await expectSound(page);
  });

  test('long typed lines and folded lines can be read, and a phone has the difference in view', async () => {
    const page = await open(join(folder, 'students/odd #1%/report.html'), { viewport: phone });
    const excerpt = page.locator('.excerpt.board');
    expect(await excerpt.locator('.lead').innerText()).toContain(typed);
    await excerpt.locator('summary').click();
    const lines = await excerpt.locator('pre, .lead div').allInnerTexts();
    expect(lines.join('\n')).toContain(opening.replaceAll('»', '»\n'));
    const edges = await excerpt
      .locator('mark')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    expect(edges).toHaveLength(2);
    expect(Math.max(...edges)).toBeLessThan(phone.width - 20);
    await expectSound(page);
  });

  test('causes include broken rules, and what was expected at a crash', async () => {
    const page = await classPage();
    await page.$$eval('details', (all) => all.map((each) => each.setAttribute('open', '')));
    const row = (hasText) => page.locator('#causes .row', { hasText });
    expect(await row('crashed').innerText()).toMatch(/Expected at this point:\s+You win!/);
    expect(await row('No global variables').innerText()).toMatch(/^3\s+rule broken.*int total;/s);
    await row('Mvoe').getByText('Show these 12').click();
    expect(await page.innerText('#filter')).toMatch(/Mvoe.* Move.*\. ×$/);
    expect(await page.innerHTML('main')).not.toContain('`');
    await expectSound(page);
    await row('No global variables').getByText('s2').click();
    expect(await landing(page)).toContain('total is global');
  });

  test('causes include calls and the tests of a suite', async () => {
    const scene = { tree: { files: {} } };
    const call = judgeCalls({
      test: testOf(),
      steps: parseSteps('gcd(12, 18)'),
      expected: () => ({ returns: { int: '6' } }),
      run: { loaded: {}, outcomes: [{ throws: { types: ['ValueError'], message: '' }, prints: '' }] },
      dialect,
      scene,
    });
    const failure = { message: 'assert 1 == 2' };
    const suite = judgeTest(
      'test_sum',
      {},
      { result: { status: 'failed', path: ['test_sum'], failure }, transcript: runOf('') },
      scene,
    );
    const result = resultOf('s', { printed: { 'play/first': call, 'play/second': suite } });
    const made = await scratch({ 'index.html': renderClassPage([forAudience(result, 'staff', {})]) });
    const page = await open(join(made, 'index.html'));
    expect(await page.locator('#causes .row').allTextContents()).toEqual([
      expect.stringMatching(/gcd\(12, 18\) crashed with ValueError.*Expected result:6/s),
      expect.stringMatching(/test_sum.*assert 1 == 2/s),
    ]);
  });

  test('Back keeps the filter, search and order, and any problem is found and opened', async () => {
    const page = await classPage({ viewport: phone });
    await page.getByLabel('Failed no-globals: 3').click();
    await page.fill('#search', 'student');
    for (const _ of [1, 2]) await page.locator('#table thead').getByText('Student').click();
    await page.locator('#table').getByText('s1', { exact: true }).click();
    expect(await landing(page)).toContain('No global variables');
    await page.goBack();
    await page.reload();
    expect([await rowsOf(page), await page.inputValue('#search')]).toEqual([['s2', 's1', 's0'], 'student']);

    await page.click('#filter');
    await page.fill('#search', 'global');
    const problems = page.locator('.problem a:visible');
    expect(await problems.allInnerTexts()).toEqual(Array(3).fill('Rule broken: No global variables'));
    const { x, width } = await problems.first().boundingBox();
    expect(x + width).toBeLessThan(phone.width);
    await page.fill('#search', 'crashed');
    await problems.click();
    expect(await landing(page)).toMatch(/^play\/second\s+crashed/);
  });

  test('percentages, means and the figures at the top lead to their students', async () => {
    const page = await classPage();
    const behind = async (label) => {
      await page.getByLabel(label).first().click();
      return rowsOf(page);
    };
    expect(await behind('Passed play/secret: 7%')).toEqual(['odd #1%']);
    expect(await behind('Passed no-globals: 76%')).toHaveLength(10);
    expect(await behind('Ran play/secret: 13')).toHaveLength(13);
    const points = () => page.locator('#table tbody tr:visible .total').allTextContents();
    const lowest = await page.getByLabel(/^Lowest score/).innerText();
    await behind(/^Lowest score/);
    expect(new Set(await points())).toEqual(new Set([lowest]));
    expect(await behind(/^Points in /)).toHaveLength(13);
    await page.reload();
    expect(await page.locator('[aria-sort=ascending] [data-criterion]').count()).toBe(1);
  });

  test('a printed table names its filter', async () => {
    const page = await classPage();
    await page.getByLabel('Failed no-globals: 3').click();
    await page.emulateMedia({ media: 'print' });
    expect(await page.innerText('main')).toContain('Failed no-globals (3 of 13 match)');
    expect(await rowsOf(page)).toEqual(['s0', 's1', 's2']);
  });

  test('many copies of one program are one cluster, and printing gives the pair in view', async () => {
    const formula = (seed) => Array.from({ length: 30 }, (_, at) => `x * ${seed * 100 + at}`).join(' + ');
    const program = (seed) =>
      [0, 1, 2].map((n) => `int f${n}(int x) {\n  return ${formula(seed * 3 + n)};\n}\n`).join('');
    const seeds = [...Array(50).fill(1), 2, 2, 3, 3, 4];
    const course = await scratch({
      'cases/doubling/assignment.yaml': doubling.assignment,
      'cases/doubling/basic.yaml': doubling.cases,
      'reference/doubling/double.ts': doubling.reference,
      ...Object.fromEntries(seeds.map((seed, n) => [`submissions/doubling/s${n}/main.c`, program(seed)])),
    });
    const found = await similar('doubling', undefined, { course });
    expect(found.similarity.clusters.map(({ submissions, same }) => [submissions.length, same])).toEqual([[50, 50]]);
    const page = await open(found.page);
    expect(await page.innerText('.cluster summary')).toMatch(/^A cluster of 50, all with the same code.*s49/s);
    const sheets = async () => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
    expect(await sheets()).toBe(1);
    await page.click('#pair-2 summary');
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator('.pair:visible').evaluateAll((all) => all.map(({ id }) => id))).toEqual(['pair-2']);
    expect(await page.locator('.passage:visible').count()).toBe(3);
    await page.emulateMedia({ media: 'screen' });
    await page.click('.cluster summary');
    await expectSound(page);
  });
});
