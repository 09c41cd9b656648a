import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { axeFindings, lacksBrowser, openPage } from '../testing/browser.ts';
import { markupFrom, resultOf } from '../testing/page-results.ts';
import { scratch } from '../testing/system.ts';
import { forAudience } from './audience.ts';
import { renderClassPage } from './class/page.ts';
import { renderHtml } from './student/html.ts';

const file = `work/${markupFrom('name')}.cpp`;
const submission = {
  files: { 'main.cpp': `#include <map>\nint total; // ${markupFrom('source')}\n\n\n\n\nint main() {\n  oops\n}\n` },
  origins: { 'main.cpp': file },
};
const compilerError = {
  summary: 'It does not compile.',
  cause: 'build',
  place: { file, line: 8 },
  quoted: { title: 'The compiler said', lines: [`error: ${markupFrom('compiler')}`, '>    8 |   oops'] },
};
const faulty = resultOf(markupFrom('id'), {
  student: { name: markupFrom('person'), email: markupFrom('email') },
  printed: {
    'play/first': 'Move: «1»#1.#\n#. #\n',
    'play/second': `Move: «2»${markupFrom('output')}\n`,
    'play/secret': 'Move: «3»SECRET\n',
  },
  findings: [{ place: { file, line: 2 }, sourceLine: 'int total;', sentence: '`total` is a global variable.' }],
  marks: {
    comments: [{ by: 'Marker One', text: markupFrom('comment'), file, line: 7, deduct: 2 }],
    adjustments: [{ by: 'Marker One', digest: 'old', id: 'slip', points: -1 }],
  },
});
const unbuilt = resultOf('unbuilt', {
  printed: { 'play/first': { verdict: 'build-failed', explanation: compilerError } },
});

const report = (result, { show = 'verdict', ...options } = { submission }) =>
  renderHtml(forAudience(result, 'student', { show }), { rerun: (id) => `check --case ${id}`, ...options });

async function open(html, options) {
  return openPage(pathToFileURL(join(await scratch({ 'page.html': html }), 'page.html')).href, options);
}

async function expectSound({ page, problems }) {
  await page.$$eval('details', (all) => all.map((each) => each.setAttribute('open', '')));
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await axeFindings(page)).toEqual([]);
  }
  expect(await page.locator('#injected').count()).toBe(0);
  await page.setViewportSize({ width: 360, height: 700 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await page.setViewportSize({ width: 1280, height: 800 });
  expect(problems).toEqual([]);
}

test('a report quotes the line when it has no source, or when a corrected copy was graded', () => {
  const patched = report({ ...faulty, provenance: { patchedDigest: 'abc' } });
  for (const html of [report(faulty, {}), patched]) {
    expect(html).toContain('<pre>int total;</pre>');
    expect(html).not.toContain('id=injected&gt;source');
  }
  expect(patched).toContain('<span>7</span>');
});

test('a report accounts for points lost in cases of which it may show nothing', () => {
  expect(report(faulty, { show: 'nothing' })).toContain('<li>1 hidden case did not pass</li>');
  expect(report(faulty)).not.toContain('did not pass');
});

describe.skipIf(lacksBrowser())('in a browser', () => {
  describe("a student's report", () => {
    let visit;
    beforeAll(async () => {
      visit = await open(report(faulty));
    });

    test('is accessible, fits a phone, and keeps markup as text', async () => {
      await expectSound(visit);
      const text = await visit.page.innerText('body');
      for (const each of ['id', 'person', 'output', 'name', 'source', 'comment'])
        expect(text).toContain(markupFrom(each));
      expect(text).not.toMatch(/SECRET|Marker One/);
    });

    test('links each lost point to what cost it', async () => {
      const rows = await visit.page.$$eval('.score tbody tr', (all) =>
        all.map((row) => [
          row.cells[2].textContent,
          row.querySelector('strong')?.textContent,
          ...[...row.querySelectorAll('a')].map(
            (link) => document.querySelector(link.hash).querySelector('h2, h3').textContent,
          ),
        ]),
      );
      expect(rows).toEqual([
        [
          '0 / 60',
          '60 points lost.',
          expect.stringContaining('#1.#'),
          expect.stringContaining('You win!'),
          expect.stringContaining('1 hidden case'),
        ],
        ['0 / 30', '30 points lost.', 'No global variables'],
        ['- / 10', undefined],
        ['-2', undefined, 'Comments from staff'],
        ['+2', undefined],
      ]);
    });

    test('puts findings, comments and compiler errors under their lines', async () => {
      const remarks = (page) =>
        page.$$eval('.source .remark', (all) =>
          all.map((each) => [each.previousElementSibling.textContent, each.textContent]),
        );
      expect(await remarks(visit.page)).toEqual([
        ['7int main() {', markupFrom('comment')],
        [`2int total; // ${markupFrom('source')}`, 'total is a global variable.'],
      ]);
      const { page } = await open(report(unbuilt));
      expect(await remarks(page)).toEqual([['8  oops', `The compiler said:error: ${markupFrom('compiler')}`]]);
    });

    test('goes inline and shows white space with scripts off', async () => {
      const { page } = await open(report(faulty), { javaScriptEnabled: false });
      const boxOf = (side, row) => page.locator(`#problem-1 .differs .${side}`).nth(row).boundingBox();
      expect((await boxOf('actual', 0)).y).toBe((await boxOf('expected', 0)).y);
      await page.getByLabel('Inline').check();
      const [lastExpected, firstActual] = [await boxOf('expected', 1), await boxOf('actual', 0)];
      expect(firstActual.x).toBe(lastExpected.x);
      expect(firstActual.y).toBeGreaterThan(lastExpected.y);

      const spaces = () => page.$eval('.lead span', (space) => getComputedStyle(space).backgroundImage);
      expect(await spaces()).toBe('none');
      await page.getByLabel('Show white space').check();
      expect(await spaces()).toContain('gradient');
    });
  });

  describe('the class page', () => {
    const pageOf = (results) => renderClassPage(results.map((each) => forAudience(each, 'staff', { show: 'verdict' })));
    const classOf = (size, printedBy) =>
      Array.from({ length: size }, (_, n) =>
        resultOf(`s${n + 1}`, { student: { name: `Stüdent ${n + 1}` }, printed: printedBy(n + 1) }),
      );
    const loses = { 'play/second': 'Move: «2»You lose!\n' };
    const ungraded = resultOf('unlucky', { printed: { 'play/first': { verdict: 'ungraded' } } });

    test('is accessible, fits a phone, keeps markup as text, and says what needs a person', async () => {
      const visit = await open(pageOf([faulty, unbuilt, ungraded, ...classOf(12, () => loses)]));
      await expectSound(visit);
      const text = await visit.page.textContent('main');
      for (const each of ['id', 'person', 'output', 'compiler']) expect(text).toContain(markupFrom(each));
      expect(text).toContain('1 suspect case.');
      expect(await visit.page.locator('#needs summary').allInnerTexts()).toEqual([
        expect.stringMatching(/^1\s+Not graded/),
        expect.stringMatching(/^1\s+Changed since marked/),
        expect.stringMatching(/^14\s+Points pending\s+10 points, in "Style"/),
      ]);
    });

    test('says how many a rate counts, when that is not everybody', async () => {
      const ruled = (verdict) => (result) => ({ ...result, rules: result.rules.map((rule) => ({ ...rule, verdict })) });
      const rowFor = async (others) => {
        const { page } = await open(pageOf([faulty, ...classOf(3, () => ({})).map(ruled(others))]));
        return (await page.innerText('#rules tbody tr')).replace(/\s+/g, ' ');
      };
      expect(await rowFor('not-applicable')).toMatch(/ 0% 1 of 1$/);
      expect(await rowFor('passed')).toMatch(/ 75% 1$/);
    });

    test('sorts, searches and narrows all the students, not only those shown', async () => {
      const { page, problems } = await open(pageOf([ungraded, ...classOf(120, (n) => (n % 40 === 0 ? loses : {}))]));
      const shown = () => page.locator('#table tbody tr:visible th').allTextContents();
      const sortBy = (name) => page.locator('#table thead').getByText(name, { exact: true }).press('Enter');
      expect(await shown()).toHaveLength(100);
      await sortBy('Points');
      expect((await shown()).slice(0, 4)).toEqual(['s40', 's80', 's120', 's1']);
      await page.click('#all');
      expect((await shown()).at(-1)).toBe('unlucky');
      await sortBy('Points');
      expect((await shown()).slice(-4)).toEqual(['s40', 's80', 's120', 'unlucky']);
      await sortBy('Name');
      expect((await shown()).slice(0, 3)).toEqual(['s1', 's2', 's3']);

      await page.fill('#search', 'STUDENT 117');
      expect(await shown()).toEqual(['s117']);
      await page.getByText('Show these 3 in the table').click();
      expect(await shown()).toEqual(['s40', 's80', 's120']);
      expect(await page.textContent('#shown')).toBe('3 of 121 match');
      await page.click('#filter');
      expect(await shown()).toHaveLength(121);
      expect(problems).toEqual([]);
    });
  });
});
