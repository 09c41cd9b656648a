import { cp, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { axeFindings, lacksBrowser, openPage } from '../harness/testing/browser.ts';
import { doubling, gradecase, repository } from '../harness/testing/course.ts';
import { blackboardFiles, gradescopeFiles } from '../harness/testing/downloads.ts';
import { scratch, sweep } from '../harness/testing/system.ts';

/** With nothing on the PATH, so with no compiler. */
async function similar(args, cwd) {
  const out = await scratch();
  const all = ['similar', ...args, '--out', out, '--format', 'json'];
  const { stdout, stderr, exitCode } = await gradecase(all, { cwd, env: { PATH: '' } });
  expect(exitCode, stderr).toBe(0);
  const found = JSON.parse(stdout);
  const label = ({ id, earlier }) => (earlier ? `${earlier}/${id}` : id);
  const ranking = found.pairs.map(({ submissions, likeness }) => [...submissions.map(label), likeness]);
  return { ...found, ranking, out };
}

const source = (sample) => readFile(join(repository, 'submissions/rush-hour', sample, 'RushHour.cpp'), 'utf8');
const [one, other] = [await source('right-four-directions'), await source('right-printf-scanf')];

/** Nothing in it is recorded or graded. */
function course(files) {
  return scratch({
    'cases/doubling/assignment.yaml': doubling.assignment,
    'cases/doubling/basic.yaml': doubling.cases,
    'reference/doubling/double.ts': doubling.reference,
    ...files,
  });
}

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

test('among all the chess samples, the renamed and reordered copy is first by far', sweep, async () => {
  const { ranking, out } = await similar(['chess'], repository);
  expect(ranking[0]).toEqual(['renamed-copy', 'right-shared-helpers', 100]);
  expect(ranking[1][2]).toBeLessThan(50);
  expect(await readdir(out)).toEqual(['similar.html']);
});

test('independent solutions over one starter are low, even in a class too small to show what is common', async () => {
  const folder = await scratch();
  for (const id of ['right-shared-helpers', 'right-step-by-step', 'right-whole-starter', 'renamed-copy']) {
    await cp(join(repository, 'submissions/chess', id), join(folder, id), { recursive: true });
  }
  const { ranking, compared } = await similar(['chess', folder], repository);
  expect(compared.current).toBe(4);
  expect(ranking.filter(([, , likeness]) => likeness >= 10)).toEqual([['renamed-copy', 'right-shared-helpers', 100]]);
});

test('earlier years meet this year alone, a group is no pair, and what was not compared is named', async () => {
  const attempts = (text, at) => [{ at, files: { 'main.c': text } }];
  const partners = [{ name: 'Student Nine', sid: '9', email: 'student9@example.edu' }];
  const root = await course({
    'cases/doubling/starter/main.c': doubling.solution(),
    ...under(
      'now',
      gradescopeFiles([
        { sid: '1', partners, attempts: attempts(one, '2026-03-01T12:00:00') },
        { sid: '2', attempts: attempts(one, '2026-03-01T12:05:00') },
        { sid: '3', attempts: attempts(doubling.solution()) },
        { sid: '4', attempts: attempts(doubling.solution(), '2026-03-02T12:00:00') },
      ]),
    ),
    '2024/1/main.c': one,
    '2024/5/main.c': other,
    '2025/5/main.c': other,
    '2025/6/notes.txt': 'Nothing here.',
  });
  const found = await similar(
    ['doubling', 'now', '--earlier', '2024', '--earlier', '2025', '--earlier', '2024/'],
    root,
  );
  expect(found.compared).toEqual({ current: 2, earlier: 3 });
  expect(found.ranking.filter(([, , likeness]) => likeness > 30)).toEqual([
    ['1', '2', 100],
    ['1', '2024/1', 100],
    ['2', '2024/1', 100],
  ]);
  expect(found.pairs[0].submissions[0].partners).toEqual([{ id: '9', name: 'Student Nine' }]);
  expect(found.notes.join('\n')).toMatch(/files: 2025\/6\.\n.*starter: 3, 4\.\n.*groups.*: 1 \+ 9\./);

  const { stdout } = await gradecase(['similar', 'doubling', 'now', '--earlier', '2024', '--top', '1'], { cwd: root });
  expect(stdout).toMatch(/1 +100% +1 \+ 9 \(100%\) +2 \(100%\)\n\n.*before a pair that is 100% alike.*no proof/s);

  const { exitCode, stderr } = await gradecase(['similar', 'doubling', 'now', '--earlier', './now'], { cwd: root });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("this year's class")]);
});

describe.skipIf(lacksBrowser())('the page', () => {
  test('shows the attempt that counts side by side, and markup stays text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    const text = one.replace(/return (true|false);/g, `$& /* </td></script>${markup} */`);
    const file = `${markup}.c`;
    const root = await course({
      'cases/doubling/assignment.yaml': doubling.assignment
        .replace('files: [main.c]', 'files: ["*.c"]')
        .replace('[main.c]', '["*.c"]'),
      ...under(
        'now',
        blackboardFiles([
          { name: `Student ${markup}`, attempts: [{ files: { [file]: text } }] },
          {
            attempts: [
              { at: '2026-02-01T12:00:00', files: { 'main.c': other } },
              { files: { 'main.c': one.replace('return true;', 'return 1 + 1;') } },
            ],
          },
        ]),
      ),
      [`old/${markup}/main.c`]: one,
    });
    const { out, pairs } = await similar(['doubling', 'now', '--earlier', 'old'], root);
    expect(pairs.map(({ likeness }) => likeness > 90)).toEqual([true, true, true]);
    const { page, problems } = await openPage(pathToFileURL(join(out, 'similar.html')).href);
    expect(await page.innerText('header')).toContain('no proof');

    await page.fill('#search', 'student1 student2');
    expect(await page.innerText('#shown')).toBe('1 of 3');
    // The three are a cluster too, and that comes before the pair.
    expect(await page.innerText('.cluster summary')).toContain('A cluster of 3');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    const pair = page.locator('.pair[open]');
    for (const part of ['summary', 'thead', 'tbody'])
      expect(await pair.locator(part).allInnerTexts()).toContainEqual(expect.stringContaining(markup));
    expect(await pair.locator('tr', { hasText: 'return 1 + 1;' }).innerText()).toMatch(/≈.*return true;.*≈/s);
    await page.fill('#search', '');
    expect(await page.locator('.id').allInnerTexts()).toContain(`old/${markup}`);
    expect(await page.locator('img').count()).toBe(0);
    expect(await axeFindings(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await axeFindings(page)).toEqual([]);
    expect(problems).toEqual([]);
  });
});
