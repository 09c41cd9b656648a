import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { axeFindings, lacksBrowser } from '../harness/testing/browser.ts';
import { markerAt } from '../harness/testing/marker.ts';
import { gradedCourse, marksOf, markup, regrade, startReview } from '../harness/testing/review.ts';
import { lacks, sweep } from '../harness/testing/system.ts';

describe.skipIf(lacksBrowser() || lacks('gcc'))('gradecase review in a browser', () => {
  test('marks given by keyboard survive a restart, and reach grades.csv', async () => {
    const course = await gradedCourse();
    const server = await startReview(course);
    const { page, problems, sees, keys, scores } = await markerAt(server.address);
    expect(page.url()).not.toContain(server.token);

    await keys('jjcName this.\t2', ['Control+Enter']);
    await scores(78);
    // The second mark is never confirmed: moving on saves it.
    await keys('m12,5\n4u');
    await sees('h1', 'Student Two');
    await sees('#progress', '1 of 3 marked');
    await sees('#line-1 .remark', 'Rule broken');
    await keys('cname', ['ArrowDown'], '\n', 'w\tOnly read.\n', 'm15\n5\n');
    await scores(98);
    await keys('e');
    await sees('dialog', 'the 2 students');
    await keys('\t3\n');
    await sees('.notice', 'changed for 2 students');
    await keys('a\t-10\tShared work.\n');
    await scores(87);
    await keys('z');
    await scores(97);

    await keys('n');
    await keys('odoub\n40\n');
    await sees('dialog', 'Give the reason');
    await keys('Nearly.\n', 'g\n', ['ArrowDown'], '\tNo layout.\n', 'm9\n5\n');
    await scores(44);
    await keys('xgate\n');
    await scores(49);
    await keys('a', ['ArrowDown'], '\t\t \t\tCopied.\n');
    await scores(40);
    expect(problems).toEqual([]);

    const { stdout, exitCode } = await server.stop();
    expect(exitCode).toBe(0);
    expect(stdout).toContain('The marks are in grades.csv');
    const grades = await readFile(join(course, 'reports/doubling/grades.csv'), 'utf8');
    const again = await markerAt((await startReview(course)).address);
    await again.scores(93.5);
    await again.page.reload();
    await again.sees('#line-3 .remark', 'Name this.');

    const signed = { by: 'Marker One', digest: expect.stringMatching(/^[\da-f]{12}$/) };
    expect(parse(await marksOf(course, 'student1'), { schema: 'failsafe' })).toEqual({
      formatVersion: '1',
      comments: [{ file: 'Student One/main.c', line: '3', use: 'name-this', ...signed }],
      marks: { style: { points: '12.5', ...signed }, layout: { points: '4', ...signed } },
    });
    expect(await regrade(course)).toBe(grades);
    expect(parseCsv(grades, { columns: true, bom: true })).toMatchObject([
      { earned: '93.5', style: '12.5' },
      { earned: '97', style: '15' },
      { earned: '40', all: '40' },
    ]);
  });

  test('a marker who works through one criterion skips those who have a mark for it', async () => {
    const { page, problems, sees, keys, scores } = await markerAt((await startReview(await gradedCourse())).address);
    await keys('n');
    await keys('m9\n', ['Escape']);
    await scores(84);

    const nextUnmarkedFromFirst = async (scope) => {
      await keys('/one\n');
      await sees('h1', 'Student One');
      await keys(`s${scope}\n`);
      await keys('u');
      return page.textContent('h1');
    };
    expect(await nextUnmarkedFromFirst('style')).toContain(markup);
    expect(await nextUnmarkedFromFirst('layout')).toContain('Student Two');
    expect(await nextUnmarkedFromFirst('all crit')).toContain('Student Two');
    expect(problems).toEqual([]);
  });

  test('what cannot be saved stays on the screen: a conflict, a slip, a stopped server', async () => {
    const course = await gradedCourse();
    const [first, second] = await Promise.all([startReview(course), startReview(course, '--by', 'Marker Two')]);
    const [one, two] = [await markerAt(first.address), await markerAt(second.address)];
    await two.keys('/one\n');
    await two.sees('header', 'also open for Marker One');
    await one.keys('m7');
    await two.keys('m9\n', ['Escape']);
    await two.scores(89);
    await one.keys('\n3\n');
    await one.sees('#unsaved', /Style: 7.*Marker Two gave: Style: 9/);
    await one.sees('#score', '92');
    expect(parse(await marksOf(course, 'student1')).marks).toMatchObject({
      style: { points: 9 },
      layout: { points: 3 },
    });
    expect(await axeFindings(one.page)).toEqual([]);
    await one.keys('!\t\n');
    await one.scores(90);

    await one.keys('n');
    await one.keys('m99n');
    await one.sees('#unsaved', /Student Two.*Style: 99.*from 0 to 15/);
    await one.keys('p');
    expect(await one.page.inputValue('#points-style')).toBe('99');
    await one.keys('m9\n', ['Escape']);
    await one.scores(84);
    expect([...one.problems, ...two.problems]).toEqual([]);

    await one.keys('CHalf a ', ['Escape']);
    await first.stop();
    await one.keys('z');
    await one.keys(['End'], 'thought.\n');
    await one.sees('#unsaved', /Half a thought.*does not answer/);
    const restarted = await startReview(course, '--port', first.port);
    await (await one.page.context().newPage()).goto(restarted.address);
    await one.page.bringToFront();
    await one.keys('!\n');
    await one.scores(84);
    expect(await marksOf(course, 'student2')).toContain('text: Half a thought.');
  });

  test('axe finds nothing in the page or in any dialog, light or dark, wide or narrow', sweep, async () => {
    const { page, keys, sees } = await markerAt((await startReview(await gradedCourse())).address);
    await keys('/img\nc');
    await page.keyboard.insertText(markup);
    await keys(['Control+Enter']);
    await sees('aside .item', 'reusable');
    const openers = ['', ...'/s?rcClogatw', 'l\n', 'o\n', 'g\n', 'je', 'jx', ['a', 'ArrowDown']];
    const found = [];
    for (const [colorScheme, width] of [
      ['light', 1280],
      ['dark', 375],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      for (const opener of openers) {
        await keys(opener);
        expect(await page.locator('dialog').count(), `${opener}`).toBe(opener ? 1 : 0);
        expect(await page.locator('img').count()).toBe(0);
        found.push(...(await axeFindings(page)).map((each) => `${colorScheme} ${opener}: ${each}`));
        await keys(['Escape']);
      }
    }
    expect(found).toEqual([]);
  });

  test('markup stays text, and names can be hidden', async () => {
    const { page, problems, sees, keys } = await markerAt((await startReview(await gradedCourse())).address);
    const report = page.frameLocator('iframe').locator('body');
    await keys('/img\n');
    await keys('c');
    await page.keyboard.insertText(markup);
    await keys(['Control+Enter']);
    for (const place of ['h1', '#line-1 > code', '#line-1 .written', 'aside .item code'])
      await sees(place, '<img src=x');
    expect(await page.getByRole('tab').getAttribute('title')).toBe(`${markup}/main.c`);
    await keys('r');
    await report.getByText(markup).first().waitFor();
    expect(await report.locator('img').count()).toBe(0);
    await keys(['Escape']);

    await keys('/one\n');
    const everything = async () => [page.url(), await page.title(), await page.innerHTML('#page')].join();
    expect(await everything()).toMatch(/Student One/);
    await keys('h');
    await sees('#line-1', '‹hidden›');
    await keys('/');
    expect(await everything()).not.toMatch(/Student (One|Two)|student\d/);
    await keys(['Escape'], 'r');
    await report.getByText(/Submission \d/).waitFor();
    expect(await report.innerHTML()).not.toMatch(/Student One|student1/);
    expect(problems).toEqual([]);
  });
});
