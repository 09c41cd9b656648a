// @module-tag sweep
// What waits for staff is settled on the marking page, and a group is marked there once.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { axeFindings, lacksBrowser } from '../harness/testing/browser.ts';
import { downloadZip } from '../harness/testing/downloads.ts';
import { markerAt } from '../harness/testing/marker.ts';
import { marksOf, startReview } from '../harness/testing/review.ts';
import { lacks, writeFiles } from '../harness/testing/system.ts';
import { echoing, flawed, right, week, withStyle } from '../harness/testing/week.ts';

const assignment = withStyle.replace(/timeZone[\s\S]*/, '').replace('id: style,', 'id: style, title: Style,');
const marks = 'marks/doubling/students';
const button = ({ page }, name) => page.getByRole('button', { name });
const slip = [
  { at: '2026-02-27T10:00:00', files: right },
  { at: '2026-02-27T11:00:00', files: { 'README.md': 'Forgot this.' } },
];

describe.skipIf(lacksBrowser() || lacks('gcc') || lacks('bwrap'))('settling in a browser', () => {
  test('one click grades the attempt that was meant, can be undone, and hides no later attempt', async () => {
    const { course, run, grades } = await week(assignment);
    await run('grade', await downloadZip('blackboard', [{ attempts: slip }]));
    const one = await markerAt((await startReview(course)).address);
    await one.sees('.question', "Attempt 2 has none of the assignment's files");
    await one.sees('#progress', '0 of 1 marked');
    expect(await axeFindings(one.page)).toEqual([]);
    await button(one, /^Count attempt 1 \(1 file/).click();
    await one.scores(80);
    await one.sees('#source', 'scanf');
    expect(await grades()).toEqual(['student1 graded 80']);
    await one.keys('z');
    await one.sees('.question', 'Attempt 2');
    expect(await grades()).toEqual(['student1 graded 0']);
    expect((await run('export', '--unfinished', 'so-far')).said).toContain('student1 waits for staff');

    await one.keys('t\n');
    await one.scores(80);
    await one.keys('m15\n');
    await one.scores(95);
    expect((await run('export')).exitCode).toBe(0);
    expect(one.problems).toEqual([]);

    const attempts = [...slip, { at: '2026-02-27T12:00:00', files: flawed }];
    const { said } = await run('grade', await downloadZip('blackboard', [{ attempts }]));
    expect(said).toContain('95 → 60: student1');
  });

  test('two choices of attempt clash, and nothing is run where the class was graded without isolation', async () => {
    const { course, grade } = await week(assignment);
    await grade(await downloadZip('blackboard', [{ attempts: slip }]));
    const servers = await Promise.all([startReview(course), startReview(course, '--by', 'Marker Two')]);
    const [one, two] = await Promise.all(servers.map(({ address }) => markerAt(address)));
    // The second marker's page learns nothing until they have answered.
    await two.page.route('**/view?*', () => {});
    await button(one, /^Count attempt 2 as it is/).click();
    await one.sees('aside .item', 'Attempt 2 counts');
    await button(two, /^Count attempt 1/).click();
    await two.sees('#unsaved', /You gave: Attempt 1 counts.*Marker One gave: Attempt 2 counts/);
    await button(two, 'Replace theirs').click();
    await two.sees('aside', /another attempt counts now. Run gradecase grade again/);
    expect(parse(await marksOf(course, 'student1')).attempt).toEqual({ number: 1, of: 2, by: 'Marker Two' });
  });

  test('an old patch is kept or dropped by itself, and an old refusal of repairs is kept with the marks', async () => {
    const { course, run, text } = await week(assignment, { 'work/a/main.c': echoing['main.c'] });
    await run('grade', 'work');
    const { provenance } = JSON.parse(await text('reports/doubling/students/a/result.json'));
    await writeFiles(course, {
      [`${marks}/a.yaml`]: `by: Marker Two\ndigest: ${provenance.submissionDigest}\nmarks: { style: 10 }
patch: { deduct: 5, why: A typo. }\nrefuseRepairs: { why: Not mechanical. }`,
      'marks/doubling/patches/a/main.c': right['main.c'],
      'work/a/main.c': flawed['main.c'],
    });
    await run('grade', 'work');
    const one = await markerAt((await startReview(course)).address);
    await one.scores(60);
    await one.keys('m10\n');
    await one.scores(70);
    await one.keys('v');
    await button(one, /keep them/).waitFor({ state: 'detached' });
    expect((await run('export')).said).toContain('changed since staff patched it');
    await button(one, /^Keep the patch/).click();
    await one.scores(85);
    await one.sees('main', 'the copy that staff corrected');
    await one.keys('z');
    await one.scores(70);
    await button(one, 'Drop the patch').click();
    await one.sees('#progress', '1 of 1 marked');
    await one.keys('z');
    await button(one, 'Drop the patch').click();
    await one.sees('#progress', '1 of 1 marked');
    expect((await run('grade', 'work')).exitCode).toBe(0);
    expect((await run('export')).exitCode).toBe(0);
    expect(await text('reports/doubling/export/doubling.csv')).toContain('a,,,70,');
    expect(await text('marks/doubling/patches/a/main.c')).toBe(right['main.c']);
    expect(one.problems).toEqual([]);
  });

  test("hiding names hides a partner's too", async () => {
    const { course, grade } = await week(assignment, {
      'marks/doubling/roster.csv': 'id,name,group\na,Student One,Red\nb,Partner Two,Red\n',
      'work/a/main.c': `${right['main.c']}// Partner Two wrote this part.\n`,
    });
    await grade('work');
    const one = await markerAt((await startReview(course, '--hide-names')).address);
    await one.sees('#source', '‹hidden› wrote this part');
    expect(await one.page.innerHTML('#page')).not.toMatch(/Partner|Student One/);
  });

  test('a group is listed, handed out and marked once, whichever files hold its marks', async () => {
    const comment = 'comments: [{ text: Untidy., deduct: 1 }]';
    const { course, grade, grades } = await week(assignment, {
      'marks/doubling/roster.csv': 'id,group\na,Red\nb,Red\nc,Red\nd,\n',
      'work/a/main.c': right['main.c'],
      'work/d/main.c': flawed['main.c'],
    });
    await grade('work');
    const [first, second] = await Promise.all([startReview(course), startReview(course, '--by', 'Marker Two')]);
    const one = await markerAt(first.address);
    await one.sees('header', /^awith bwith c.*1 of 2/);
    await button(one, 'with b').click();
    await one.sees('h1', 'b');
    const two = await markerAt(second.address);
    expect(await two.page.textContent('h1')).toBe('d');

    await writeFiles(course, {
      [`${marks}/b.yaml`]: `by: Marker Three\nmarks: { style: 12 }\n${comment}`,
      [`${marks}/c.yaml`]: `by: Marker Four\nmarks: { style: 14 }\n${comment}`,
    });
    await button(one, 'with a').click();
    await one.page.locator('.question').getByText('Remove Style: 14').click();
    await one.scores(91);
    expect(await one.page.inputValue('#points-style')).toBe('12');
    await one.sees('#progress', '1 of 2 marked');
    await button(one, /^Remove Comment/).click();
    await one.scores(92);
    await one.keys('z');
    await one.scores(91);
    expect(await marksOf(course, 'c')).toContain('Untidy.');
    await one.keys('m18\n', 'a\t-10\tAbsent.\n');
    await one.scores(87);
    await one.keys('n');
    await one.sees('.notice', 'Nobody is left but 1 student');
    await first.stop();
    expect(await grades()).toEqual(['a graded 87', 'b graded 97', 'c graded 97', 'd graded 60']);
    expect(two.problems).toEqual([]);
  });
});
