import { expect, test } from 'vitest';
import { plant } from './plant.ts';

const submission = (path, text) => ({ files: { [path]: text }, origins: {} });
const planted = async (path, source, starter = '') =>
  (await plant(submission(path, source), submission(path, starter), 'solution')).map(({ mutant }) => mutant.becomes);

test.each([
  ['a.py', 'if a < b <= c: pass', ['if a <= b <= c: pass', 'if a < b < c: pass']],
  ['a.py', 'if a and not b: pass', ['if not b: pass', 'if a: pass', 'if a or not b: pass', 'if a and b: pass']],
  ['a.py', 'n += 1', ['pass', 'n -= 1', 'n += 2', 'n += 0']],
  ['a.py', 'def f():\r\n  """1 < 2"""\r\n  return True # a < b\r\n', ['return False # a < b']],
  ['a.py', 'import a\nif __name__ == "__main__": pass', []],
  [
    'A.java',
    'class A { int f() {\nreturn -a + 2L;\n} }',
    ['return +a + 2L;', 'return -a - 2L;', 'return -a + 3L;', 'return -a + 1L;'],
  ],
  ['A.java', 'class A { List<A> f() {\ni++;\nreturn "1" + a;\n} }', [';', 'i--;']],
  ['a.js', "'use strict';\nif (a === b) throw c;", ['if (a !== b) throw c;', 'if (a === b) ;']],
  ['a.ts', 'type A = 1;\nconst a: Array<2> = !b!;', ['const a: Array<2> = b!;']],
])('plants in %s: %j', async (path, source, expected) => {
  expect(await planted(path, source)).toEqual(expected);
});

test("passes over the starter's lines, but not a nested one like them", async () => {
  const starter = 'def f(a):\n  return 0 # TODO\n';
  expect(await planted('a.py', 'def f(a):\n  if a:\n    return 0\n  return  0\n', starter)).toEqual([
    'pass',
    'return 1',
  ]);
});
