import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundle, check, verify } from '../../index.ts';
import { lacksPytest, setting, work } from '../../languages/python/suites/pytest.fixture.js';
import { cacheDir, inShell, lab } from '../../testing/lab.ts';
import { lacks, scratch, sweep, writeFiles } from '../../testing/system.ts';
import { suiteLab } from './contract.fixture.js';

const suite = (...lines) => ({ 'test_lab.py': `from lab import twice, half\n${lines.join('\n')}\n` });
const two = suite('def test_one(): assert twice(1) == 2', 'def test_two(): assert twice(2) == 4');
const wrong = work({ onTwo: 'return 5' });
const verdicts = ({ cases }) => Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]));

const mixed = suite(`import unittest
from gradescope_utils.autograder_utils.decorators import hide_errors, number, partial_credit, visibility, weight
class Open(unittest.TestCase):
    @weight(1)
    @number("1.1")
    def test_source(self):
        """Hidden tests are out of reach"""
        self.assertEqual(twice(1), 2)
    @partial_credit(2)
    @visibility("visible")
    def test_part(self, set_score=None):
        set_score(2 if twice(2) == 4 else 1)
    @weight(3)
    @hide_errors("Try again")
    def test_quiet(self):
        self.assertEqual(twice(2), 4)
class Closed(unittest.TestCase):
    @weight(4)
    @visibility("after_published")
    def test_big(self):
        self.assertEqual(twice(987654), 1975308)`);

describe.skipIf(lacksPytest)('a suite', () => {
  it.each([
    ['the solution fails', suite('def test_a(): assert twice(1) == 3'), /solution fails.*gave `2`, where `3`/],
    ['is empty', suite(), /finds no test/],
    ['does not load', suite('def test_a(:'), /SyntaxError/],
    ['is not repeatable', suite('def test_a(): assert not open(".gradecase-tests").read()'), /not repeatable/],
  ])('is not recorded if it is one that %s', sweep, async (_, files, message) => {
    await expect(suiteLab(setting, work(), files)).rejects.toThrow(message);
  });

  it('is stale once it or the solution is edited', sweep, async () => {
    const { course, check } = await suiteLab(setting, work(), two);
    for (const path of ['cases/lab/test_lab.py', 'cases/lab/solution/lab.py']) {
      const before = readFileSync(join(course, path));
      appendFileSync(join(course, path), 'x = 1\n');
      await expect(check(work())).rejects.toThrow(/stale/);
      await writeFiles(course, { [path]: before });
    }
    expect((await check(work())).earned).toBe(100);
  });

  it('refuses a mistyped id in the rubric', sweep, async () => {
    const rubric = [{ id: 'all', points: 100, cases: ['t/test_one', 't/test_tow'] }];
    const graded = suiteLab(setting, work(), two, { rubric }).then(({ check }) => check(work()));
    await expect(graded).rejects.toThrow(/test_tow.*test_two/s);
  });

  it('shares a rubric with other cases, and runs one test alone', sweep, async () => {
    const rubric = [
      { id: 'first', points: 10, cases: 't/test_one' },
      { id: 'rest', points: 90, cases: ['t/test_two', 'io/*'] },
    ];
    const { record, check } = await lab(
      { files: 'lab.py', programs: { main: setting.program }, rubric },
      { suite: { framework: 'pytest', files: 'test_lab.py' } },
      { ...two, 'solution/lab.py': work()['lab.py'], 'io.yaml': 'cases: [{ id: quiet, input: "", output: "" }]' },
    );
    await record();
    expect((await check(work({ onTwo: 'import os; os._exit(0)' }))).earned).toBe(55);
    expect(verdicts(await check(wrong, { cases: ['t/test_two'] }))).toEqual({ 't/test_two': 'wrong-output' });
  });

  it.skipIf(lacks('unzip'))(
    "keeps a mixed file's hidden tests from students, and not from Gradescope",
    sweep,
    async () => {
      const { course, check: checked } = await suiteLab(setting, work(), mixed);
      const result = await checked(wrong);
      expect(result.earned).toBe(60);
      expect(JSON.stringify(result)).toContain('partial credit: 1 of 2');
      expect(JSON.stringify(result)).toContain('Try again');

      const reads = { 'lab.py': 'def twice(n): return open("test_lab.py").read().partition("class Closed")[2]\n' };
      const read = JSON.stringify(await checked(reads));
      expect(read).toContain('pass');
      expect(read).not.toMatch(/987654|1975308/);

      const folder = await scratch();
      const [out, zip] = [join(folder, 'bundle'), join(folder, 'grader.zip')];
      await bundle('lab', { course, cacheDir, out });
      const paths = readdirSync(join(out, 'cases'), { recursive: true }).map((path) => join(out, 'cases', path));
      const texts = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, 'utf8'));
      expect(texts.join('')).not.toMatch(/987654|class Open/);

      await bundle('lab', { course, cacheDir, out: zip, for: 'gradescope' });
      const grader = join(folder, 'grader');
      execFileSync('unzip', ['-q', zip, '-d', grader]);
      expect(readFileSync(join(grader, 'requirements.txt'), 'utf8')).toContain('pytest==');
      const graded = await check('lab', await scratch(wrong), { course: grader, cacheDir });
      expect([graded.cases.length, graded.score.earned]).toEqual([4, 60]);
    },
  );

  it('catches the mistakes that are planted in what it tests', sweep, async () => {
    const solution = { 'lab.py': 'def twice(n):\n    return n + n\ndef half(n):\n    return n - n // 2\n' };
    const { course } = await suiteLab(setting, solution, two);
    const [{ mutants, checks }] = await verify('lab', { course, cacheDir, mutants: true });
    expect(checks.filter(({ outcome }) => outcome === 'ungraded')).toEqual([]);
    expect(mutants.caught, JSON.stringify([mutants, checks])).toBeGreaterThan(0);
    expect([...new Set(mutants.survivors.map(({ line }) => line))]).toEqual([4]);
  });
});

describe('pairs', () => {
  it('takes NAME.ans, and nested folders', async () => {
    const files = { 'data/a.in': '1\n', 'data/a.ans': '1\n', 'data/big/a.in': '2\n', 'data/big/a.out': '3\n' };
    const { check } = await lab(inShell, { pairs: 'data' }, files);
    expect(verdicts(await check({ 'main.sh': 'cat' }))).toEqual({ 't/a': 'passed', 't/big.a': 'wrong-output' });
  });
});
