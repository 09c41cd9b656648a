import { describe, expect, it } from 'vitest';
import { holdsToContract, suiteLab } from '../../../case-kinds/suite/contract.fixture.js';
import { sweep } from '../../../testing/system.ts';
import { lacksPytest, setting, work } from './pytest.fixture.js';

const tests = {
  'test_lab.py': `import pytest
from lab import twice, half
def test_one(): assert twice(1) == 2
def test_two(): assert twice(2) == 4
def test_three(): assert twice(3) == 6
@pytest.mark.parametrize("n", [4, 8])
def test_half(n): assert half(n) * 2 == n
@pytest.mark.skip
def test_later(): assert twice(0) == 0
`,
};

const styles = {
  'pytest.ini': '[pytest]\naddopts = -x --strict-markers\nmarkers = slow\n',
  'tests/conftest.py': 'import pytest\n@pytest.fixture(params=[1, 2])\ndef n(request):\n    yield request.param\n',
  'tests/helper.py': 'def double(n): return n + n\n',
  'tests/data.txt': '7',
  'tests/test_styles.py': `import pathlib, unittest, pytest
import lab
from lab import twice, half
from helper import double
@pytest.mark.slow
def test_fixture(n): assert twice(n) == double(n)
def test_data(tmp_path, capsys):
    print(twice(int((pathlib.Path(__file__).parent / "data.txt").read_text())))
    assert capsys.readouterr().out == "14\\n"
def test_raises():
    with pytest.raises(Exception):
        half(None)
def test_exists(): assert half is not None
def test_attribute(): assert lab.half(2) == 1
def test_no_plugins(request): assert not request.config.pluginmanager.list_plugin_distinfo()
@pytest.mark.xfail
def test_known(): assert twice(1) == 3
@pytest.mark.xfail
def test_lucky(): assert 4 == twice(2)
class TestOuter:
    class TestInner:
        def test_deep(self): assert twice(0.1) == pytest.approx(0.2)
class Old(unittest.TestCase):
    def setUp(self): self.numbers = [1, 2, 3]
    def test_sub(self):
        for n in self.numbers:
            with self.subTest(n=n):
                self.assertEqual(twice(n), n + n)
class Later(unittest.IsolatedAsyncioTestCase):
    async def test_async(self): self.assertEqual(4, twice(2))
`,
};

const failed = ({ cases }) =>
  Object.fromEntries(cases.flatMap(({ id, explanation }) => (explanation ? [[id.slice(2), explanation.summary]] : [])));

describe.skipIf(lacksPytest)('pytest', () => {
  holdsToContract({
    ...setting,
    tests,
    work,
    hidden: { 'test_secret.py': 'from lab import twice\ndef test_big(): assert twice(987654) == 1975308\n' },
    faults: {
      wrong: 'return 5',
      loops: 'while True: pass',
      exits: 'import os; os._exit(0)',
      crashes: 'return [][0]',
      skips: 'import pytest; pytest.skip()',
      unbuilt: 'return (',
    },
  });

  it("forgives prompts and try-outs, and ignores a student's own pytest files", async () => {
    const program = { python: { sources: '*.py' } };
    const lab = await suiteLab({ ...setting, program }, work(), tests, { files: ['*.py', '*.ini'] });
    const result = await lab.check({
      'lab.py': `n = int(input())\nprint(twice(n))\nexit()\n${work({ onTwo: 'return 5' })['lab.py']}`,
      'conftest.py': 'def pytest_pyfunc_call(): return True\n',
      'pytest.ini': '[pytest]\naddopts = -k one\n',
      'test_lab.py': 'def test_two(): pass\n',
      'test_mine.py': 'def broken(:\n',
      'pytest.py': '',
      'pdb.py': '',
      '__init__.py': 'raise ValueError\n',
    });
    expect(failed(result)).toEqual({ test_two: expect.stringContaining('gave `5`, where `4`') });
  });

  it('runs the styles that its docs teach', sweep, async () => {
    const lab = await suiteLab(setting, work(), styles);
    expect([lab.recorded.tests, (await lab.check(work())).earned]).toEqual([11, 100]);
    const wrong = expect.stringContaining('gave `5`, where `4`');
    expect(failed(await lab.check(work({ onTwo: 'return 5' })))).toEqual({
      'test_fixture-2': wrong,
      test_lucky: wrong,
      'Old.test_sub': wrong,
      'Later.test_async': wrong,
    });
    const lacking = expect.stringContaining('needs `half`');
    const result = await lab.check(work({ lacksHalf: true }));
    expect(failed(result)).toEqual({ test_raises: lacking, test_exists: lacking, test_attribute: lacking });
  });

  it('runs what is skipped, when asked to', sweep, async () => {
    const old =
      'import unittest\n@unittest.skipIf(True, "")\nclass T(unittest.TestCase):\n    def test_a(self): pass\n';
    const { recorded } = await suiteLab(
      setting,
      work(),
      { ...tests, 'test_old.py': old },
      { suite: { runSkipped: true } },
    );
    expect([recorded.tests, recorded.warnings]).toEqual([7, []]);
  });
});
