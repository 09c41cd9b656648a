// @module-tag sweep
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { axeFindings, lacksBrowser } from '../harness/testing/browser.ts';
import { doubling } from '../harness/testing/course.ts';
import { markerAt } from '../harness/testing/marker.ts';
import { gradedCourse, marksOf, markup, regrade, startReview } from '../harness/testing/review.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const written = async (course, id) => parse(await marksOf(course, id));

describe.skipIf(lacksBrowser() || lacks('gcc'))('marking in a browser', () => {
  test('two markers get different students, settle a clash, and undo only their own', async () => {
    const course = await gradedCourse();
    const servers = await Promise.all([startReview(course), startReview(course, '--by', 'Marker Two')]);
    const [one, two] = await Promise.all(servers.map(({ address }) => markerAt(address)));
    const shown = async () => (await Promise.all([one, two].map(({ page }) => page.textContent('h1')))).sort();
    expect(await shown()).toEqual(['Student One', 'Student Two']);
    await Promise.all([one, two].map(({ keys }) => keys('/one\n')));
    await Promise.all([one, two].map(({ keys }) => keys('u')));
    expect(await shown()).toEqual([markup, 'Student Two']);

    await Promise.all([one, two].map(({ keys }) => keys('/one\n')));
    const style = async () => (await written(course, 'student1')).marks.style;
    await two.keys('m9');
    await one.keys('m7\n', ['Escape']);
    await one.scores(87);
    await two.keys('\n', ['Escape']);
    await two.sees('#unsaved', /You gave: Style: 9.*Marker One gave: Style: 7/);
    await two.page.getByRole('button', { name: 'Replace theirs' }).click();
    await two.scores(89);
    await one.keys('z');
    await one.sees('.notice', 'Marker Two has changed this since');
    expect(await style()).toMatchObject({ points: 9, by: 'Marker Two' });
    await two.keys('z');
    expect(await style()).toMatchObject({ points: 7, by: 'Marker One' });

    // The same mark, given second, is still the colleague's.
    await two.keys('m3');
    await one.keys('m3\n');
    await one.scores(90);
    await two.keys('\nz');
    await two.sees('.notice', 'changed nothing');
    expect((await written(course, 'student1')).marks.layout).toMatchObject({ points: 3, by: 'Marker One' });

    await two.keys('/two\n');
    await one.keys('/img\n');
    await one.keys('u');
    await one.sees('.notice', 'Nobody is left but 1 student');
    expect([...one.problems, ...two.problems]).toEqual([]);
    await two.page.close({ runBeforeUnload: true });
    await eventually(() => readdir(join(course, 'marks/doubling/.open'))).toHaveLength(2);
    await one.keys('u');
    await one.sees('h1', 'Student Two');
    await eventually(() => readFile(join(course, 'reports/doubling/grades.csv'), 'utf8')).toMatch(/student1.*,90,/);
  });

  test('each click and key acts once and as it was meant, and can be undone', async () => {
    const course = await gradedCourse();
    const { page, problems, sees, keys, scores } = await markerAt((await startReview(course)).address);
    const button = (name) => page.getByRole('button', { name });
    const marks = () => written(course, 'student1');

    await keys('CFirst.\nCSecond.\n');
    await button(/^Remove.*Second/).waitFor();
    await button(/^Remove.*First/).dblclick({ delay: 300 });
    await scores(80);
    expect((await marks()).comments).toMatchObject([{ text: 'Second.' }]);
    await page.reload();
    await keys();
    // A reload has no token at first, and is refused once.
    expect(problems.splice(0)).toEqual([expect.stringContaining('403')]);
    await button(/^Undo/).click();
    await sees('aside', 'First.');

    await keys('m8');
    await button(/^General/).click({ delay: 500 });
    await sees('dialog', 'the whole submission');
    await keys('Never mind', ['Escape'], 'c');
    expect(await page.inputValue('dialog textarea')).toBe('');
    await keys(['Escape'], 'ostyle\n8\tToo terse.\n');
    await sees('aside', 'Too terse.');
    await page.click('#points-style');
    await keys('15\n', ['Escape']);
    await scores(95);
    expect((await marks()).marks.style).not.toHaveProperty('why');

    await button('Style: 11').dblclick();
    await scores(91);
    await button(/^Undo/).click();
    await scores(95);

    await keys('a\t-2\tUntidy.\na\t-2\tUntidy.\n');
    await scores(91);
    await keys('lnew\nName it.\nCname', ['ArrowDown'], '\nlname\n\t3\n');
    await scores(88);
    await keys('z');
    await scores(91);

    // The next student does not arrive until all these keys have been pressed.
    let letThrough;
    const pressed = new Promise((resolve) => {
      letThrough = resolve;
    });
    await page.route('**/view?*', (route) => pressed.then(() => route.continue()));
    await page.keyboard.type('nm12\n4\njcWhy?');
    await page.keyboard.press('Tab');
    await page.keyboard.type('1\np');
    letThrough();
    await keys();
    await scores(91);
    expect(await written(course, 'student2')).toMatchObject({
      marks: { style: { points: 12 }, layout: { points: 4 } },
      comments: [{ text: 'Why?', line: 2, deduct: 1 }],
    });
    await keys('z');
    await sees('h1', 'Student Two');
    expect(await written(course, 'student2')).not.toHaveProperty('comments');

    const before = await marks();
    await writeFiles(course, { 'uploads/student1/Student One/main.c': doubling.solution() });
    await regrade(course);
    await keys('p');
    await keys('v');
    await sees('#saved', 'All saved');
    expect(await marks()).not.toEqual(before);
    await keys('z');
    expect(await marks()).toEqual(before);

    await keys('?');
    await sees('dialog', 'How marking goes');
    expect(await axeFindings(page)).toEqual([]);
    expect(problems).toEqual([]);
  });

  test('hidden names stay hidden in paths, and in tabs both open and new', async () => {
    const server = await startReview(await gradedCourse());
    const { page, keys } = await markerAt(server.address);
    const openTab = async () => {
      const tab = await page.context().newPage();
      await tab.goto(`${server.origin}/${new URL(page.url()).hash}`);
      await tab.getByRole('tab').waitFor();
      return tab;
    };
    const earlier = await openTab();
    await keys('h');
    for (const tab of [page, earlier, await openTab()]) {
      await tab.locator('#line-1', { hasText: '‹hidden›' }).waitFor();
      expect([tab.url(), await tab.title(), await tab.innerHTML('#page')].join()).not.toMatch(/Student One|student1/);
    }
  });
});
